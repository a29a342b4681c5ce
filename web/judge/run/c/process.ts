// C and C++ on the command line, with gcc or clang.
import { LANGUAGES } from '../../../labs/language-table.js';
import { onePerLine } from '../places.js';
import { findProgram, needProgram } from '../process/find.js';
import { runProcess } from '../process/run.js';
import { Scratch, withScratch } from '../process/scratch.js';
import { runTool } from '../process/tool.js';
import type { Call, Limits, Prepare, Program } from '../runner.js';
import { Builder } from './builder.js';
import { explain, type Symbolize, whereStopped } from './explain.js';
import { habitsIn } from './habits.js';
import { STACK_BYTES } from './harness.js';
import { nativeToolchain, setUpCompiler } from './native/toolchain.js';
import { completed, eventsIn, sightingsIn } from './report.js';
import { inputOf } from './unit.js';

const isWindows = process.platform === 'win32';
const WITH_STACK = `ulimit -c 0; ulimit -s ${STACK_BYTES / 1024} 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$0"`;

/** Each run gets a new folder, which is its home too, so that it finds no files of the learner's or an earlier run's. */
async function execute(path: string, program: Program, call: Call, limits: Limits, signal: AbortSignal) {
  const folder = new Scratch();
  try {
    const input = inputOf(program, call, limits);
    const command = isWindows ? [path] : ['/bin/sh', '-c', WITH_STACK, path];
    const printsFreely = program.calling === 'solution';
    const warningSignal = isWindows ? undefined : 'SIGUSR1';
    const place = { cwd: folder.folder, env: { HOME: folder.folder } };
    const run = await runProcess({ command, input, ...place, printsFreely, warningSignal }, limits, signal);
    const events = eventsIn(folder.take('lattice-report') ?? '');
    return { run: completed(run, events), events };
  } finally {
    folder.remove();
  }
}

export const prepare: Prepare = (program, signal) =>
  withScratch(async (scratch) => {
    const { name } = LANGUAGES[program.language];
    const path = program.language === 'c' ? needProgram(name, 'gcc', 'clang') : needProgram(name, 'g++', 'clang++');
    const compiler = await setUpCompiler(path, scratch, signal);
    const builder = new Builder(program);
    const judged = await builder.buildJudged(nativeToolchain(program, compiler, signal));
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
        const stopped = run.ending === 'time-out' ? await whereStopped(events, symbolizer(judged, signal)) : [];
        return { ...run, places: [...habitsIn(program, run, events), ...stopped] };
      },
      async watch(call, failed, limits, signal) {
        const seen = failed.places ?? [];
        // A habit explains the run, and whatever else goes wrong may only follow from it.
        if (seen.length > 0 && failed.ending !== 'time-out') return seen;
        watched ??= await builder.buildWatched(nativeToolchain(program, compiler, signal), 'watched');
        if (!watched) return seen;
        // The judged run has already shown where a slow program spends its time, which a slower run might not reach.
        const isSlow = failed.ending === 'time-out';
        const seconds = isSlow ? limits.seconds / 4 : limits.seconds;
        const { run, events } = await execute(watched, program, call, { ...limits, seconds }, signal);
        const faults = events.filter(({ kind }) => !isSlow || kind !== 'sample');
        const found = await explain(program, failed, run, faults, symbolizer(watched, signal));
        // What made the watched run crash, such as a recursion with no end, is what made the optimised one hang.
        const places = run.ending === 'crash' && found.length > 0 ? found : [...seen, ...found];
        return onePerLine([...builder.warnings(call, failed), ...places]);
      },
      async record(call, _, limits, signal) {
        watched ??= await builder.buildWatched(nativeToolchain(program, compiler, signal), 'watched');
        if (!watched) return undefined;
        const { run, events } = await execute(watched, program, call, limits, signal);
        return { run, sightings: sightingsIn(events) };
      },
      close: async () => scratch.remove(),
    };
  });
