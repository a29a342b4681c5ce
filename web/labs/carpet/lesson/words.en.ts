import type { Declared } from '../../../generated/declared.js';
import type { LessonWords } from '../../lab.js';
import { holeDigits } from '../notation.js';
import { digitTests } from './notation.js';

type Steps = Declared['carpet']['step'];

const inHole = (v: Pick<Steps['tile'], 'low' | 'high'>) =>
  v.low === v.high ? v.low : `between ${v.low} and ${v.high}`;

export const en = {
  layers: { characters: 'Characters', coordinates: 'Coordinates', digits: 'Digits', answer: 'Answer' },
  chapters: {
    tile: 'The tile',
    tiling: 'Tiling',
    substitution: 'Substitution',
    recursion: 'Recursion',
    digits: 'Digits',
    print: 'Printing',
  },
  steps: {
    tile: (v) =>
      `Start with the smallest pattern, a ${v.base} × ${v.base} tile. Each cell is named by its row and then its column, both counted from 0.`,
    tileBlank: (v) =>
      `The tile is blank only where the row and the column are both ${inHole(v)}. Every other cell is a star.`,
    tiling: (v) =>
      `Copy the tile until it fills ${v.shown} × ${v.shown} cells. The pattern repeats every ${v.base} rows and every ${v.base} columns.`,
    tilingBlanks: (v) =>
      `A remainder gives a cell’s place inside its own tile. So a cell is blank when row % ${v.base} and col % ${v.base} are both ${inHole(v)}.`,
    tilingFlaw: (v) =>
      `This is not yet the pattern of size ${v.shown}: the outlined part in its middle should be empty too. One test is not enough.`,
    substitute: (v) =>
      `Instead, put a whole tile in place of each star of the tile. Integer division says which tile a cell is in, so the new hole is where (row / ${v.num}) % ${v.base} and (col / ${v.num}) % ${v.base} are both ${inHole(v)}.`,
    substituteAgain: (v) =>
      `Do it again with the pattern of size ${v.num}, to make size ${v.shown}. The old holes are copied, and the same test finds the new one, now on row / ${v.num} and col / ${v.num}.`,
    cell: (v) =>
      `So a cell is blank if the test hits at any size. star(row, col, num) tries one block size, num, at a time. Follow it for row ${v.row}, column ${v.col}, or pick any other cell.`,
    top: (v) =>
      `num = ${v.num}: the block is the whole carpet, so both quotients are 0 and the test misses. Call again with num = ${v.next}.`,
    miss: (v) =>
      `num = ${v.num}: ${digitTests(v)}. They are not both ${inHole(v)}, so the outlined block is not a middle one. Look inside it, with num = ${v.next}.`,
    hit: (v) =>
      `num = ${v.num}: ${digitTests(v)}. Both are ${inHole(v)}, so the outlined block is a middle one, and the cell is blank.`,
    bottom: (v) =>
      `num = 1: ${digitTests(v)}. The test misses, and there is no smaller block to try, so the cell is a star.`,
    digitsBlank: (v) =>
      `Each (row / num) % ${v.base} is one digit of the row in base ${v.base}. Row ${v.row} and column ${v.col} have digits that are both ${inHole(v)} in the place worth ${v.num}, and one such place makes a blank.`,
    digitsStar: (v) =>
      `Each (row / num) % ${v.base} is one digit of the row in base ${v.base}. Row ${v.row} and column ${v.col} have no place where the digits are both ${inHole(v)}, which is why the cell is a star.`,
    print: (v) =>
      `Call star for each of the ${v.n} × ${v.n} cells. Print a real space for a blank, and a whole row at a time: one character at a time is too slow in many languages.`,
  },
  remarks: {
    otherBase: (v: Pick<Steps['tile'], 'base' | 'low' | 'high'>) =>
      `In the code, read ${v.base} for 3, and ${holeDigits(v)} for the tested 1.`,
    cachedRows: 'Rows with their 1s in the same places are alike, so the Python works out each kind once.',
  },
} satisfies LessonWords<Declared['carpet']>;
