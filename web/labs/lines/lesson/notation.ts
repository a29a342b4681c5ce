// Notation that the lesson's sentences use in both languages.
import type { Declared } from '../../../generated/declared.js';

type Pair = Declared['lines']['step']['miss'];

/** Puts a negative number in brackets, so that it can follow another sign. */
export const bracketed = (value: string) => (value.startsWith('-') ? `(${value})` : value);

export const determinant = (v: Pair) =>
  `d = ${v.A} × ${bracketed(v.D)} − ${bracketed(v.B)} × ${bracketed(v.C)} = ${v.d}`;

export const fractions = (v: Pair) => `x = ${v.xTop} / ${bracketed(v.d)}, y = ${v.yTop} / ${bracketed(v.d)}`;
