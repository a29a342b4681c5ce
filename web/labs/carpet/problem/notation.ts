// Notation that the carpet's question uses in both languages.
import { grouped } from '../../../core/words.js';

/** Writes a power's value, or the power itself, as 3³⁹, if its value is too long to take in. */
export const readablePower = (value: string, base: string, exponent: string): string =>
  value.length <= 7 ? grouped(value) : base + exponent.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
