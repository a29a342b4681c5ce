// What a first picture of the carpet says, in English.
import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWords } from '../lab.js';
import { digitsFit, holeDigits } from './notation.js';

type Cell = Declared['carpet']['readout']['star'];

/** The picture shows the row and the column in the carpet's base, and this says what to look for there. */
const digits = (v: Cell, determiner: string) =>
  `In base ${v.base}, ${digitsFit(v) ? `${v.rowDigits} and ${v.colDigits}` : 'the two'} have ${determiner} ${holeDigits(v)} in the same place.`;

export const en = {
  name: 'Star carpet',
  input: 'Side N',
  hint: 'Smaller carpets surround a hole, at every size. Tap a cell to see why it is a star or a blank.',
  describe: (f) =>
    `A carpet of ${grouped(f.side)} × ${grouped(f.side)} cells: ${f.kept} smaller carpets around a blank centre, ${counted(f.level, 'level')} deep.`,
  labels: { row: 'row', column: 'col' },
  readouts: {
    star: (v) => `Row ${v.row}, column ${v.col} is a star: it is in no block’s middle. ${digits(v, 'no')}`,
    blank: (v) =>
      `Row ${v.row}, column ${v.col} is blank: it is in the middle of a block of side ${grouped(v.block)}. ${digits(v, 'a')}`,
  },
  faults: {
    'not-a-power': ({ a, b, c }) => `The side must be a power of ${a}. The nearest are ${b} and ${c}.`,
    'bad-base': 'The base must be from 3 to 9.',
    'bad-hole': ({ a }) =>
      `The hole must be smaller than the base ${grouped(a)}, and base minus hole must be even, to centre it.`,
    'bad-window': ({ a }) => `The window must be first row, last row, first column, last column, each from 0 to ${a}.`,
    'bad-chars': 'Give exactly two characters: a star’s, then a blank’s.',
  },
} satisfies LabWords<Declared['carpet']>;
