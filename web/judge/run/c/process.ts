// C and C++ on the command line, with gcc or clang.
import { mkdirSync } from 'node:fs';
import { buildMarked } from '../marks.js';
import { onePerLine } from '../places.js';
import { findProgram, needProgram } from '../process/find.js';
import { runProcess } from '../process/run.js';
import { Scratch, withScratch } from '../process/scratch.js';
import { runTool } from '../process/tool.js';
import type { Call, Limits, Prepare, Program } from '../runner.js';
import { compilerFailed } from '../usual-errors.js';
import { blamesCaller, cannotCall, complaintsIn, failureOf } from './diagnostics.js';
import { explain, type Symbolize, whereStopped } from './explain.js';
import native from './harness/native.c?text';
import { ALL_HEADERS, harnessFiles, STACK_BYTES } from './harness.js';
import { zeroByHand } from './mend.js';
import { LIST_NARROWING, narrowedSpans } from './narrowing.js';
import { arrayNew, checksFor, observe } from './observe.js';
import { completed, eventsIn } from './report.js';
import { callerOf, fileOf, inputOf, judgeFlags, tidy } from './unit.js';

const isWindows = process.platform === 'win32';
const LINK_FLAGS = [
  '-lm',
  // Fixed addresses are the ones that addr2line knows.
  ...(process.platform === 'linux' ? ['-no-pie'] : []),
  ...(isWindows ? [`-Wl,--stack,${STACK_BYTES}`] : []),
];
const LINE_TABLES = ['-gdwarf-4', '-g1'];
const WITH_STACK = `ulimit -c 0; ulimit -s ${STACK_BYTES / 1024} 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$0"`;

/** The judges' standard, and then the one that newer programs need. */
const STANDARDS = { c: ['gnu11'], cpp: ['gnu++17', 'gnu++20'] };

class Builder {
  #standard = '';
  #family: 'gcc' | 'clang' = 'gcc';
  #source: string;

  constructor(
    readonly program: Program,
    readonly compiler: string,
    readonly scratch: Scratch,
  ) {
    this.#source = tidy(program);
  }

