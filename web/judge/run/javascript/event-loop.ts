// Does a job where there is no Node: in a browser's worker, or in a bare context. Each run has an event loop of its own.
import type { Job, JobResult } from '../script/job.js';
import { isBufferMethod } from './buffer.js';
import type { GuardOptions } from './guards.js';
import { Execution } from './harness.js';
import { nodeLike } from './node-like.js';

export interface Surroundings {
  holdsOver?: GuardOptions['holdsOver'];
  /** Resolves when the promises that are ready have all run, and any that failed has been reported. */
  settled(): Promise<unknown>;
  /** Sets the one listener for a promise that fails with no handler. */
  onRejection(listener: (reason: unknown) => void): void;
  /** The names of Node's globals. A program that uses one which is missing here lacks it, and has not crashed. */
  nodeGlobals: string[];
}

type Task = (...values: unknown[]) => void;

function installGlobals(run: Execution, standIns: object, nodeGlobals: string[]): void {
  Object.assign(globalThis, standIns);
  for (const name of nodeGlobals.filter((one) => !(one in globalThis))) {
    const lack = () => run.lack(name);
    Object.defineProperty(globalThis, name, { get: lack, set: lack, configurable: true });
  }
}

export async function runWithStandIns(job: Job, surroundings: Surroundings): Promise<JobResult> {
  const { holdsOver, settled, onRejection, nodeGlobals } = surroundings;
  let jobResult: JobResult | undefined;
  const run: Execution = new Execution(job, {
    module: (name) => node.modules.get(name),
    owns: (value) => node.owns(value),
    holdsOver,
    finish: (how) => {
      jobResult = how;
    },
  });

  // Time is skipped: a timer's delay only orders it, unless it is due after the time limit.
  const timers = new Set<{ due: number; task: Task }>();
  let now = 0;
  const later = (task: Task, delay = 0, ...values: unknown[]) => {
    const timer = run.only('Timeout', { due: now + delay, task: () => task(...values) });
    timers.add(timer);
    return timer;
  };
  const node = nodeLike(run, later);
  const timing = {
    setTimeout: later,
    setImmediate: (task: Task, ...values: unknown[]) => later(task, 0, ...values),
    clearTimeout: timers.delete.bind(timers),
    setInterval: () => run.lack('setInterval'),
  };
  installGlobals(run, { ...node.globals, ...timing }, nodeGlobals);
  onRejection((reason) => run.crash(reason));

  run.start();
  while (!jobResult) {
    await settled();
    if (timers.size === 0) await settled();
    const [next] = [...timers].sort((a, b) => a.due - b.due);
    try {
      if (run.over) break;
      if (!next) {
        node.process.emit('exit');
        run.exit(node.process.exitCode);
      }
      if (next.due > job.limits.seconds * 1000) run.end({ ending: 'time-out', status: 'SIGKILL' });
      else {
        timers.delete(next);
        now = next.due;
        next.task();
      }
    } catch (error) {
      run.crash(error);
    }
  }
  await settled();
  if (!jobResult) throw new Error('the run has no result');
  const method = /(\w+) is not a function/.exec(jobResult.ending === 'crash' ? jobResult.errors : '')?.[1] ?? '';
  return isBufferMethod(method) ? { ...jobResult, lacks: `Buffer.${method}` } : jobResult;
}
