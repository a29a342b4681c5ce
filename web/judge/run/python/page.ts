import type { Prepare } from '../runner.js';
import { scriptRunner } from '../script/runner.js';
import { sandboxExecutor } from '../script/sandbox.js';
import worker from './worker.js?script';

export { pythonLanguage as syntax } from '@codemirror/lang-python';

/** Pyodide takes two to three times as long as CPython. */
const SLOWNESS = 3;

export const prepare: Prepare = async ({ source, calling }, signal) => {
  const executor = sandboxExecutor('python', worker, true);
  return { ...(await scriptRunner(executor, calling, (_, edit = source) => edit, signal)), slowness: SLOWNESS };
};
