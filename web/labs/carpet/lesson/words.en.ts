// The carpet's walkthrough, in English.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { LessonWords } from '../../lab.js';
import { times } from '../../notation.js';
import { holeDigits } from '../notation.js';
import { caller, counters, digitTests, type FillStep, type Gap, type StarStep, thisCall } from './notation.js';

const inHole = (v: Gap) => (v.low === v.high ? v.low : `in the range ${v.low}–${v.high}`);

export const en = {
  layers: {
    characters: 'Characters',
    coordinates: 'Coordinates',
    blanks: 'Coordinates of blank cells',
    digits: 'Digits',
    answer: 'Answer',
  },
  routes: { blocks: 'Paint block by block', cells: 'Test cell by cell' },
  chapters: {
    fill: 'Recursive fill',
    tile: 'The tile',
    tiling: 'Small holes',
    substitution: 'Larger holes',
    recursion: 'Testing a cell',
    digits: 'Digits',
    print: 'Printing',
    compare: 'Fill or test?',
  },
  steps: {
    copies: (v) =>
      `Cut the carpet into ${times(v.base)} blocks. The middle is empty. Each of the other ${v.kept} is a whole carpet again, only smaller: its side is ${grouped(v.part)}.`,
    grid: (v) =>
      `The program starts with \`grid\`, an array of ${times(v.n)} spaces. It will write the stars into it, block by block. Rows and columns count from 0.`,
    firstCall: (v) =>
      v.part === '1'
        ? `\`fill(top, left, size)\` paints a block, given its top row, left column and side. ${thisCall(v)} calls \`fill\` for each block of side \`part = 1\`. A function that calls itself is **recursive**.`
        : `\`fill(top, left, size)\` paints one block, given its top row, left column and side. ${thisCall(v)} gets the whole grid, and cuts it into blocks of side \`part = ${v.part}\`.`,
    recur: (v) =>
      `Each block needs a carpet, and painting one is just what \`fill\` does. So it calls itself for the first block: ${thisCall(v)}. A function that calls itself is **recursive**.`,
    deeper: (v) =>
      `${caller(v)} does the same: it calls ${thisCall(v)} and waits. Each call has its own variables. The unfinished calls, boxed beside the grid, are the **call stack**.`,
    baseCase: () =>
      'One cell cannot be cut. So if `size == 1`, write a star in `grid[top][left]` and return. This is the **base case**. Without it, the calls would never stop.',
    nextStar: (v) =>
      `In ${caller(v)}, two loops go through the blocks, row \`i\` and column \`j\`. At ${counters(v)} it calls ${thisCall(v)}, which writes one more star.`,
    skip: (v) =>
      `${caller(v)} has reached ${counters(v)}, in the middle. It makes no call there, so the ${v.size === '1' ? 'cell keeps its space' : `${times(v.size)} cells keep their spaces`}. That is how a hole is made.`,
    returned: (v) =>
      `${thisCall(v)} has painted all its blocks, so it **returns**. Its caller, ${caller(v)}, carries on from where it was waiting.`,
    nextCall: (v) =>
      `A block starts at row \`top + i * part\` and column \`left + j * part\`. With ${counters(v)} and \`part = ${v.size}\`, that is row ${v.top}, column ${v.left}: ${thisCall(v)}.`,
    finished: (v) =>
      `The first call returns last. No call is left waiting, and the carpet is complete, after ${grouped(v.calls)} calls of the same short function.`,
    printGrid: () =>
      'Now print `grid`, a whole row at a time. Printing one character at a time is too slow for a large N in many languages.',
    recipe: (v) =>
      `That is all of \`fill\`. If \`size\` is 1, write a star. Otherwise divide \`size\` by ${v.base} to get the integer \`part\`, loop over \`i\` and \`j\`, skip the middle, and call \`fill\` for each other block.`,
    tile: (v) =>
      `This method needs no grid: it asks of each cell, “is it blank?” Start with the smallest carpet, a ${times(v.base)} **tile**. Rows and columns count from 0.`,
    tileBlank: (v) =>
      `Call a cell’s row \`row\`, and its column \`col\`. In the tile, the cell is blank only if both are ${inHole(v)}.`,
    tiling: (v) =>
      `Lay copies of the tile side by side, until they fill ${times(v.shown)} cells. The small holes repeat every ${v.base} rows and every ${v.base} columns.`,
    tilingBlanks: (v) =>
      `The remainder, \`%\`, tells where a cell lies in its own tile. So a cell is in a small hole if \`row % ${v.base}\` and \`col % ${v.base}\` are both ${inHole(v)}.`,
    tilingFlaw: (v) =>
      `In the carpet of side ${v.shown}, the outlined middle is empty too. Our test finds only the smallest holes, so the larger ones need a test of their own.`,
    substitute: (v) =>
      `Dividing by ${v.num}, with the remainder dropped, tells which tile a cell is in. It is in the large hole if \`(row / ${v.num}) % ${v.base}\` and \`(col / ${v.num}) % ${v.base}\` are both ${inHole(v)}.`,
    substituteAgain: (v) =>
      `Copies of that carpet make the one of side ${v.shown}. The same test finds its new hole, this time with \`row / ${v.num}\` and \`col / ${v.num}\`.`,
    cell: (v) =>
      `\`star(row, col, num)\` tests one size of hole, \`num\`, and calls itself for the next smaller size. Follow it for row ${v.row}, column ${v.col}.`,
    top: (v) =>
      `The first call has \`num = ${v.num}\`. No hole is as large as the whole carpet, so the test finds none. \`star\` calls itself with \`num = ${v.next}\`.`,
    miss: (v) =>
      `${digitTests(v)}. They are not both ${inHole(v)}, so the outlined block is not a hole. \`star\` looks inside it, with \`num = ${v.next}\`.`,
    hit: (v) =>
      `${digitTests(v)}. Both are ${inHole(v)}, so the outlined block is a hole, and the cell is blank. \`star\` returns a space.`,
    bottom: (v) =>
      `${digitTests(v)}. This is no hole either, and \`num\` is 1, so no smaller size is left. The cell is a star.`,
    digitsBlank: (v) =>
      `The tests read the digits of the row and the column in base ${v.base}, shown under the carpet. In the place worth ${v.num}, both are ${inHole(v)}. One such place makes a cell blank.`,
    digitsStar: (v) =>
      `The tests read the digits of the row and the column in base ${v.base}, shown under the carpet. In no place are both ${inHole(v)}, so this cell is a star.`,
    print: (v) =>
      v.n === '1'
        ? 'The carpet of side 1 is a single star, so print `*`. Every larger carpet is built from it. Change N to 9 or 27 to see how.'
        : `Call \`star\` for each of the ${times(v.n)} cells. Collect each row, spaces included, and print it in one go.`,
    onePath: (v) =>
      `Both methods use the same tree of blocks. \`fill\` goes down every branch. \`star\` goes down just one, here the branch to row ${v.row}, column ${v.col}.`,
    cost: (v) =>
      `\`fill\` makes ${grouped(v.calls)} calls in all, and never enters a hole. \`star\` starts again from the top for each of the ${grouped(v.cells)} cells, with at least two calls each time.`,
    choose: () =>
      'To print the whole carpet, use `fill`: it is faster. To find a few cells of a carpet too large to store, use `star`: it needs no grid.',
  },
  questions: {
    baseCase: {
      text: (v: FillStep) => `${thisCall(v)} has \`size = 1\`, so its block is a single cell. What should it do?`,
      choices: ['Cut it up again', 'Write a star'],
    },
    whoGoesOn: {
      text: (v: FillStep) => `${thisCall(v)} has painted all its blocks, and ends. Which call runs now?`,
      none: 'None',
    },
    whichBlock: (v: FillStep) => `The next call is ${thisCall(v)}. Which cells will it paint: block A, B or C?`,
    whichCall: (v: FillStep) => `${caller(v)} has reached the outlined block, of side ${v.size}. Which call paints it?`,
    isCarpet: { text: (side: string) => `Is this the carpet of side ${side}?`, choices: ['Yes', 'No'] },
    starReturns: {
      text: (v: StarStep) => `With \`num = ${v.num}\`: ${digitTests(v)}. What does \`star\` do?`,
      choices: ['Gives a space', 'Gives a star', 'Calls itself'],
    },
    fewerCalls: 'Which function is called fewer times to print the whole carpet?',
  },
  remarks: {
    pickCell: 'You can pick another cell.',
    otherBase: (v: Gap) => `In the code, read ${v.base} for 3, and ${holeDigits(v)} for the tested 1.`,
    slowPython: 'In Python this is too slow for N = 2187, so submit the fill.',
  },
} satisfies LessonWords<Declared['carpet']>;
