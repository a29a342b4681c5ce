// Runs a learner's program in the page. Each language's file loads when it is first needed.
import type { CodeLanguage } from '../../../labs/languages.js';
import * as javascript from '../javascript/sandbox.js';
import type { Prepare } from '../runner.js';
import { noRuntime } from './runtimes.js';

export { closeIdle } from '../script/sandbox.js';
export { loadRuntime, type RuntimeStatus, runtimeStatus } from './runtimes.js';

const LANGUAGES: Partial<Record<CodeLanguage, () => Promise<{ prepare: Prepare }>>> = {
  javascript: async () => javascript,
  python: SINGLE_FILE ? undefined : () => import('../python/sandbox.js'),
  c: SINGLE_FILE ? undefined : () => import('../c/sandbox.js'),
  cpp: SINGLE_FILE ? undefined : () => import('../c/sandbox.js'),
};

/** Downloads the language's runtime without asking, unless `loadRuntime` has. */
export const prepare: Prepare = async (program, signal) => {
  const load = LANGUAGES[program.language];
  if (!load) throw noRuntime();
  return (await load()).prepare(program, signal);
};
