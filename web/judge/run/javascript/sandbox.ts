import type { Prepare } from '../runner.js';
import { scriptRunner } from '../script/runner.js';
import { sandboxVenue } from '../script/sandbox.js';
import { codeFor } from './instrument.js';
import worker from './worker.js?script';

export const prepare: Prepare = async (program, signal) => {
  const code = codeFor(program);
  return scriptRunner(sandboxVenue('javascript', worker, false), program.calling, code, signal);
};
