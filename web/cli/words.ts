import type { Language } from '../core/words.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const language: Language = (LC_ALL || LC_MESSAGES || LANG)?.startsWith('ko') ? 'ko' : 'en';

/** In the language of the terminal. */
export const cliWords = { en, ko }[language];
