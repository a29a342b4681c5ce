// The program on the Debug screen, which a link holds only if the author asks for that.

import { chosenLanguage } from '../../app/code/languages.js';
import { CODE_LANGUAGES } from '../../labs/languages.js';
import type { Shell } from '../../shell/shell.js';
import { packCode } from './packing.js';

/** The learner's own program as the value of the key `code`, if the screen shows one. */
export function savedProgram({ figure, store }: Pick<Shell, 'figure' | 'store'>): string | undefined {
  const saved = (what: 'code' | 'language' | 'shown') => figure.lab && store.get(`${figure.lab}.${what}`);
  const source = saved('code') ?? '';
  if (!source.trim() || saved('shown') === 'output') return undefined;
  const language = CODE_LANGUAGES.find((name) => name === saved('language')) ?? chosenLanguage(store);
  return packCode({ language, source });
}
