// How the judge's sentences write a number, which is the same in both languages.
import { grouped } from '../core/words.js';

/** With true minus signs in place of hyphens. */
export const minus = (text: string) => text.replaceAll('-', '−');
export const signed = (value: string | number) => minus(grouped(value));
