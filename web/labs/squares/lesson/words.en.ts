// The walkthrough of the squares, in English.
import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { LessonWords } from '../../lab.js';
import { times } from '../../notation.js';
import { gridSize, mirrored } from './notation.js';

type Steps = Declared['squares']['step'];

const placesOfSize = (v: Steps['size']) =>
  `Each large dot is a place for the lower left corner of a square of side ${v.L}: N − ${v.L} = ${v.across} across and M − ${v.L} = ${v.down} up. That makes ${times(v.across, v.down)} = ${counted(v.places, 'place')}.`;

const answer = (v: { parity: string }) => (v.parity === '0' ? 'the answer' : 'the count for odd areas');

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
  routes: { boxes: 'Count by boxes', formula: 'Find a formula' },
  routeEnds: {
    boxes:
      'That is the whole idea. The finished code has a formula in place of the loop, and “Another way” works it out.',
  },
  chapters: {
    boxes: 'Boxes',
    points: 'Points',
    upright: 'Upright',
    tilted: 'Tilted',
    matrix: 'The table',
    mirror: 'Mirror images',
    sums: 'Two sums',
    formula: 'No loop',
    overflow: 'Past 64 bits',
  },
  steps: {
    task: () =>
      'We want every square that has its corners on the grid’s points and an odd area, like these two. Tilted ones count too. How can we find them all?',
    box: (v) =>
      `Draw an upright frame that just fits around the square, and call it the square’s **box**. Every square has exactly one. This box has side L = ${v.L}.`,
    holds: (v) =>
      `The bottom corner can stand on ${v.L} points, and one more step brings back square 1. So this box holds ${v.L} squares: **a box of side L holds L squares**.`,
    boxArea: (v) =>
      `A tilted square is its box with four equal triangles cut off. Here that leaves ${v.area} of the box’s ${v.cells} cells. Every area in this box is odd. Why?`,
    odd: (v) =>
      `The four triangles make two equal rectangles, so what is cut off is always even: ${v.cells} − 2 × ${v.rectangle} = ${v.area}. An odd number minus an even number is odd.`,
    even: (v) =>
      `The box has ${v.cells} cells, and even minus even is even. So **the area is odd exactly when L is odd**. We need only the boxes of side 1, 3, 5 and so on.`,
    places: (v) =>
      `The box’s lower left corner can stand on any large dot: ${v.m} − ${v.L} + 1 = ${v.across} across and ${v.n} − ${v.L} + 1 = ${v.up} up. The + 1 is where it starts. So it fits in **${v.across} × ${v.up} = ${counted(v.places, 'place')}**.`,
    term: (v) =>
      v.L === '1'
        ? `Now count, one odd side at a time. A box of side 1 holds 1 square and fits in ${times(v.across, v.up)} = ${counted(v.places, 'place')}. So the total starts at ${grouped(v.total)}.`
        : `A box of side ${grouped(v.L)} holds ${grouped(v.L)} squares and fits in ${times(v.across, v.up)} = ${counted(v.places, 'place')}. That adds ${times(v.L, v.places)} = ${grouped(v.term)}, and the total is now ${grouped(v.total)}.`,
    sum: (v) =>
      `No larger odd box fits, so ${answer(v)} is **${grouped(v.total)}**. On any grid, add up squares × places for every odd L that fits:`,
    slow: () =>
      'One loop gives the right answer. But the judge sends up to 50,000 grids, and each can take 50,000 turns of the loop. To be fast enough, we need a formula.',
    points: (v) =>
      `To reach a formula, we count the upright and the tilted squares apart. Each side has one more point than cells: N = m + 1 = ${v.N} and M = n + 1 = ${v.M}.`,
    goal: (v) =>
      `An upright square has an odd area when its side L is 1, 3, 5 and so on. Halve the smaller of N and M, and round down: K = ${v.K} of those sizes fit.`,
    size: placesOfSize,
    onlySize: placesOfSize,
    slide: (v) =>
      `The square of side ${v.L} slides to its place number ${grouped(v.place)}. The same shape in another place counts as another square.`,
    noRoom: (v) =>
      `The smallest tilted square of odd area needs 3 × 3 cells, so this ${gridSize(v)} grid has none. Try a larger grid to see them.`,
    tilted: (v) =>
      `Now the tilted squares. One side of this one goes a = ${v.a} across and b = ${v.b} up, so it just fits in an upright box of side L = a + b = ${v.L}.`,
    area: (v) =>
      `Its area is the box’s L² cells minus four triangles. Each triangle is half of a × b, so the area is L² − 2ab = ${grouped(v.area)}.`,
    parity: () =>
      'Slide the triangles together, and what is left is a² + b². That is odd exactly when one of a and b is odd and the other is even, which makes L odd.',
    matrix: () =>
      'This table lists such pairs: odd a across, and even b down. Each entry gives the box’s side, L = a + b.',
    diagonal: (v) =>
      `Pairs with the same L share a box, and lie on one diagonal of the table. Diagonal number i = ${v.i} has L = 2i + 1 = ${v.L}, and ${counted(v.i, 'pair')}.`,
    mirror: (v) =>
      `The table has only odd a. Swap a and b, and each square flips into its **mirror image**, a different square. So the box holds 2i = ${mirrored(v)} tilted squares.`,
    wholeBox: (v) =>
      `With the upright one, which we have already counted, that makes all ${v.L} squares of the box. The box fits in (N − ${v.L})(M − ${v.L}) = ${counted(v.places, 'place')}.`,
    uprightSum: () =>
      'The sign Σ is a loop that adds, for i from 1 to K. Upright size number i has side 2i − 1, and adds its places:',
    tiltedSum: (v): string =>
      v.J === '0'
        ? 'No box of side 3 or more fits, so the sum for the tilted squares has nothing to add:'
        : 'Tilted squares have J = K − 1 sizes of box. Box number i has side 2i + 1, and adds 2i squares for each place:',
    uprightFormula: () => 'Now we get rid of the loops, a line at a time. Start from the sum for the upright squares:',
    sign: () =>
      'The upright formula has a minus before its middle term. A well-known tutorial prints a plus there, which gives:',
    tiltedFormula: () => 'The same three moves work for the tilted squares. Start from their sum:',
    total: (v) =>
      `Upright plus tilted is ${answer(v)}. It can pass 32 bits, and a \`double\` would round it, so use 64-bit integers. Print nothing for the closing \`0 0\`.`,
    variant: (v) =>
      `A box of any side L holds L squares, whose areas are odd or even as L is. For your question, add squares × places for ${v.parity === '1' ? 'every even' : 'every'} L. That gives ${grouped(v.variant)}.`,
    overflow: () =>
      'On the largest grids a term passes 2⁶⁴ and wraps around. Adding and subtracting undo that, but dividing does not. So divide by 3 first, or use 128 bits.',
  },
  algebra: {
    expand: 'Multiply out the brackets, and gather the terms by their power of i.',
    splitUpright: 'Add up each kind of term by itself. The last one has no i, so it is just added K times.',
    splitTilted: 'Add up each kind of term by itself. What has no i moves in front of its Σ.',
    closeUpright: 'Two sums are well known: Σi = K(K + 1)/2, and Σi² = K(K + 1)(2K + 1)/6.',
    closeTilted: 'Use those two sums again, with J for K, and a third: Σi³ = J²(J + 1)²/4.',
    upright: (v: Steps['uprightFormula']) =>
      `No loop is left. With N = ${v.N}, M = ${v.M} and K = ${v.K}, the formula counts the upright squares:`,
    tilted: (v: Steps['tiltedFormula']) =>
      `No loop is left. With N = ${v.N}, M = ${v.M} and J = ${v.J}, the formula counts the tilted squares:`,
  },
  questions: {
    turn: 'Drag a corner to turn the square.',
    holds: 'How many different squares just fit this box, counting the upright one?',
    even: (v: Steps['even']) => `This box has an even side, L = ${v.L}. Are the areas of its squares odd or even?`,
    parities: ['All odd', 'All even', 'Some of each'],
    slide: 'Drag the square’s middle to slide its box.',
    places: 'In how many places does the box fit on the grid?',
    term: (v: Steps['term']) =>
      `Next is the box of side ${v.L}, which fits in ${counted(v.places, 'place')}. How many squares does it add to the total?`,
    mirror: (v: Steps['mirror']) =>
      `The table gave ${counted(v.i, 'tilted square')} for this box of side ${v.L}. How many tilted squares does it really hold?`,
  },
  remarks: {
    pickEntry: 'Tap an entry to see its square.',
    oddFirst: 'Odd areas come first; your own question follows at the end.',
    otherGrid: 'Your grid comes back for the sum.',
  },
} satisfies LessonWords<Declared['squares']>;
