// A runner over a harness, wherever that runs.
import { type Calling, CompileFailure, type Limits, NoVerdict, type Run, type Runner } from '../runner.js';
import { GRID_SIDE, MOST_POINTS, MOST_STEPS, type Tracer } from '../trace.js';
import { compilerFailed, nothingToCall } from '../usual-errors.js';
import { lacking, placeOf } from './faults.js';
import type { Job, Outcome, Venue } from './job.js';

const CHECK_LIMITS: Limits = { seconds: 30, bytes: 2 ** 16, memoryBytes: 2 ** 29 };

function runOf({ fault, lacks, noSolution, steps, cut, spent, heavy, ...run }: Outcome): Run {
  if (lacks) throw lacking(lacks);
  if (noSolution) throw new NoVerdict('unsupported', nothingToCall('solution'));
  return { ...run, places: fault ? [placeOf(fault)] : [] };
}

/** Owns the venue, and closes it if the program does not compile. */
export async function scriptRunner(
  venue: Venue,
  calling: Calling,
  codeFor: (task: Job['task'], edit?: string) => string,
  signal: AbortSignal,
): Promise<Tracer> {
  const most = { steps: MOST_STEPS, side: GRID_SIDE, points: MOST_POINTS };
  const execute = (task: Job['task'], input: string, limits: Limits, until: AbortSignal, edit?: string) =>
    venue.execute({ task, code: codeFor(task, edit), calling, input, limits, most }, until);
  try {
    const { ending, errors, places = [] } = runOf(await execute('check', '', CHECK_LIMITS, signal));
    if (ending === 'crash') throw new CompileFailure(errors, places);
    if (ending !== 'finished') throw compilerFailed(ending);
  } catch (error) {
    await venue.close();
    throw error;
  }

  const running =
    (edit?: string): Runner['run'] =>
    async ({ input }, limits, until) =>
      runOf(await execute('run', input, limits, until, edit));
  return {
    run: running(),
    edited: (source) => ({ run: running(source), close: async () => {} }),
    async trace({ input }, limits, until) {
      const outcome = await execute('trace', input, limits, until);
      const { steps = [] } = outcome;
      const cut = outcome.cut ?? (outcome.ending === 'time-out' ? 'time' : undefined);
      const run = runOf(cut ? { ...outcome, fault: undefined } : outcome);
      // A step is a whole statement, and a crash may be on any of its lines, or in a function that has no steps.
      const [last, crash] = [steps.at(-1), run.places?.[0]];
      if (last && crash) last[0] = crash.line;
      return { steps, cut, calling, run };
    },
    close: () => venue.close(),
  };
}
