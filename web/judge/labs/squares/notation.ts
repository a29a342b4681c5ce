// How the sentences write numbers and formulas, which is the same in both languages.
import { grouped } from '../../../core/words.js';

type Grid = Record<'m' | 'n', string | number>;
export type Count = Record<'m' | 'n' | 'upright' | 'tilted' | 'total', string>;

export const size = ({ m, n }: Grid) => `${grouped(m)} × ${grouped(n)}`;
export const shorter = ({ m, n }: Grid) => grouped(Math.min(Number(m), Number(n)));
