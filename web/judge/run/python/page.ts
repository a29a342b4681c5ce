import type { Prepare } from '../runner.js';
import { scriptRunner } from '../script/runner.js';
import { sandboxExecutor } from '../script/sandbox.js';
import worker from './worker.js?script';

export { pythonLanguage as syntax } from '@codemirror/lang-python';

export const prepare: Prepare = ({ source, calling }, signal) =>
  scriptRunner(sandboxExecutor('python', worker, true), calling, (_, edit = source) => edit, signal);
