// What the judge says about the squares, in English. ../lab.ts says what each group is for.
import { counted, grouped } from '../../../core/words.js';
import type { WordsOf } from '../lab.js';
import { type Count, shorter, size } from './notation.js';

const count = (v: Count) =>
  `On the ${v.m} × ${v.n} grid, ${grouped(v.upright)} upright and ${grouped(v.tilted)} tilted squares count: ${grouped(v.total)} in all.`;

const useIntegers =
  'Use integers in every step: // in Python, and BigInt in JavaScript. Print a BigInt as String(count), or console.log writes an n after it.';

export const en = {
  task: 'Count the squares of odd area in a grid of m by n cells.',
  slow: 'One input can hold 50,000 large grids, so each needs a formula in place of a loop.',
  nextStep: () => 'print your count for each size of box on this input, and compare it with the walkthrough’s',
  causes: {
    'int32-overflow':
      'A number grew too large for an int. Use long in Java, or long long in C and C++, before you multiply or add, and for the variable that keeps the result.',
    'upright-only': 'Only upright squares are counted. Add the tilted ones: a box of side L holds L − 1 of them.',
    'mirror-images-missed':
      'Half of the tilted squares are missing. Each pair (a, b) has a mirror image, so count 2i, not i.',
    'points-for-cells': 'm and n were taken as points. They count cells, so add 1 to each.',
    'even-areas-counted': 'Even areas are counted too. Keep only the boxes whose side L is odd.',
    'sign-of-middle-term':
      'The middle term of the upright formula is added. A well-known write-up prints a plus there; subtract it.',
    'int64-overflow':
      'A product grew too large for 64 bits before it was divided. Use __int128 in C and C++, or BigInteger in Java.',
    'double-rounding': [
      `The last digits are off, because floating-point numbers are exact only up to 2^53. ${useIntegers}`,
      `The count is printed as a floating-point number, and the judge takes only its digits. ${useIntegers}`,
    ],
    'terminator-answered':
      'There is an extra 0 at the end. The row “0 0” only ends the input, so stop there without printing.',
  },
  why: {
    rows: (v) => `The input has ${counted(v.grids, 'grid')}, and each gets one line with one number.`,
    count,
    tooFew: (v) => `${count(v)} Yours is ${grouped(v.gap)} too few.`,
    tooMany: (v) => `${count(v)} Yours is ${grouped(v.gap)} too many.`,
    lastSize: (v) =>
      `${count(v)} Yours is ${grouped(v.gap)} too few, which is just how many have the largest box, L = ${v.L}. A loop may stop one size early.`,
    carried: (v) =>
      `${count(v)} Yours is ${grouped(v.gap)} too many, which is just the answer before it. The sum may not start afresh for each grid.`,
  },
  crashes: {},
  tricky: {
    small: 'Small grids: tilted squares left out, cells taken for points, a wrong sign, or a row for “0 0”.',
    answerPast32Bits: 'The first square grid whose answer passes 32 bits.',
    largest: 'The largest grids: a product past 64 bits before its division, doubles, or a table that is too small.',
    thin: 'Grids one cell thick, which hold no tilted square.',
    manyLargeGrids: '50,000 large grids: a loop over the sizes in place of the closed form, or slow input and output.',
  },
  traits: {
    'answer-past-32-bits': (v) => `The answer for ${size(v)} is ${grouped(v.value)}, which does not fit an int.`,
    'term-past-32-bits': (v) =>
      `In ${size(v)}, the boxes of side ${grouped(v.side)} alone hold ${grouped(v.value)} squares, which does not fit an int.`,
    'points-past-32-bits': (v) =>
      `${size(v)} has (m + 1)(n + 1) = ${grouped(v.value)} points, which does not fit an int.`,
    'answer-past-53-bits': (v) =>
      `The answer for ${size(v)} is ${grouped(v.value)}: past 2^53, where doubles stop being exact, and JavaScript needs BigInt, printed as String(count).`,
    'product-past-64-bits': (v) =>
      `For ${size(v)}, the closed formula reaches about ${grouped(v.value)} before it divides: past 64 bits.`,
    'many-grids': ({ count }) => `There are ${grouped(count)} grids in one input.`,
    'several-grids': ({ count }) => `There is more than one grid: ${grouped(count)} in one input.`,
    'largest-side': (v) => `${size(v)} has a side of 100,000, the largest allowed.`,
    'large-grid': (v) => `${size(v)} is large both ways, with ${grouped(v.sizes)} odd sizes of box.`,
    'long-side': (v) => `${size(v)} has a side longer than 1,000.`,
    'thin-grid': (v) => `${size(v)} is one cell thick.`,
    'tilted-squares': (v) =>
      `${size(v)} has room for odd boxes of more than one size, and so for ${grouped(v.value)} tilted squares.`,
    'unequal-sides': (v) => `In ${size(v)}, m and n differ.`,
    'wide-grid': (v) => `In ${size(v)}, m is larger than n.`,
    'tall-grid': (v) => `In ${size(v)}, m is smaller than n.`,
    'odd-shorter-side': (v) => `In ${size(v)}, min(m, n) = ${shorter(v)} is odd, so the largest box just fits.`,
    'even-shorter-side': (v) => `In ${size(v)}, min(m, n) = ${shorter(v)} is even.`,
  },
  summaries: {
    grids: ({ count, longest }) => `${counted(count, 'grid')} with sides up to ${grouped(longest)}`,
  },
  row: ([m = 0, n = 0]) => size({ m, n }),
  rows: (count) => counted(count, 'grid'),
} satisfies WordsOf<'squares'>;
