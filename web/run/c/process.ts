// C and C++ on the command line, with gcc or clang.
import { mkdirSync } from 'node:fs';
import { buildMarked } from '../marks.js';
import { findProgram, needProgram } from '../process/find.js';
import { runProcess } from '../process/run.js';
import { Scratch, withScratch } from '../process/scratch.js';
import { runTool } from '../process/tool.js';
import type { Call, Limits, Prepare, Program } from '../runner.js';
import { compilerFailed } from '../usual-errors.js';
import { blamesCaller, cannotCall, complaintsIn, failureOf } from './diagnostics.js';
import { explain } from './explain.js';
import native from './harness/native.c?text';
import { ALL_HEADERS, harnessFiles, STACK_BYTES } from './harness.js';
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
const WITH_STACK = `ulimit -c 0; ulimit -s ${STACK_BYTES / 1024} 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$0"`;

/** The judges' standard, and then the one that newer programs need. */
const STANDARDS = { c: ['gnu11'], cpp: ['gnu++17', 'gnu++20'] };

class Builder {
  #standard = '';

  constructor(
    readonly program: Program,
    readonly compiler: string,
    readonly scratch: Scratch,
  ) {}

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

  async buildJudged(signal: AbortSignal): Promise<string> {
    await this.#buildRuntime(signal);
    const { program } = this;
    const logs: string[] = [];
    for (this.#standard of STANDARDS[program.language === 'c' ? 'c' : 'cpp']) {
      const compiled = await this.#compile(tidy(program) + callerOf(program), ['-w', '-O2', '-fwrapv', '-c'], signal);
      if (compiled.ok) {
        const { ok, log } = await this.#link('judged', signal);
        if (ok) return this.scratch.path('judged.exe');
        throw failureOf(program, log);
      }
      const alone = blamesCaller(compiled.log)
        ? await this.#compile(tidy(program), ['-w', '-fsyntax-only'], signal)
        : compiled;
      if (alone.ok) throw cannotCall(program);
      logs.push(alone.log);
    }
    // The standard that the program was written for is the one with the least to say.
    throw failureOf(program, logs.sort((a, b) => complaintsIn(a).length - complaintsIn(b).length)[0] ?? '');
  }

  async buildWatched(signal: AbortSignal): Promise<string | undefined> {
    const { program } = this;
    const source = tidy(program);
    const family = /clang/.test((await this.#tool(['--version'], signal)).log) ? 'clang' : 'gcc';
    const listed = family === 'gcc' ? await this.#compile(source, LIST_NARROWING, signal) : undefined;
    const narrowed = narrowedSpans(source, listed?.log ?? '');
    const checks = [`-fsanitize=${checksFor(program, family)}`, '-fsanitize-coverage=trace-pc'];
    return buildMarked(async (isMarked) => {
      const text = observe(source, isMarked, narrowed) + callerOf(program) + arrayNew(program);
      const { ok, log } = await this.#compile(text, ['-w', '-gdwarf-4', '-g1', ...checks, '-c'], signal);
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
    let watched: string | undefined;
    return {
      run: async (call, limits, signal) => (await execute(judged, program, call, limits, signal)).run,
      async watch(call, failed, _wrong, limits, signal) {
        watched ??= await builder.buildWatched(signal);
        if (!watched) return [];
        const { run, events } = await execute(watched, program, call, limits, signal);
        const symbolizer = findProgram('addr2line', 'llvm-addr2line');
        return explain(failed, run, events, async (addresses) =>
          symbolizer ? (await runTool([symbolizer, '-aie', 'watched.exe', ...addresses], scratch, signal)).log : '',
        );
      },
      close: async () => scratch.remove(),
    };
  });
