// The harness in the sandbox, with an event loop of each run's own.
import { serveRequests } from '../sandbox/inside.js';
import type { Job, JobResult } from '../script/job.js';
import type { ScriptRequest } from '../script/sandbox.js';
import { Execution } from './harness.js';
import { nodeLike } from './node-like.js';
import { nodeLog } from './node-log.js';

Math.log = nodeLog;

const channel = new MessageChannel();
/** Resolves when the promises that are ready have all run, and any that failed has been reported. */
const settled = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

const BUILT_INS = [Object, Array, String, Number, BigInt, Function, Map, Set, Math, JSON].flatMap((one) =>
  'prototype' in one ? [one, one.prototype] : [one],
);
const builtIns = () =>
  BUILT_INS.flatMap((one) => Object.values(Object.getOwnPropertyDescriptors(one)).map(({ value }) => value));

async function perform(job: Job): Promise<JobResult> {
  const [before, globalsBefore] = [builtIns(), Object.getOwnPropertyDescriptors(globalThis)];
  let jobResult: JobResult | undefined;
  const run: Execution = new Execution(job, {
    inBrowser: true,
    module: (name) => node.modules.get(name),
    owns: (value) => node.owns(value),
    finish: (how) => {
      jobResult = how;
    },
  });

  // Time is skipped: a timer's delay only orders it.
  const tasks = new Set<{ due: number; task: () => void }>();
  let now = 0;
  const later = (task: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) => {
    const timer = { due: now + delay, task: () => task(...values) };
    tasks.add(timer);
    return timer;
  };
  const node = nodeLike(run, later);
  Object.assign(globalThis, node.globals, {
    ...{ setTimeout: later, setImmediate: (task: () => void) => later(task), clearTimeout: tasks.delete.bind(tasks) },
    setInterval: () => run.lack('setInterval'),
  });
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    run.crash(event.reason);
  };

  run.start();
  while (!jobResult) {
    await settled();
    if (tasks.size === 0) await settled();
    const [next] = [...tasks].sort((a, b) => a.due - b.due);
    try {
      if (run.over) break;
      if (next) {
        tasks.delete(next);
        now = next.due;
        next.task();
      } else {
        node.process.emit('exit');
        run.exit(node.process.exitCode);
      }
    } catch (error) {
      run.crash(error);
    }
  }
  await settled();

  // An assignment to an undeclared name makes a global, or replaces one of the worker's.
  for (const name of Object.getOwnPropertyNames(globalThis))
    if (!(name in globalsBefore)) Reflect.deleteProperty(globalThis, name);
  Object.defineProperties(globalThis, globalsBefore);
  const after = builtIns();
  const altered = after.length !== before.length || after.some((value, i) => !Object.is(value, before[i]));
  if (!jobResult) throw new Error('the run has no result');
  return { ...jobResult, spent: altered || jobResult.status === 'SIGKILL' };
}

serveRequests<ScriptRequest, JobResult | undefined>((job) => (job === 'start' ? undefined : perform(job)));
