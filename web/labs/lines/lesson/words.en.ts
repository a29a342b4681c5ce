// The walkthrough of the lines, in English.
import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { LessonWords } from '../../lab.js';
import { bracketed, determinant, fractions } from './notation.js';

export const en = {
  layers: {
    grid: 'Grid',
    coordinates: 'Coordinates',
    lines: 'Lines',
    labels: 'Labels',
    crossings: 'Other crossings',
    stars: 'Stars',
    box: 'Box',
    characters: 'Characters',
    answer: 'Answer',
  },
  chapters: {
    setup: 'Two lines',
    pairs: 'Pair by pair',
    bounds: 'The box',
    flip: 'Move and flip',
    rows: 'The rows',
  },
  steps: {
    triple: (v) =>
      `Line ${v.i} is Ax + By + E = 0 with A = ${v.A}, B = ${v.B}, E = ${v.E}. (E is the problem’s C, a letter that the second line needs.) A star is a crossing whose x and y are both integers: a lattice point.`,
    formula: (v) =>
      `Call a second line Cx + Dy + F = 0. Solving the two together gives their crossing as two fractions with one denominator, d. Try this on ${v.pairs === '1' ? 'the only pair' : `all ${grouped(v.pairs)} pairs`}.`,
    parallel: (v) =>
      `Lines ${v.i} and ${v.j}: ${determinant(v)}. They are parallel and never cross, so skip the pair before dividing by d.`,
    same: (v) =>
      `Lines ${v.i} and ${v.j}: ${determinant(v)}, and both numerators are 0 too. They are the same line, with no single crossing, so skip the pair.`,
    miss: (v) =>
      `Lines ${v.i} and ${v.j}: ${determinant(v)}, so ${fractions(v)}. A remainder is left, so (${v.x}, ${v.y}) is off the lattice: no star.`,
    newStar: (v) =>
      `Lines ${v.i} and ${v.j}: ${determinant(v)}, so ${fractions(v)}. Both divide exactly: a new star at (${v.x}, ${v.y}).`,
    oldStar: (v) =>
      `Lines ${v.i} and ${v.j}: ${determinant(v)}, so ${fractions(v)}. That is the star at (${v.x}, ${v.y}), which lines ${v.firstI} and ${v.firstJ} already found; it is drawn once.`,
    noStar: () => 'No pair gives a star, so there is nothing to draw. The judge promises at least one.',
    across: (v) =>
      `With every pair tried, the smallest x of any star is xMin = ${v.xMin} and the largest is xMax = ${v.xMax}. Start both from the first star, not from 0.`,
    down: (v) => `In the same way, the lowest star has yMin = ${v.yMin} and the highest has yMax = ${v.yMax}.`,
    size: (v) =>
      `Both ends count, so add 1 to each difference: the box is ${v.xMax} − ${bracketed(v.xMin)} + 1 = ${v.width} wide and ${v.yMax} − ${bracketed(v.yMin)} + 1 = ${v.height} high.`,
    move: (v) =>
      `An array starts at 0, so slide the box until its top left corner is at the origin: subtract xMin from x and yMax from y. The star (${v.x}, ${v.y}) moves to (${v.col}, ${v.moved}).`,
    flip: (v) =>
      `No y is above 0 now, but a row number cannot be negative. Flip the sign: row = yMax − y. That star’s row is ${v.yMax} − ${bracketed(v.y)} = ${v.row}.`,
    array: (v) =>
      `Row 0 is printed first, at the top, so the picture comes out the right way up. The star (${v.x}, ${v.y}) is board[${v.row}][${v.col}]: row first, then column. Pick another star to see its place.`,
    fill: (v) => `Make ${counted(v.height, 'row')} of ${counted(v.width, 'dot')}.`,
    row: (v) =>
      `Row ${v.row} is y = ${v.y}, and gets ${counted(v.inRow, 'star')}. ${v.inRow === '1' ? 'It' : 'The first'} has x = ${v.x}, so it goes in column ${v.x} − ${bracketed(v.xMin)} = ${v.col}.`,
    emptyRow: (v) => `Row ${v.row} is y = ${v.y}. No star has that y, so it keeps its dots.`,
    join: (v) =>
      `With every star placed, join each row into a string. The answer is that array of ${counted(v.height, 'string')}.`,
  },
  remarks: {
    overflow: (product: string) => `The product ${product} does not fit 32 bits: multiply in 64.`,
  },
} satisfies LessonWords<Declared['lines']>;
