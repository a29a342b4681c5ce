// Java on the command line.
import { rmSync, statSync } from 'node:fs';
import { onePerLine } from '../places.js';
import { needProgram } from '../process/find.js';
import { withScratch } from '../process/scratch.js';
import { type Call, type Limits, NoVerdict, type Prepare, type Run } from '../runner.js';
import { lostValue, nothingToCall } from '../usual-errors.js';
import { Compiler } from './compile.js';
import { placesOf } from './explain.js';
import { Jvm, type Reply } from './jvm.js';
import { FILE } from './source.js';

/** The judge's own limit, so that the JVM that looks for the program's entry can also run it. */
const USUAL_MEMORY = 2 ** 29;
const MOST_FRAMES_SHOWN = 8;

function endingOf({ ending, thrown }: Reply, status: Run['status']): Run['ending'] {
  if (thrown?.includes('OutOfMemoryError')) return 'out-of-memory';
  if (ending === 'time-out' || ending === 'endless-output') return ending;
  return status === 0 ? 'finished' : 'crash';
}

function traceOf({ thrown, lines = [] }: Reply): string {
  const frames = lines.slice(0, MOST_FRAMES_SHOWN).map((line) => `\tat ${FILE}:${line}\n`);
  return thrown ? `${thrown}\n${frames.join('')}` : '';
}

export const prepare: Prepare = ({ source, calling }, signal) =>
  withScratch(async (scratch) => {
    const compiler = new Compiler(needProgram('Java', 'javac'), scratch);
    const java = needProgram('Java', 'java');
    await compiler.buildJudged(source, signal);
    let jvm = new Jvm(java, scratch, USUAL_MEMORY);
    try {
      const { ending } = await jvm.ask(['judged', calling], 0, signal);
      if (ending !== 'ready') throw new NoVerdict('unsupported', nothingToCall(calling));
    } catch (error) {
      await jvm.close();
      throw error;
    }

    async function execute(folder: string, { input }: Call, limits: Limits, signal: AbortSignal) {
      if (jvm.isSpent || jvm.memoryBytes !== limits.memoryBytes) {
        await jvm.close();
        jvm = new Jvm(java, scratch, limits.memoryBytes);
        await jvm.ask([folder, calling], 0, signal);
      }
      const rows: number[][] | undefined = calling === 'solution' ? JSON.parse(input) : undefined;
      scratch.write('lattice-input', rows?.map((row) => row.join(' ')).join('\n') ?? input);
      rmSync(scratch.path('returned'), { force: true });
      const began = performance.now();
      const reply = await jvm.ask([folder, calling, limits.seconds, Math.floor(limits.bytes)], limits.seconds, signal);
      const seconds = (performance.now() - began) / 1000;
      const status = reply.ending === 'exit' ? await jvm.exited : reply.thrown ? 1 : 0;
      const sizeOf = (name: string) => statSync(scratch.path(name), { throwIfNoEntry: false })?.size ?? 0;
      const isLong = sizeOf(calling === 'solution' ? 'returned' : 'output') > limits.bytes;
      const ending = isLong ? 'endless-output' : endingOf(reply, status);
      const run: Run = {
        ending,
        status,
        output: scratch.take('output', limits.bytes) ?? '',
        returned: ending === 'finished' ? scratch.take('returned') : undefined,
        errors: (scratch.take('errors', 2 ** 16) ?? '') + traceOf(reply),
        seconds,
        readInput: rows ? undefined : reply.readInput,
        places: placesOf(reply),
      };
      return { run, lost: reply.lost, sightings: reply.sightings ?? [] };
    }

    let watched: string | undefined;
    return {
      run: async (call, limits, signal) => (await execute('judged', call, limits, signal)).run,
      async watch(call, failed, limits, signal) {
        watched ??= await compiler.buildWatched(signal);
        const seen = failed.places ?? [];
        // The judged run has already shown where a slow program spends its time.
        const seconds = failed.ending === 'time-out' ? limits.seconds / 4 : limits.seconds;
        const lost = watched && (await execute(watched, call, { ...limits, seconds }, signal)).lost;
        if (!lost) return seen;
        const [line, bits, terms] = lost;
        const place = { line, what: lostValue(String(bits), terms, bits < 64 ? 'long' : 'BigInteger'), lostBits: bits };
        // A counter that wraps is why its loop never ends. Any other slow program may wrap at 64 bits and be right.
        const isCounter = terms[2] === '1';
        if (failed.ending !== 'time-out' || isCounter) return onePerLine([place, ...seen]);
        return bits === 32 ? onePerLine([...seen, place]) : seen;
      },
      async record(call, _, limits, signal) {
        watched ??= await compiler.buildWatched(signal);
        return watched ? execute(watched, call, limits, signal) : undefined;
      },
      async close() {
        await jvm.close();
        scratch.remove();
      },
    };
  });
