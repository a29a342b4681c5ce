import { CODE_LANGUAGES, type CodeLanguage } from '../../labs/languages.js';
import type { Store } from '../../shell/store.js';

/** The programming language that the reader last chose, in Learn or in Debug. */
export const chosenLanguage = (store: Store): CodeLanguage =>
  CODE_LANGUAGES.find((name) => name === store.get('code-language')) ?? 'python';
