// javac, on a learner's program and our harness.
import { mkdirSync, renameSync } from 'node:fs';
import { buildInstrumented } from '../instrument.js';
import type { Scratch } from '../process/scratch.js';
import { runTool } from '../process/tool.js';
import { CompileFailure } from '../runner.js';
import { compilerFailed, compilerSays } from '../usual-errors.js';
import { inBoth } from '../words.js';
import attempt from './harness/Attempt.java?text';
import disk from './harness/Disk.java?text';
import entry from './harness/Entry.java?text';
import json from './harness/Json.java?text';
import server from './harness/Server.java?text';
import streams from './harness/Streams.java?text';
import watch from './harness/Watch.java?text';
import { observe } from './observe.js';
import { adapted, FILE } from './source.js';

const HARNESS = {
  Attempt: attempt,
  Disk: disk,
  Entry: entry,
  Json: json,
  Server: server,
  Streams: streams,
  Watch: watch,
};
const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Duser.language=en'];
const FLAGS = [...JVM_FLAGS.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-nowarn', '-proc:none'];

function complaintsIn(log: string): { line: number; message: string }[] {
  return [...log.matchAll(/^Program\.java:(\d+): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?/gm)].map(
    ([, line, message = '', symbol]) => ({
      line: Number(line),
      message: symbol ? `${message}: ${symbol.replace(/\(.*/, '')}` : message,
    }),
  );
}

export class Compiler {
  /** The learner's text as it was compiled. */
  #text = '';

  constructor(
    readonly javac: string,
    readonly scratch: Scratch,
  ) {}

  #compile(text: string, folder: string, others: string[], signal: AbortSignal) {
    mkdirSync(this.scratch.path(folder), { recursive: true });
    this.scratch.write(FILE, text);
    return runTool([this.javac, ...FLAGS, '-cp', 'harness', '-d', folder, FILE, ...others], this.scratch, signal);
  }

  /** Fills the folders `judged` and `harness`. */
  async buildJudged(source: string, signal: AbortSignal): Promise<void> {
    const { scratch } = this;
    const harness = Object.entries(HARNESS).map(([name, text]) => scratch.write(`${name}.java`, text));
    mkdirSync(scratch.path('harness'));
    this.#text = adapted(source);
    const built = await this.#compile(this.#text, 'judged', harness, signal);
    if (built.ok) return renameSync(scratch.path('judged/latticelab'), scratch.path('harness/latticelab'));
    // Only the first complaint gets a place, since the later ones may only follow from it.
    const [first] = complaintsIn(built.log);
    if (!first) throw compilerFailed(built.log);
    const isImport = /^\s*import\b/.test(this.#text.split('\n')[first.line - 1] ?? '');
    const isUnresolved = isImport && /does not exist|cannot find symbol/.test(first.message);
    const what = isUnresolved ? inBoth((words) => words.java.unresolvedImport) : compilerSays(first.message);
    throw new CompileFailure(built.log, [{ line: first.line, what }]);
  }

  /** Resolves to its folder, if it can be built. */
  buildWatched(signal: AbortSignal): Promise<string | undefined> {
    return buildInstrumented(async (isWatched) => {
      const { ok, log } = await this.#compile(observe(this.#text, isWatched), 'watched', [], signal);
      return ok ? 'watched' : complaintsIn(log).map(({ line }) => line);
    });
  }
}