  #tool(args: string[], signal: AbortSignal) {
    return runTool([this.compiler, ...args], this.scratch, signal);
  }

  #compile(text: string, flags: string[], signal: AbortSignal) {
    const file = fileOf(this.program);
    this.scratch.write(file, text);
    const ours = ['-include', 'prelude.h', '-idirafter', 'include', `-std=${this.#standard}`];
    return this.#tool([...ours, ...judgeFlags(this.program), ...flags, file], signal);
  }

  /** Our runtime comes first, so that its data lies below any array that the program runs past. */
  #link(name: string, signal: AbortSignal) {
    return this.#tool(['runtime.o', 'program.o', ...LINK_FLAGS, '-o', `${name}.exe`], signal);
  }

  async #buildRuntime(signal: AbortSignal): Promise<void> {
    for (const [name, text] of Object.entries(harnessFiles(native))) this.scratch.write(name, text);
    mkdirSync(this.scratch.path('include/bits'), { recursive: true });
    this.scratch.write('include/bits/stdc++.h', ALL_HEADERS);
    const { ok, log } = await this.#tool(['-x', 'c', '-std=gnu11', '-w', '-c', 'runtime.c'], signal);
    if (!ok) throw compilerFailed(log);
  }

  async #compileJudged(signal: AbortSignal): Promise<{ ok: boolean; log: string }> {
    // Left alone, clang would drop a write through null, or a recursion with no end, and so hide the crash.
    const kept = this.#family === 'clang' ? ['-fno-delete-null-pointer-checks', '-fno-finite-loops'] : [];
    const flags = ['-w', '-O2', '-fwrapv', ...kept, ...LINE_TABLES, '-c'];
    const compiled = await this.#compile(this.#source + callerOf(this.program), flags, signal);
    const mended =
      this.program.language === 'cpp' ? zeroByHand(this.#source, complaintsIn(compiled.log)) : this.#source;
    if (mended === this.#source) return compiled;
    this.#source = mended;
    return this.#compileJudged(signal);
  }

  async buildJudged(signal: AbortSignal): Promise<string> {
    await this.#buildRuntime(signal);
    // On macOS, gcc is a name for clang.
    this.#family = /clang/.test((await this.#tool(['--version'], signal)).log) ? 'clang' : 'gcc';
    const { program } = this;
    const logs: string[] = [];
    for (this.#standard of STANDARDS[program.language === 'c' ? 'c' : 'cpp']) {
      const compiled = await this.#compileJudged(signal);
      if (compiled.ok) {
        const { ok, log } = await this.#link('judged', signal);
        if (ok) return this.scratch.path('judged.exe');
        throw failureOf(program, log);
      }
      const alone = blamesCaller(compiled.log)
        ? await this.#compile(this.#source, ['-w', '-fsyntax-only'], signal)
        : compiled;
      if (alone.ok) throw cannotCall(program);
      logs.push(alone.log);
    }
    // The standard that the program was written for is the one with the least to say.
    throw failureOf(program, logs.sort((a, b) => complaintsIn(a).length - complaintsIn(b).length)[0] ?? '');
  }

  async buildWatched(signal: AbortSignal): Promise<string | undefined> {
    const { program } = this;
    const [source, family] = [this.#source, this.#family];
    const listed = family === 'gcc' ? await this.#compile(source, LIST_NARROWING, signal) : undefined;
    const narrowed = narrowedSpans(source, listed?.log ?? '');
    const checks = [`-fsanitize=${checksFor(program, family)}`, '-fsanitize-coverage=trace-pc'];
    return buildMarked(async (isMarked) => {
      const text = observe(source, isMarked, narrowed) + callerOf(program) + arrayNew(program);
      const { ok, log } = await this.#compile(text, ['-w', ...LINE_TABLES, ...checks, '-c'], signal);
      if (ok && (await this.#link('watched', signal)).ok) return this.scratch.path('watched.exe');
      return complaintsIn(log).map(({ line }) => line ?? -1);
    });
  }
}

/** In a new folder each time, so that no run finds another's files. */
async function execute(path: string, program: Program, call: Call, limits: Limits, signal: AbortSignal) {
  const folder = new Scratch();
  try {
    const input = inputOf(program, call, limits);
    const command = isWindows ? [path] : ['/bin/sh', '-c', WITH_STACK, path];
    const printsFreely = program.calling === 'solution';
    const lastCall = isWindows ? undefined : 'SIGUSR1';
    const run = await runProcess({ command, input, cwd: folder.folder, printsFreely, lastCall }, limits, signal);
    const events = eventsIn(folder.take('lattice-report') ?? '');
    return { run: completed(run, events), events };
  } finally {
    folder.remove();
  }
}

export const prepare: Prepare = (program, signal) =>
  withScratch(async (scratch) => {
    const compiler = program.language === 'c' ? needProgram('C', 'gcc', 'clang') : needProgram('C++', 'g++', 'clang++');
    const builder = new Builder(program, compiler, scratch);
    const judged = await builder.buildJudged(signal);
    const symbolizer =
      (path: string, signal: AbortSignal): Symbolize =>
      async (addresses) => {
        const tool = findProgram('addr2line', 'llvm-addr2line');
        return tool ? (await runTool([tool, '-aie', path, ...addresses], scratch, signal)).log : '';
      };
    let watched: string | undefined;
    return {
      async run(call, limits, signal) {
        const { run, events } = await execute(judged, program, call, limits, signal);
        if (run.ending !== 'time-out') return run;
        return { ...run, places: await whereStopped(events, symbolizer(judged, signal)) };
      },
      async watch(call, failed, limits, signal) {
        const seen = failed.places ?? [];
        watched ??= await builder.buildWatched(signal);
        if (!watched) return seen;
        // Its own run has shown where a slow program spends its time, which a slower run might not reach.
        const isSlow = failed.ending === 'time-out';
        const seconds = isSlow ? limits.seconds / 4 : limits.seconds;
        const { run, events } = await execute(watched, program, call, { ...limits, seconds }, signal);
        const faults = events.filter(({ kind }) => !isSlow || kind !== 'sample');
        const found = await explain(program, failed, run, faults, symbolizer(watched, signal));
        // What made the watched run crash, such as a recursion with no end, is what made the optimised one hang.
        return run.ending === 'crash' && found.length > 0 ? found : onePerLine([...seen, ...found]);
      },
      close: async () => scratch.remove(),
    };
  });
