// A runner over a harness, wherever that runs.
import { type Call, type Calling, CompileFailure, type Limits, NoVerdict, type Run } from '../runner.js';
import { GRID_SIDE, MOST_POINTS, MOST_STEPS, type Tracer } from '../trace.js';
import { compilerFailed, nothingToCall } from '../usual-errors.js';
import { lacking, placeOf } from './faults.js';
import type { Job, Outcome, Venue } from './job.js';
import { placesOfCell } from './watch.js';

const CHECK_LIMITS: Limits = { seconds: 30, bytes: 2 ** 16, memoryBytes: 2 ** 29 };
/** A line is a help, and not worth a long wait. */
const WATCH_SECONDS = 4;

function runOf({ fault, lacks, noSolution, steps, cut, spent, heavy, ...run }: Outcome): Run {
  if (lacks) throw lacking(lacks);
  if (noSolution) throw new NoVerdict('unsupported', nothingToCall('solution'));
  return { ...run, places: fault ? [placeOf(fault)] : [] };
}

/** Owns the venue, and closes it if the program does not compile. */
export async function scriptRunner(
  venue: Venue,
  calling: Calling,
  codeFor: (task: Job['task']) => string,
  signal: AbortSignal,
): Promise<Tracer> {
  const most = { steps: MOST_STEPS, side: GRID_SIDE, points: MOST_POINTS };
  const execute = (task: Job['task'], input: string, limits: Limits, until: AbortSignal) =>
    venue.execute({ task, code: codeFor(task), calling, input, limits, most }, until);
  try {
    const { ending, errors, places = [] } = runOf(await execute('check', '', CHECK_LIMITS, signal));
    if (ending === 'crash') throw new CompileFailure(errors, places);
    if (ending !== 'finished') throw compilerFailed(ending);
  } catch (error) {
    await venue.close();
    throw error;
  }

  const trace = async ({ input }: Call, limits: Limits, until: AbortSignal) => {
    const outcome = await execute('trace', input, limits, until);
    const cut = outcome.cut ?? (outcome.ending === 'time-out' ? 'time' : undefined);
    return { steps: outcome.steps ?? [], cut, calling, run: runOf(cut ? { ...outcome, fault: undefined } : outcome) };
  };
  return {
    run: async ({ input }, limits, until) => runOf(await execute('run', input, limits, until)),
    trace,
    async watch(call, failed, wrong, limits, until) {
      if (failed.ending !== 'finished' || !wrong) return failed.places ?? [];
      const seconds = Math.min(limits.seconds, WATCH_SECONDS);
      return placesOfCell(await trace(call, { ...limits, seconds }, until), failed, wrong, call.rows);
    },
    close: () => venue.close(),
  };
}
