// Notation that the lesson's sentences use in both languages. Backticks mark code.
import type { Declared } from '../../../generated/declared.js';

export type Steps = Declared['carpet']['step'];
export type FillStep = Steps['nextCall'];
export type StarStep = Steps['hit'];
export type Gap = Pick<Steps['tile'], 'base' | 'low' | 'high'>;

export const fillCall = (top: string, left: string, size: string): string => `fill(${top}, ${left}, ${size})`;

/** The call that a step of the fill is about, and the call that made it. */
export const thisCall = (v: FillStep): string => `\`${fillCall(v.top, v.left, v.size)}\``;
export const caller = (v: FillStep): string => `\`${fillCall(v.callerTop, v.callerLeft, v.callerSize)}\``;

export const counters = (v: FillStep): string => `\`i = ${v.i}\`, \`j = ${v.j}\``;

/** The two digits that one call of `star` tests, with their working. */
export const digitTests = (v: StarStep): string =>
  `(${v.row} / ${v.num}) % ${v.base} = ${v.rowDigit}, (${v.col} / ${v.num}) % ${v.base} = ${v.colDigit}`;
