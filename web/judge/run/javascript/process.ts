// JavaScript on the command line. Starting Node takes far longer than most runs, so a program runs in a bare context
// with the page's stand-ins for Node, once a run in Node itself has shown that they give the same result.
import { join } from 'node:path';
import vm from 'node:vm';
import type { Limits, Prepare } from '../runner.js';
import type { Executor, Job, JobResult } from '../script/job.js';
import { freshExecutor, type Harness, keptExecutor } from '../script/process.js';
import { scriptRunner } from '../script/runner.js';
import context from './context.js?script';
import contextHost from './context-host.js?script';
import { codeFor } from './instrument.js';
import nodeHost from './node-host.js?script';

/** A longer run is not repeated in a context, since the comparison would cost more than it saves. */
const MOST_COMPARED_SECONDS = 0.2;

/** The heap is larger than the limit, so that the harness can see the limit passed, and say where, before V8 gives up. */
const heapFlags = ({ memoryBytes }: Limits) =>
  Number.isFinite(memoryBytes) ? [`--max-old-space-size=${Math.ceil((1.5 * memoryBytes) / 2 ** 20)}`] : [];

const harnessOf = (files: Harness['files'], ...flags: string[]): Harness => ({
  files,
  command: (folder, limits) => [
    process.execPath,
    '--expose-gc',
    ...flags,
    ...heapFlags(limits),
    join(folder, 'host.cjs'),
  ],
  // Reading extra certificates would double the time that Node takes to start.
  env: { NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: undefined },
});

/** All of a result that a verdict can depend on. */
function essenceOf({ calling }: Job, { ending, status, output, returned, scriptError, lacks }: JobResult): string {
  return JSON.stringify([ending, status, calling === 'solution' ? returned : output, scriptError, lacks]);
}

function nodeExecutor(): Executor {
  const node = freshExecutor(harnessOf({ 'host.cjs': nodeHost }));
  const contexts = keptExecutor(
    harnessOf({ 'host.cjs': contextHost, 'context.js': context }, '--disallow-code-generation-from-strings'),
  );
  // Without this constant, which came in Node 20.18 and 22.8, a context's globals are too slow for a fair time.
  let fitsContext: boolean | undefined = vm.constants?.DONT_CONTEXTIFY ? undefined : false;
  return {
    async execute(job, signal) {
      if (job.isEdited || job.task === 'check') return contexts.execute(job, signal);
      if (fitsContext) {
        const jobResult = await contexts.execute(job, signal);
        if (!jobResult.lacks) return jobResult;
        fitsContext = false;
      }
      const jobResult = await node.execute(job, signal);
      if (fitsContext === undefined && jobResult.seconds < MOST_COMPARED_SECONDS)
        fitsContext = essenceOf(job, await contexts.execute(job, signal)) === essenceOf(job, jobResult);
      return jobResult;
    },
    async close() {
      await Promise.all([node.close(), contexts.close()]);
    },
  };
}

export const prepare: Prepare = async (program, signal) => {
  const code = codeFor(program);
  return scriptRunner(nodeExecutor(), program.calling, code, signal);
};
