import type { Language } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { Lesson } from '../../lab.js';
import java from '../solutions/Solution.java?text';
import c from '../solutions/solution.c?text';
import cpp from '../solutions/solution.cpp?text';
import javascript from '../solutions/solution.js?text';
import python from '../solutions/solution.py?text';
import { bracketed } from './notation.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type Steps = Declared['lines']['step'];
type Pair = Steps['miss'];

const words = { en, ko };

const pair = ({ A, B, E, C, D, F, d }: Pair) => ({ A, B, E, C, D, F, d });
const star = (v: Pair) => ({ ...pair(v), x: v.x, y: v.y });
const starInBoard = ({ x, y, row, col }: Steps['row' | 'array']) => ({ x, y, row, col });
const boardSize = ({ width, height }: Steps['size']) => ({ width, height });

/** The core gives a product only when it does not fit 32 bits, and 0 otherwise. */
function overflow(v: Pair, language: Language): string | undefined {
  if (v.product === '0') return undefined;
  return words[language].remarks.overflow(`${v.factor} × ${bracketed(v.otherFactor)} = ${v.product}`);
}

export default {
  words,
  solutions: { python, javascript, c, cpp, java },
  routes: { pairs: ['setup', 'pairs', 'bounds', 'flip', 'rows'] },
  steps: {
    triple: { line: 'read', variables: (v) => ({ A: v.A, B: v.B, E: v.E }) },
    formula: {
      line: 'cross',
      variables: pair,
      formula: () => ['d = A D - B C ,', 'x = {B F - E D|d} ,', 'y = {E C - A F|d}'],
    },
    parallel: { line: 'parallel', remark: overflow, variables: pair },
    same: { line: 'parallel', remark: overflow, variables: pair },
    miss: { line: 'miss', remark: overflow, variables: pair },
    newStar: { line: 'star', remark: overflow, variables: star },
    oldStar: { line: 'star', remark: overflow, variables: star },
    noStar: { line: 'star' },
    across: { line: 'across', variables: (v) => ({ xMin: v.xMin, xMax: v.xMax }) },
    down: { line: 'down', variables: (v) => ({ yMin: v.yMin, yMax: v.yMax }) },
    size: { line: 'size', givesAnswer: true, variables: boardSize },
    move: { line: 'col', variables: ({ x, y, xMin, yMax, col }) => ({ x, y, xMin, yMax, col }) },
    flip: { line: 'row', variables: ({ y, yMax, row }) => ({ y, yMax, row }) },
    array: { line: 'place', variables: starInBoard },
    fill: { line: 'fill', givesAnswer: true, variables: boardSize },
    row: { line: 'place', givesAnswer: true, variables: (v) => ({ ...starInBoard(v), xMin: v.xMin }) },
    emptyRow: { line: 'fill', givesAnswer: true },
    join: { line: 'join', givesAnswer: true, variables: boardSize },
  },
} satisfies Lesson<Declared['lines']>;
