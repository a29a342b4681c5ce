// The walkthrough of the squares, in English.
import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { LessonWords } from '../../lab.js';
import { mirrored } from './notation.js';

type Steps = Declared['squares']['step'];

const placesOfSize = (v: Steps['size']) =>
  `Side ${v.L}: its lower left corner can stand on any marked point, N − ${v.L} = ${v.across} across by M − ${v.L} = ${v.down} up. That makes ${v.across} × ${v.down} = ${counted(v.places, 'place')}.`;

const _parity = (v: { parity: string }) => ['odd', 'even', 'any'][Number(v.parity)];

export const en = {
  layers: {
    grid: 'Grid',
    squares: 'Squares',
    box: 'Box',
    labels: 'Labels',
    coordinates: 'Coordinates',
    chart: 'Chart',
    matrix: '(a, b) matrix',
    answer: 'Answer',
  },
  chapters: {
    points: 'Points',
    upright: 'Upright',
    tilted: 'Tilted',
    matrix: 'The table',
    mirror: 'Mirror images',
    sums: 'Sums',
    formula: 'Formulas',
  },
  steps: {
    points: (v) =>
      `The input counts cells, but corners stand on points, and each side has one more point than cells. A grid of m × n = ${v.m} × ${v.n} cells has N = m + 1 = ${v.N} points across and M = n + 1 = ${v.M} down.`,
    goal: (v) =>
      `Count the upright squares first. One of side L has area L², which is odd just when L is: 1, 3, 5 and so on. The number of such sides that fit is K = ${v.K}, half the smaller of N and M, rounded down.`,
    size: placesOfSize,
    onlySize: placesOfSize,
    slide: (v) =>
      `The square of side ${v.L} slides to (${v.x}, ${v.y}), place number ${grouped(v.place)}. Each place counts as one square.`,
    noRoom: (v) =>
      `Squares can also be tilted, but the smallest one of odd area needs 3 × 3 cells, so a ${v.m} × ${v.n} grid has none. Try a larger grid to see them.`,
    tilted: (v) =>
      `A square can also be tilted. One side of this one goes a = ${v.a} across and b = ${v.b} up, so it just fills an upright box of side L = a + b = ${v.L}.`,
    area: (v) =>
      `Its area is the box less four right triangles with legs a and b: L² − 2ab, which is a² + b² = ${grouped(v.area)}.`,
    parity: (v) =>
      `2ab is always even, so the area L² − 2ab is odd exactly when L is, as with L = ${v.L} here. That means one of a and b is odd and the other even.`,
    matrix: (v) =>
      `Make a table with odd a down the side, even b along the top, and L = a + b in each entry. The number of box sides that fit, from 3 upward, is J = ${v.J}. Pick an entry to see its square.`,
    diagonal: (v) =>
      `Equal values of L lie on one diagonal. Diagonal i = ${v.i} has L = 2i + 1 = ${v.L} and ${counted(v.i, 'pair')} (a, b), each a tilted square in this one box.`,
    mirror: (v) =>
      `The table has only odd a. Swapping a and b gives each square’s mirror image, a different square with even a. So this box of side ${v.L} holds not i = ${v.i} tilted squares, but 2i = ${mirrored(v)}.`,
    wholeBox: (v) =>
      `Here are all ${v.L} squares of the box: ${mirrored(v)} tilted, and the upright one already counted. Like that one, the box fits in (N − ${v.L})(M − ${v.L}) = ${counted(v.places, 'place')}.`,
    uprightSum: () => 'Now add up. The i-th upright size has side 2i − 1, and counts once for each of its places.',
    tiltedSum: (v): string =>
      v.J === '0'
        ? 'No box of side 3 or more fits (J = 0), so the sum for tilted squares has no terms.'
        : 'The i-th box has side 2i + 1, and each of its places holds 2i tilted squares.',
    uprightFormula: (v) =>
      `A loop for each of 50,000 grids is too slow. Multiply out the upright sum and use Σi = K(K+1)/2 and Σi² = K(K+1)(2K+1)/6, with K = ${v.K}:`,
    sign: () =>
      'Mind the minus before the middle term. A well-known write-up of this solution prints a plus there, which would give:',
    tiltedFormula: (v) =>
      `The tilted sum also needs Σi³ = (J(J+1)/2)², with J = ${v.J}. On large grids a term can pass 2⁶⁴. In 64 bits, divide by 3 first, and the wrap-around cancels in the sum; 128 bits need no such care.`,
    total: (v) =>
      `The ${v.parity === '0' ? 'answer' : 'count for odd areas'} is upright plus tilted. Keep it in 64-bit integers, never doubles, and print nothing for the closing 0 0.`,
    variant: (v) =>
      `A box of any side L holds L squares, whose areas are odd or even as L is. Adding L × (N − L)(M − L) over ${v.parity === '1' ? 'the even' : 'all'} L instead gives ${grouped(v.variant)}.`,
  },
  remarks: {
    oddFirst: 'Odd areas come first; your own question follows at the end.',
  },
} satisfies LessonWords<Declared['squares']>;
