import type { Both } from '../../core/words.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

export const runWords = { en, ko };

/** One sentence in both languages, since a verdict outlives a change of the page's language. */
export const inBoth = (say: (words: typeof en) => string): Both<string> => ({ en: say(en), ko: say(ko) });
