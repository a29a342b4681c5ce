// What a first picture of the squares says, in English.
import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWords } from '../lab.js';

export const en = {
  name: 'Odd-area squares',
  input: 'Grids: m n',
  items: 'Square',
  hint: 'Pick a shape or a size in the chart, then a place on the grid. Drag the ring to resize.',
  describe: (f, revealed) =>
    `A grid of ${f.m} × ${f.n} cells${revealed ? `, with ${counted(f.count, 'square')} of ${['odd', 'even', 'any'][Number(f.parity)]} area: ${grouped(f.upright)} upright and ${grouped(f.tilted)} tilted` : ''}.`,
  legend: {
    ink: 'Upright',
    star: 'Tilted',
    muted: 'Box: L squares × its places',
  },
  readouts: {
    square: (v) =>
      `${v.b === '0' ? 'Upright' : 'Tilted'} square, a = ${v.a}, b = ${v.b}: area ${grouped(v.area)}, in a box of side L = ${v.L}.`,
    box: (v) => `A box of side ${v.L} holds ${counted(v.L, 'square')}. In how many places does it fit?`,
    countedBox: (v) =>
      `A box of side ${v.L} holds ${counted(v.L, 'square')} and fits in ${counted(v.places, 'place')}: ${grouped(v.total)} in all.`,
  },
  faults: {
    'negative-side': 'A side cannot be negative.',
    'side-too-large': ({ a }) => `A side is past the limit of ${grouped(a)}.`,
    'bad-area': ({ text }) => `The area must be odd, even or all, not ${text}.`,
  },
} satisfies LabWords<Declared['squares']>;
