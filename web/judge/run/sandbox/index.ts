// Runs a learner's program in the page.
import type { Language } from '@codemirror/language';
import { LANGUAGES } from '../../../labs/language-table.js';
import type { CodeLanguage } from '../../../labs/languages.js';
import type { Prepare } from '../runner.js';
import { noRuntime } from './runtimes.js';

export { closeIdle } from '../script/sandbox.js';
export { loadRuntime, type RuntimeStatus, runtimeStatus } from './runtimes.js';

/** What the `page.ts` of a language's folder exports. */
export interface PageSupport {
  /** The editor's rules for colouring and indenting. */
  syntax: Language;
  /** Absent if the page cannot run the language. */
  prepare?: Prepare;
}

/** Every folder's `page.ts`. They are one chunk, which loads once the editor holds a program. */
export const loadPageSupport = async () => (await import('../../../generated/languages/page.js')).default;

export const pageSupportOf = async (language: CodeLanguage): Promise<PageSupport> =>
  (await loadPageSupport())[LANGUAGES[language].folder];

/** Downloads the language's runtime without asking, unless `loadRuntime` has done so already. */
export const prepare: Prepare = async (program, signal) => {
  const support = await pageSupportOf(program.language);
  if (!support.prepare) throw noRuntime();
  return support.prepare(program, signal);
};
