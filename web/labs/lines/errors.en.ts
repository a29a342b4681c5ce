// The sentences of this lab's errors and notes, in English. The API and the command line load them too.
import { type ErrorWords, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';

export const en: ErrorWords<Declared['lines']['code']> = {
  'not-a-line': 'This is not a line: x and y both have the coefficient 0.',
  'not-linear': ({ text }) => `${text} is not linear.`,
  'not-an-equation': ({ text }) => `This is not an equation: it needs one =, not ${text}.`,
  'unknown-name': ({ text }) => `${text} is not x or y.`,
  'coefficient-too-large': ({ a }) => `A coefficient is past the limit of ±${grouped(a)}, once fractions are cleared.`,
  'too-many-stars': ({ a }) => `These lines make more stars than the limit of ${grouped(a)}.`,
  'same-line': ({ a, b }) => `Rows ${grouped(a)} and ${grouped(b)} are the same line, so that pair makes no star.`,
  'no-star': 'No two lines cross at a lattice point, so there is no star.',
};
