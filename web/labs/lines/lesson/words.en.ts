// The walkthrough of the lines, in English.
import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { LessonWords } from '../../lab.js';
import { difference, divided, GENERAL_LINE, span } from './notation.js';

type Steps = Declared['lines']['step'];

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
    plane: 'Whole plane as characters',
    answer: 'Answer',
  },
  chapters: {
    goal: 'The goal',
    setup: 'The formula',
    pairs: 'Every pair',
    bounds: 'The box',
    flip: 'Move and flip',
    rows: 'The board',
  },
  steps: {
    lattice: () =>
      'A point whose x and y are both integers is a **lattice point**. Where two lines cross exactly on one, we draw a star. Any other crossing gets nothing.',
    plan: () =>
      'The answer is the smallest box around the stars, written with `*` and `.` as here. So we have three jobs: find the stars, measure the box, and fill it in.',
    triple: (v) =>
      `Three numbers describe a line: ${GENERAL_LINE}. Line ${v.i} has A = ${v.A}, B = ${v.B} and E = ${v.E}. (The problem calls the third one C. We save C for the next line.)`,
    formula: () =>
      'Write **d** for AD − BC, and divide by it. We get y in the same way. A product such as AD can reach ten billion, so use 64-bit integers.',
    parallel: (v) =>
      `Lines ${v.i} and ${v.j} give d = 0: they are parallel, and never cross. Skip the pair, since nothing can be divided by 0.`,
    same: (v) => `Lines ${v.i} and ${v.j} are the same line, so d = 0 and there is no single crossing. Skip the pair.`,
    miss: (v) =>
      `Lines ${v.i} and ${v.j} cross at (${v.x}, ${v.y}). Dividing by d leaves a remainder, so there is no star.`,
    newStar: (v) =>
      `Lines ${v.i} and ${v.j} cross at (${v.x}, ${v.y}). Both divisions come out exactly, so this is a star.`,
    oldStar: (v) =>
      `Lines ${v.i} and ${v.j} cross at the star (${v.x}, ${v.y}). Lines ${v.firstI} and ${v.firstJ} found it already, so the picture does not change.`,
    noStar: () =>
      'No two of these lines cross on a lattice point, so there is nothing to draw. The judge’s inputs always have at least one star.',
    across: (v) =>
      `Now find the box’s edges. The leftmost star has x = ${v.xMin}, which we call \`xMin\`. The rightmost gives \`xMax\` = ${v.xMax}. In a loop, start both from a star’s x, not from 0.`,
    down: (v) =>
      `Do the same for y. The lowest star gives \`yMin\` = ${v.yMin}, and the highest gives \`yMax\` = ${v.yMax}.`,
    size: (v) =>
      `Both ends count, so add 1 to the difference. The box has ${span(v.xMin, v.xMax)} = ${counted(v.width, 'column')}, and ${span(v.yMin, v.yMax)} = ${counted(v.height, 'row')}.`,
    move: (v) =>
      `An array counts from 0, so slide the box’s top left corner to (0, 0). The star (${v.x}, ${v.y}) moves to (${v.col}, ${v.moved}). Its new x is its column: \`col = x - xMin\`.`,
    flip: (v) =>
      `Going down, y falls but row numbers rise. So flip the sign: ${v.moved} becomes row ${v.row}. From the star’s original y, that is \`row = yMax - y\`, or ${difference(v.yMax, v.y, v.row)}.`,
    array: (v) =>
      `Row 0 is printed at the top, so the picture is upright again. The star (${v.x}, ${v.y}) is \`board[${v.row}][${v.col}]\`: row first, then column.`,
    fill: (v) =>
      `Make a board of ${counted(v.height, 'row')} and ${counted(v.width, 'column')}, with a dot in every cell. Each star will replace one dot.`,
    row: (v) =>
      `Row ${v.row} holds the ${v.inRow === '1' ? 'star' : `${grouped(v.inRow)} stars`} with y = ${v.y}. ${v.inRow === '1' ? 'It' : 'The first'} has x = ${v.x}. Subtract \`xMin\`, and its column is ${difference(v.x, v.xMin, v.col)}.`,
    emptyRow: (v) => `No star has y = ${v.y}, so row ${v.row} keeps its dots.`,
    join: (v) =>
      `Every star is in place. Join each row’s characters into a string, and return the list of ${counted(v.height, 'string')}. That is the answer.`,
  },
  skippedBefore: {
    row: (count: string): string => (count === '1' ? 'Skipped 1 empty row.' : `Skipped ${count} empty rows.`),
  },
  questions: {
    isStar: (v: Steps['miss']) =>
      `For lines ${v.i} and ${v.j}, the formulas give x = ${divided(v.xTop, v.d)} and y = ${divided(v.yTop, v.d)}. Is there a star?`,
    star: 'A star',
    noStar: 'No star',
    noDivisor: (v: Steps['miss']) => `For lines ${v.i} and ${v.j}, d comes out as 0. What should the program do?`,
    divide: 'Divide by d',
    skip: 'Skip the pair',
    width: (v: Steps['size']) =>
      `The stars run from x = ${v.xMin} to x = ${v.xMax}. How many columns does the box need?`,
    row: (v: Steps['flip']) => `The box’s top is row 0. Which row is this star in, at y = ${v.moved}?`,
    column: (v: Steps['row']) =>
      `Row 0 has a star with x = ${v.x}, and \`xMin\` is ${v.xMin}. Which column does it go in?`,
  },
  remarks: {
    pickStar: 'Tap another star to see its place.',
    everyPair: 'Try every pair of lines in this way.',
    skipParallel: 'Skip a pair with d = 0: its lines are parallel.',
    elimination: {
      both: 'Write a second line with C, D and F. At the crossing, the same x and y make both equations true. Let us solve for them.',
      withoutY:
        'Multiply the first equation by D and the second by B. Both now hold BDy, so subtracting leaves only x.',
    },
    overflow: (product: string) => `${product} does not fit 32 bits.`,
  },
} satisfies LessonWords<Declared['lines']>;
