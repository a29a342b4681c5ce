// What a first picture of the carpet says, in English.
import { grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWords } from '../lab.js';
import { digitsFit, holeDigits } from './notation.js';

type Cell = Declared['carpet']['readout']['star'];

function rule(v: Cell, verdict: string, determiner: string): string {
  const digit = `${determiner} ${v.low === v.high ? v.low : `digit ${holeDigits(v)}`}`;
  const why = digitsFit(v)
    ? `in base ${v.base}, ${v.rowDigits} and ${v.colDigits} have ${digit} in the same place`
    : `${digit} in the same base-${v.base} place`;
  return `Row ${v.row}, column ${v.col} is ${verdict}: ${why}.`;
}

export const en = {
  name: 'Star carpet',
  input: 'Side N',
  hint: 'Pick a cell to see why it is a star or a blank. Zoom in to reach single cells.',
  describe: (f) =>
    `A carpet of ${grouped(f.side)} × ${grouped(f.side)} cells: ${f.kept} smaller carpets around a blank centre, ${f.level} levels deep.`,
  readouts: {
    star: (v) => rule(v, 'a star', 'no'),
    blank: (v) => rule(v, 'blank', 'a'),
  },
  faults: {
    'not-a-power': ({ a, b, c }) => `The side must be a power of ${a}. The nearest are ${b} and ${c}.`,
    'bad-base': 'The base must be from 3 to 9.',
    'bad-hole': ({ a }) =>
      `The hole must be smaller than the base ${grouped(a)}, and base minus hole must be even, to centre it.`,
    'bad-window': ({ a }) => `The window must be first row, last row, first column, last column, each from 0 to ${a}.`,
    'bad-chars': 'Give exactly two characters: ink, then hole.',
  },
} satisfies LabWords<Declared['carpet']>;
