import { join } from 'node:path';
import type { Limits, Prepare } from '../runner.js';
import type { Job } from '../script/job.js';
import { processExecutor } from '../script/process.js';
import { scriptRunner } from '../script/runner.js';
import confined from './confined.js?script';
import confinedHost from './confined-host.js?script';
import { codeFor } from './instrument.js';
import host from './node-host.js?script';

/** The heap is larger than the limit, so that the harness can see the limit passed, and say where, before V8 gives up. */
const heapFlags = ({ memoryBytes }: Limits) =>
  Number.isFinite(memoryBytes) ? [`--max-old-space-size=${Math.ceil((1.5 * memoryBytes) / 2 ** 20)}`] : [];

export const prepare: Prepare = async (program, signal) => {
  const code = codeFor(program);
  const command = (folder: string, { limits, isEdited }: Job) => [
    process.execPath,
    ...heapFlags(limits),
    ...(isEdited
      ? ['--disallow-code-generation-from-strings', join(folder, 'confined-host.cjs')]
      : ['--expose-gc', join(folder, 'host.cjs')]),
  ];
  const files = { 'host.cjs': host, 'confined-host.cjs': confinedHost, 'confined.js': confined };
  // Reading extra certificates would double the time that each run takes to start.
  const executor = processExecutor(files, command, {
    NODE_OPTIONS: '',
    NODE_EXTRA_CA_CERTS: undefined,
  });
  return scriptRunner(executor, program.calling, code, signal);
};
