// The problem, examples, fields and exercise of the carpet, in English.

import type { Declared } from '../../../generated/declared.js';
import { times } from '../../notation.js';
import type { ProblemWords } from '../../problem.js';
import { readablePower } from './notation.js';

type Question = Declared['carpet']['ask'];

const rule = (v: Question['whole']) =>
  `Cut the carpet into ${times(v.base)} blocks, blank the middle ${v.hole === '1' ? 'one' : times(v.hole)}, and do the same in each of the others.`;
const inPart = (v: Question['window']) =>
  `Tap every blank cell in this part of the ${times(v.side)} carpet.\nYou see rows ${v.top}–${v.bottom} and columns ${v.left}–${v.right}. ${rule(v)}`;

export const en = {
  tab: 'Carpet',
  article: 'A carpet, by blocks and by cells',
  statement: {
    task: [
      'Print a square pattern of stars with N rows and N columns, where N is 3, 9, 27 or another power of 3.',
      'The pattern of size 3 is eight stars around one blank. To make a larger one, cut its square into 3 × 3 equal blocks. Leave the middle block blank, and fill each of the other eight with the pattern of size N / 3.',
    ],
    input: 'One line of standard input, which holds N.',
    output: 'N lines of N characters each: `*` for a star, and a space for a blank.',
    limits: [
      'N is one of 3, 9, 27, 81, 243, 729 and 2187.',
      'Time: 1 second. Java has 3 seconds; Python and JavaScript have 5.',
      'Memory: 256 MB. Java has 528 MB; Python and JavaScript have 544 MB.',
    ],
    sample: 'Eight patterns of size 3 stand around a blank block of 3 × 3.',
  },
  question: (f) => `Where do the stars go in a carpet of side\u00a0${readablePower(f.side, f.base, f.level)}?`,
  answer: (f) => [readablePower(f.stars, f.kept, f.level), f.stars === '1' ? 'star' : 'stars'],
  examples: { splitByFive: 'Split by 5' },
  controls: {
    cell: 'Find a cell: row,column',
    cellRange: (last: string) => `Give a row and a column, each from 0 to ${last}.`,
    zoom: 'Zoom to it',
    scale: 'Highlight the holes of side',
    none: 'None',
    whatIf: 'What if the rule were different?',
    base: 'Split into',
    hole: 'Hole in the middle',
    window: 'Print a part: first row,last row,first column,last column',
    chars: 'Characters for a star and a blank',
  },
  exercise: {
    questions: {
      whole: (v) => `Tap every blank cell of the ${times(v.side)} carpet.\n${rule(v)}`,
      window: inPart,
      part: inPart,
    },
    hints: {
      star: (v) =>
        `Row ${v.row}, column ${v.col} is a star. However finely you cut the carpet, this cell is never in a middle block.`,
      missed: (v) =>
        `Row ${v.row} has a blank that you have not marked. Look for a hole of ${times(v.size)} in the middle of a block of ${times(v.block)}.`,
    },
    marking: { position: ({ x, y }) => `Row ${y}, column ${x}`, marked: 'blank', unmarked: 'star' },
  },
} satisfies ProblemWords<Declared['carpet']>;
