// How the sentences write numbers and formulas, which is the same in both languages.
import { grouped } from '../../../core/words.js';

export type Cell = Record<'row' | 'col', string>;

export const sideOf = (side: string | number) => `N = ${grouped(side)}`;

/** The digits that make a hole: one, or a range of them. */
export const gap = (v: Record<'low' | 'high', string>) => (v.low === v.high ? v.low : `${v.low}…${v.high}`);

/** The two tests that find a cell in a hole. */
export const tests = (v: Cell & Record<'num' | 'base' | 'rowDigit' | 'colDigit', string>) =>
  `(${v.row} / ${v.num}) % ${v.base} = ${v.rowDigit}, (${v.col} / ${v.num}) % ${v.base} = ${v.colDigit}`;

/** The title of the chapter that teaches what is new at this side: the tile at 3, and larger holes from 9 on. */
export const chapterOn = (side: number, { chapters }: { chapters: Record<'tile' | 'substitution', string> }) =>
  side > 3 ? chapters.substitution : chapters.tile;
