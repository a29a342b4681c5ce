// A runner over a harness, wherever that runs.
import { type Calling, CompileFailure, type Limits, NoVerdict, type Run, type Runner } from '../runner.js';
import { GRID_SIDE, MOST_POINTS, MOST_STEPS, type Tracer } from '../trace.js';
import { compilerFailed, nothingToCall } from '../usual-errors.js';
import { inBoth } from '../words.js';
import { lacking, placeOf } from './errors.js';
import type { Executor, Job, JobResult } from './job.js';

const CHECK_LIMITS: Limits = { seconds: 30, bytes: 2 ** 16, memoryBytes: 2 ** 29 };

function runOf({ scriptError, lacks, doubt, noSolution, steps, cut, spent, heavy, ...run }: JobResult): Run {
  if (lacks) throw lacking(lacks);
  if (doubt)
    throw new NoVerdict(
      'unsupported',
      inBoth((words) => words.noVerdict[doubt]),
    );
  if (noSolution) throw new NoVerdict('unsupported', nothingToCall('solution'));
  return { ...run, places: scriptError ? [placeOf(scriptError)] : [] };
}

/** Owns the executor, and closes it if the program does not compile. */
export async function scriptRunner(
  executor: Executor,
  calling: Calling,
  codeFor: (task: Job['task'], edit?: string) => string,
  signal: AbortSignal,
): Promise<Tracer> {
  const most = { steps: MOST_STEPS, side: GRID_SIDE, points: MOST_POINTS };
  let queue: Promise<unknown> = Promise.resolve();
  function execute(task: Job['task'], input: string, limits: Limits, until: AbortSignal, edit?: string) {
    const job = { task, code: codeFor(task, edit), isEdited: edit !== undefined, calling, input, limits, most };
    const jobResult = queue.then(() => executor.execute(job, until));
    queue = jobResult.catch(() => {});
    return jobResult;
  }
  try {
    const { ending, errors, places = [] } = runOf(await execute('check', '', CHECK_LIMITS, signal));
    if (ending === 'crash') throw new CompileFailure(errors, places);
    if (ending !== 'finished') throw compilerFailed(ending);
  } catch (error) {
    await executor.close();
    throw error;
  }

  const running =
    (edit?: string): Runner['run'] =>
    async ({ input }, limits, until) =>
      runOf(await execute('run', input, limits, until, edit));
  return {
    run: running(),
    edited: async (sources) => ({ runs: sources.map(running) }),
    async trace({ input }, limits, until) {
      const jobResult = await execute('trace', input, limits, until);
      const { steps = [] } = jobResult;
      const cut = jobResult.cut ?? (jobResult.ending === 'time-out' ? 'time' : undefined);
      const run = runOf(cut ? { ...jobResult, scriptError: undefined } : jobResult);
      // A step is a whole statement, and a crash may be on any of its lines, or in a function that has no steps.
      const [last, crash] = [steps.at(-1), run.places?.[0]];
      if (last && crash) last[0] = crash.line;
      return { steps, cut, calling, run };
    },
    close: () => executor.close(),
  };
}
