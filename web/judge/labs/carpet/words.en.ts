// What the judge says about the carpet, in English. ../lab.ts says what each group is for.
import { grouped } from '../../../core/words.js';
import { en as lesson } from '../../../labs/carpet/lesson/words.en.js';
import type { WordsOf } from '../lab.js';
import { type Cell, chapterOn, gap, sideOf, tests } from './notation.js';

const cell = (v: Cell) => `row ${v.row}, column ${v.col} (from 0)`;

export const en = {
  task: 'Should this cell be a star or a space?',
  slow: 'It helps to print whole rows at once, and to copy finished blocks instead of working out every cell.',
  nextStep: ([[side = 0] = []]) =>
    `start from ${sideOf(side)}, the smallest side that fails, and the chapter “${chapterOn(side, lesson)}” in Learn`,
  causes: {
    'smallest-holes-only':
      'Only the smallest holes are blank. Repeat the test on row / 3 and col / 3, then / 9, and so on.',
    'missing-modulo': 'Each size of hole appears only once. Test (row / num) % 3, not row / num.',
    'wrong-size': [
      'The carpet is a third as wide as it should be. Check that N comes from the input, and how you count its levels.',
      'The carpet is three times as wide as it should be. Check that N comes from the input, and how you count its levels.',
      'The carpet has the right size, but lacks its largest hole, in the centre. That hole has the side N / 3, so check that your loop or recursion includes that size.',
    ],
  },
  why: {
    size: (v) => `The answer is ${grouped(v.columns)} wide and ${grouped(v.rows)} high.`,
    star: (v) =>
      `The missing star at ${cell(v)} is in no hole: in base ${v.base} these are ${v.rowDigits} and ${v.colDigits}, with no place where both have a ${gap(v)}.`,
    blank: (v) => `The star at ${cell(v)} should be a space. That cell is in a hole of side ${v.size}: ${tests(v)}.`,
    outside: (v) => `The extra star at ${cell(v)} is outside the answer.`,
  },
  crashes: {},
  tricky: {
    twoHoleSizes: 'Two sizes of hole: a test at one scale only, a missing % 3, or NUL in place of a space.',
    inexactLogarithm: 'A floating logarithm of 243 falls just under 5, so the carpet loses a level.',
    largest: 'The largest side: an array that is too small, or printing 4.8 million characters one at a time.',
    smallest: 'The smallest side: a recursion that steps past its base case.',
  },
  traits: {
    'smallest-side': () => 'N = 3 is the smallest side: one tile, with nothing to repeat.',
    'largest-side': ({ side, cells }) => `${sideOf(side)} is the largest side, with ${grouped(cells)} cells.`,
    'inexact-logarithm': () => 'In floating point, log(243) / log(3) is 4.999…, just under 5.',
    'larger-than-sample': ({ side, levels }) =>
      `${sideOf(side)} is larger than the sample: it has ${levels} levels, not 3.`,
    'several-levels': ({ side, levels }) => `${sideOf(side)} has holes of ${levels} sizes, not just one.`,
    'not-the-sample': ({ side }) => `${sideOf(side)} is not the sample's 27.`,
  },
  summaries: { side: ({ side }) => sideOf(side) },
  row: ([side = 0]) => sideOf(side),
  rows: () => 'one side',
} satisfies WordsOf<'carpet'>;
