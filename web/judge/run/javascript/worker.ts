// The harness in the sandbox.
import { mayNeedDeepRecursion } from '../recursion.js';
import { serveRequests } from '../sandbox/inside.js';
import type { Job, JobResult } from '../script/job.js';
import type { ScriptRequest } from '../script/sandbox.js';
import { runWithStandIns, type Surroundings } from './event-loop.js';
import { isSpreadTooLong } from './guards.js';
import { nodeLog } from './node-log.js';

Math.log = nodeLog;

const channel = new MessageChannel();
const surroundings: Surroundings = {
  settled: () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    }),
  onRejection(listener) {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      listener(event.reason);
    };
  },
  nodeGlobals: ['clearImmediate'],
};

const BUILT_INS = [Object, Array, String, Number, BigInt, Function, Map, Set, Math, JSON].flatMap((one) =>
  'prototype' in one ? [one, one.prototype] : [one],
);
const builtIns = () =>
  BUILT_INS.flatMap((one) => Object.values(Object.getOwnPropertyDescriptors(one)).map(({ value }) => value));

/** Whether the stack overflowed where Node's might not have. A Chromium worker's is half as large. */
function mayFitNode({ scriptError }: JobResult, input: string): boolean {
  if (scriptError?.kind === 'spread') return !isSpreadTooLong(scriptError);
  return scriptError?.kind === 'recursion' && mayNeedDeepRecursion(input);
}

async function perform(job: Job): Promise<JobResult> {
  const [before, globalsBefore] = [builtIns(), Object.getOwnPropertyDescriptors(globalThis)];
  const jobResult = await runWithStandIns(job, surroundings);

  // An assignment to an undeclared name makes a global, or replaces one of the worker's.
  for (const name of Object.getOwnPropertyNames(globalThis))
    if (!(name in globalsBefore)) Reflect.deleteProperty(globalThis, name);
  Object.defineProperties(globalThis, globalsBefore);
  const after = builtIns();
  const altered = after.length !== before.length || after.some((value, i) => !Object.is(value, before[i]));
  return {
    ...jobResult,
    doubt: mayFitNode(jobResult, job.input) ? 'tooDeepForBrowser' : undefined,
    spent: altered || jobResult.status === 'SIGKILL',
  };
}

serveRequests<ScriptRequest, JobResult | undefined>((job) => (job === 'start' ? undefined : perform(job)));
