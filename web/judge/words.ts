import type { Both, Language } from '../core/words.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

export type JudgeWords = typeof en;

export const judgeWords: Both<JudgeWords> = { en, ko };

/** A sentence in both languages, for a result that is kept while the reader may change the language. */
export const inBoth = (say: (words: JudgeWords, language: Language) => string): Both<string> => ({
  en: say(en, 'en'),
  ko: say(ko, 'ko'),
});
