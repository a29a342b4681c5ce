import { language } from './io.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

/** In the language of the terminal. */
export const cliWords = { en, ko }[language];
