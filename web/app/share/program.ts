// The program on the Debug screen, which a link holds only if the author asks for that.
import { CODE_LANGUAGES } from '../../labs/languages.js';
import type { Shell } from '../../shell/shell.js';
import { chosenLanguage } from '../code/languages.js';
import { packCode } from '../code/packing.js';

/** As the value of the key `code`; nothing unless the screen shows one. */
export function programOn({ figure, settings, store }: Shell): string | undefined {
  const saved = (what: 'code' | 'language' | 'shown') => figure.lab && store.get(`${figure.lab}.${what}`);
  const source = saved('code') ?? '';
  if (settings.mode !== 'debug') return undefined;
  if (figure.status.keys.code) return figure.status.keys.code;
  if (!source.trim() || saved('shown') === 'output') return undefined;
  const language = CODE_LANGUAGES.find((name) => name === saved('language')) ?? chosenLanguage(store);
  return packCode({ language, source });
}
