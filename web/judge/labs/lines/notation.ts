// How the sentences write numbers and formulas, which is the same in both languages.
import { grouped } from '../../../core/words.js';
import { minus, signed } from '../../numbers.js';

export type Values<Name extends string> = Record<Name, string>;

export const point = ({ x, y }: Values<'x' | 'y'>) => minus(`(${x}, ${y})`);
export const far = ({ axis, value }: Values<'axis' | 'value'>) => `${axis} = ${signed(value)}`;
export const box = ({ width, height }: Values<'width' | 'height'>) => `${grouped(width)} × ${grouped(height)}`;
export const bounds = (v: Values<'left' | 'right' | 'bottom' | 'top'>) =>
  `${signed(v.left)} ≤ x ≤ ${signed(v.right)}, ${signed(v.bottom)} ≤ y ≤ ${signed(v.top)}`;
export const product = (v: Values<'left' | 'right' | 'value'>) =>
  `${signed(v.left)} × ${signed(v.right)} = ${signed(v.value)}`;

/** Solvers often assume that no star lies beyond the square of the largest coefficient. */
export const isPastSquare = ({ value }: Values<'value'>) => Math.abs(Number(value)) > 1e10;

/** As the picture labels it: 2x − y + 4 = 0. */
export function equation(row: number[]): string {
  const terms = row.map((size, at) => (size ? `${size < 0 ? '−' : '+'} ${Math.abs(size)}${'xy'[at] ?? ''} ` : ''));
  return `${terms.join('')}= 0`.replace(/ 1(?=[xy])/g, ' ').replace(/^\+ |(?<=^−) /, '');
}
