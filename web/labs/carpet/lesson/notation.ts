// Notation that the lesson's sentences use in both languages.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';

/** Writes "9 × 9", with no line break inside it. */
export const square = (side: string) => `${grouped(side)}\u00a0×\u00a0${grouped(side)}`;

/** The two digits that one call of `star` tests, with their working. */
export const digitTests = (v: Declared['carpet']['step']['hit']) =>
  `(${v.row} / ${v.num}) % ${v.base} = ${v.rowDigit}, (${v.col} / ${v.num}) % ${v.base} = ${v.colDigit}`;
