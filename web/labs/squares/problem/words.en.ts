// The problem, examples, fields and exercise of the squares, in English.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { times } from '../../notation.js';
import type { ProblemWords } from '../../problem.js';

type Question = Declared['squares']['ask'];

const parity = (v: { parity: string }) => ['odd', 'even', 'any'][Number(v.parity)];

const question = (v: Question['count']) =>
  `How many squares of ${parity(v)} area fit on this grid of ${times(v.m, v.n)} cells${v.rows === '1' ? '' : `, number ${grouped(v.row)} of the input`}?\nAll four corners must be on the grid’s points. Tilted ones count too.`;

const method = (v: { L: string }) =>
  `Every square fits tightly in one upright box, like this box of side ${v.L}. For each size of box, multiply the squares that it holds by the places where it fits.`;

export const en = {
  tab: 'Squares',
  article: 'Counting squares by their boxes',
  statement: {
    task: [
      'A grid is m cells across and n cells down, so its lines meet at (m + 1) × (n + 1) points. Count the squares that have all four corners on those points and whose area is odd. One cell has the area 1.',
      'A square may be upright or tilted. The same shape in another place counts as another square.',
    ],
    input: 'Each line of standard input holds one grid, as `m n`. The line `0 0` ends the input.',
    output: 'For each grid, print its count on a line of its own.',
    limits: [
      'There are at most 50,000 grids.',
      'm and n are from 1 to 100,000.',
      'Every answer fits a signed 64-bit integer.',
      'The judge’s limits on time and memory are not known.',
    ],
    sample: 'The 3 × 3 grid has nine squares of area 1, two tilted ones of area 5, and one of area 9. That makes 12.',
  },
  question: (f) => `How many squares of ${parity(f)} area fit on this ${times(f.m, f.n)} grid?`,
  answer: (f) => [grouped(f.count), f.count === '1' ? 'square' : 'squares'],
  examples: { sample: 'The sample', largest: 'The largest' },
  controls: { area: 'What if we count the areas that are…', odd: 'Odd', even: 'Even', all: 'Odd or even' },
  exercise: {
    questions: {
      count: question,
      formula: (v) => `${question(v)} There are too many to count by hand, so look for a formula.`,
    },
    hints: {
      upright: () => 'That counts only the upright squares. Tilted ones, like this one, count too.',
      parity: (v) =>
        `That counts the squares of every area. If a side goes a cells across and b cells up, the area is a² + b². When is that ${parity(v)}?`,
      lastSize: (v) => `That leaves out the largest squares. One of side ${grouped(v.L)} still fits.`,
      onePlace: () => 'That counts each shape once. The same shape in another place is another square.',
      mirror: () => 'That has only half of the tilted squares. Each has a mirror image, which leans the other way.',
      points: () => 'That is the count for a grid one larger each way. The size counts cells, not points.',
      tooFew: (v) => `There are more. ${method(v)}`,
      tooMany: (v) => `There are fewer. ${method(v)}`,
      smallest: (v) => `How much room does the smallest square of ${parity(v)} area need?`,
    },
  },
} satisfies ProblemWords<Declared['squares']>;
