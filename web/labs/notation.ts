// Notation that is the same in both languages, and that any lab or screen may use.

import { grouped } from '../core/words.js';

/** Writes "12 × 9", with no line break inside it. */
export const times = (across: string, down = across): string => `${grouped(across)}\u00a0×\u00a0${grouped(down)}`;

/** Replaces each hyphen with a true minus sign. */
export const withMinusSigns = (text: string): string => text.replaceAll('-', '−');

/** Keeps an equation from breaking across lines. */
export const unbroken = (equation: string): string => withMinusSigns(equation).replaceAll(' ', '\u00a0');

/** Writes a point as (3, −4). */
export const point = ({ x, y }: { x: string; y: string }): string => withMinusSigns(`(${x}, ${y})`);
