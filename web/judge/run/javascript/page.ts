import type { Prepare } from '../runner.js';
import { scriptRunner } from '../script/runner.js';
import { sandboxExecutor } from '../script/sandbox.js';
import { codeFor } from './instrument.js';
import worker from './worker.js?script';

export { javascriptLanguage as syntax } from '@codemirror/lang-javascript';

export const prepare: Prepare = async (program, signal) => {
  const code = codeFor(program);
  return scriptRunner(sandboxExecutor('javascript', worker, false), program.calling, code, signal);
};
