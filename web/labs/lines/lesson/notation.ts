// Notation that the lesson's sentences use in both languages.
import type { Declared } from '../../../generated/declared.js';
import { unbroken, withMinusSigns } from '../../notation.js';

type Pair = Declared['lines']['step']['miss'];

/** Puts a negative number in brackets, so that it can follow another sign. */
export const bracketed = (value: string) => (value.startsWith('-') ? `(${value})` : value);

/** These keep a piece of arithmetic on one line. */
export const GENERAL_LINE = unbroken('Ax + By + E = 0');
export const difference = (from: string, less: string, result: string) =>
  unbroken(`${from} − ${bracketed(less)} = ${result}`);
export const span = (low: string, high: string) => unbroken(`${high} − ${bracketed(low)} + 1`);

/** Writes a division as it would stand in a sentence. */
export const divided = (top: string, d: string) => `${top} / ${bracketed(d)}`;

/** Puts a pair's numbers into the formulas, and stops at d if that is 0. */
export function calculation(v: Pair): string[] {
  const [A, B, C, D, d, xTop, yTop] = [v.A, bracketed(v.B), bracketed(v.C), bracketed(v.D), v.d, v.xTop, v.yTop].map(
    withMinusSigns,
  );
  const divisor = `d = ${A} · ${D} - ${B} · ${C} = ${d}`;
  return d === '0' ? [divisor] : [`${divisor} ,`, `x = {${xTop}|${d}} , y = {${yTop}|${d}}`];
}
