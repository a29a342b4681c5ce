// The sentences of this lab's errors and notes, in English. The API and the command line load them too.
import { type ErrorWords, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';

export const en: ErrorWords<Declared['carpet']['code']> = {
  'not-a-power': ({ a, b, c }) => `The side must be a power of ${a}. The nearest are ${b} and ${c}.`,
  'bad-base': 'The base must be from 3 to 9.',
  'bad-hole': ({ a }) =>
    `The hole must be smaller than the base ${grouped(a)}, and base minus hole must be even, to centre it.`,
  'bad-window': ({ a }) => `The window must be first row, last row, first column, last column, each from 0 to ${a}.`,
  'bad-chars': 'Give exactly two characters: ink, then hole.',
};
