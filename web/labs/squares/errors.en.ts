// The sentences of this lab's errors and notes, in English. The API and the command line load them too.
import { type ErrorWords, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';

export const en: ErrorWords<Declared['squares']['code']> = {
  'negative-side': 'A side cannot be negative.',
  'side-too-large': ({ a }) => `A side is past the limit of ${grouped(a)}.`,
  'bad-area': ({ text }) => `The area must be odd, even or all, not ${text}.`,
};
