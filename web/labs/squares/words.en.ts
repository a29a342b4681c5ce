// What a first picture of the squares says, in English.
import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWords } from '../lab.js';

export const en = {
  name: 'Odd-area squares',
  input: 'Width m, height n',
  items: 'Square',
  hint: 'Tilted squares count too. Drag this one, or a corner. The slanted arrow resizes the grid.',
  describe: (f, revealed) =>
    `A grid of ${f.m} × ${f.n} cells${revealed ? `, with ${counted(f.count, 'square')} of ${['odd', 'even', 'any'][Number(f.parity)]} area: ${grouped(f.upright)} upright and ${grouped(f.tilted)} tilted` : ''}.`,
  legend: {
    ink: '■ Upright',
    star: '◆ Tilted',
    muted: '□ Box of side L around a square',
  },
  labels: {
    side: 'box side L = #',
    area: 'area',
    areaOf: 'area #',
    squares: 'squares',
    places: 'places',
    count: 'in all',
    total: 'total',
  },
  readouts: {
    square: (v) =>
      v.b === '0'
        ? `This upright square has the area ${grouped(v.area)}. It fills a box of side L = ${v.L}.`
        : `A side of this square goes a = ${v.a} across and b = ${v.b} up, so its area is ${grouped(v.area)}. Its box has the side L = ${v.L}.`,
    box: (v) => `A box of side ${v.L} holds ${counted(v.L, 'square')}. In how many places does it fit?`,
    countedBox: (v) =>
      `A box of side ${v.L} holds ${counted(v.L, 'square')} and fits in ${counted(v.places, 'place')} on the grid. That makes ${counted(v.total, 'square')}.`,
  },
  faults: {
    'negative-side': 'A side cannot be negative.',
    'side-too-large': ({ a }) => `A side is past the limit of ${grouped(a)}.`,
    'bad-area': ({ text }) => `The area must be odd, even or all, not ${text}.`,
  },
} satisfies LabWords<Declared['squares']>;
