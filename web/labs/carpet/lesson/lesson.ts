import type { Language } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { Lesson } from '../../lab.js';
import cellJava from '../solutions/cell/Main.java?text';
import cellC from '../solutions/cell/solution.c?text';
import cellCpp from '../solutions/cell/solution.cpp?text';
import cellJavascript from '../solutions/cell/solution.js?text';
import cellPython from '../solutions/cell/solution.py?text';
import java from '../solutions/Main.java?text';
import c from '../solutions/solution.c?text';
import cpp from '../solutions/solution.cpp?text';
import javascript from '../solutions/solution.js?text';
import python from '../solutions/solution.py?text';
import type { FillStep, Gap, StarStep } from './notation.js';
import * as ask from './questions.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const words = { en, ko };

const cellTest = { python: cellPython, javascript: cellJavascript, c: cellC, cpp: cellCpp, java: cellJava };
const CELL_CHAPTERS = ['tile', 'tiling', 'substitution', 'recursion', 'digits', 'print'] as const;

const block = ({ top, left, size }: FillStep) => ({ top, left, size });

/** The caller's variables, as its loops reach this block. */
const loops = (v: FillStep) => ({ top: v.callerTop, left: v.callerLeft, part: v.size, i: v.i, j: v.j });

const call = (v: Pick<StarStep, 'row' | 'col' | 'num'>) => ({ row: v.row, col: v.col, num: v.num });
const stack = (v: StarStep) => v.calls.split(' ').map((num) => `star(${v.row}, ${v.col}, ${num})`);

/** The programs are written for base 3, so a step in any other base says how to read them. */
const otherBase = (v: Gap, language: Language) => (v.base === '3' ? undefined : words[language].remarks.otherBase(v));

export default {
  words,
  solutions: { python, javascript, c, cpp, java },
  listings: Object.fromEntries(CELL_CHAPTERS.map((chapter) => [chapter, cellTest])),
  routes: { blocks: ['fill'], cells: [...CELL_CHAPTERS, 'compare'] },
  steps: {
    copies: { line: 'fill', remark: otherBase },
    grid: { line: 'grid', variables: ({ n }) => ({ n }) },
    firstCall: { line: 'split', variables: (v) => ({ ...block(v), part: v.part }) },
    recur: { line: 'recur', variables: loops },
    deeper: { line: 'recur', variables: loops },
    baseCase: { line: 'base', variables: block, question: ask.baseCase },
    nextStar: { line: 'recur', variables: loops },
    skip: { line: 'skip', variables: ({ i, j }) => ({ i, j }) },
    returned: { line: 'loop', variables: loops, question: ask.whoGoesOn },
    nextCall: { line: 'recur', variables: loops, question: ask.blockOrCall },
    finished: { line: 'start', variables: ({ n }) => ({ n }) },
    printGrid: { line: 'print' },
    recipe: { line: 'fill' },
    tile: { line: 'test' },
    tileBlank: { line: 'blank', remark: otherBase },
    tiling: { line: 'test' },
    tilingBlanks: { line: 'test', variables: ({ num }) => ({ num }) },
    tilingFlaw: { line: 'test', question: ask.isCarpet },
    substitute: { line: 'test', variables: ({ num }) => ({ num }) },
    substituteAgain: { line: 'test', variables: ({ num }) => ({ num }) },
    cell: {
      line: 'call',
      remark: (_, language) => words[language].remarks.pickCell,
      variables: ({ row, col, n }) => ({ row, col, n }),
    },
    top: { line: 'recur', stack, variables: call },
    miss: { line: 'recur', stack, variables: call, question: ask.starReturns(2) },
    hit: { line: 'blank', stack, variables: call, question: ask.starReturns(0) },
    bottom: { line: 'star', stack, variables: call, question: ask.starReturns(1) },
    digitsBlank: { line: 'test', variables: call },
    digitsStar: { line: 'test', variables: ({ row, col }) => ({ row, col }) },
    print: {
      line: 'print',
      remark: (v, language) =>
        v.n === '1' ? undefined : (otherBase(v, language) ?? words[language].remarks.slowPython),
      variables: ({ n }) => ({ n }),
    },
    onePath: { line: 'recur' },
    cost: { line: 'skip', question: ask.fewerCalls },
    choose: { line: 'start' },
  },
} satisfies Lesson<Declared['carpet']>;
