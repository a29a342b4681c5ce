import type { Language } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { AlgebraLine, Lesson, Question } from '../../lab.js';
import { askNumber } from '../../question.js';
import java from '../solutions/Solution.java?text';
import c from '../solutions/solution.c?text';
import cpp from '../solutions/solution.cpp?text';
import javascript from '../solutions/solution.js?text';
import python from '../solutions/solution.py?text';
import { bracketed, calculation } from './notation.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type Steps = Declared['lines']['step'];
type Pair = Steps['miss'];

const words = { en, ko };

const cross = ({ A, B, E, C, D, F, d }: Pair) => ({ A, B, E, C, D, F, d });
const fractions = ({ d, xTop, yTop }: Pair) => ({ d, xTop, yTop });
const star = (v: Pair) => ({ ...fractions(v), x: v.x, y: v.y });
const starInBoard = ({ x, y, row, col }: Steps['row' | 'array']) => ({ x, y, row, col });
const boardSize = ({ width, height }: Steps['size']) => ({ width, height });

/** The core gives a product only when it does not fit 32 bits, and 0 otherwise. */
function overflow(v: Pair, language: Language): string | undefined {
  if (v.product === '0') return undefined;
  return words[language].remarks.overflow(`${v.factor} × ${bracketed(v.otherFactor)} = ${v.product}`);
}

/** The first pair states the whole rule, since the reader's input may have no parallel lines to show it on. */
function pairRemark(v: Pair & { k?: string }, language: Language): string {
  const { everyPair, skipParallel } = words[language].remarks;
  const rule = v.k === '1' ? [everyPair, v.d !== '0' && skipParallel] : [];
  return [overflow(v, language), ...rule].filter(Boolean).join(' ');
}

/** Solves the two equations, one move to a line. */
function elimination(_: Pair, language: Language): AlgebraLine[] {
  const says = words[language].remarks.elimination;
  return [
    { formula: ['A x + B y + E = 0 ,', 'C x + D y + F = 0'], says: says.both },
    { formula: ['(A D - B C) x = B F - E D'], says: says.withoutY },
    { formula: ['d = A D - B C ,', 'x = {B F - E D|d} ,', 'y = {E C - A F|d}'] },
  ];
}

/** The first pair is worked as an example, and the reader tries the next two. */
function aboutPair(v: Pair & { k?: string }, language: Language): Question | undefined {
  if (v.k !== '2' && v.k !== '3') return undefined;
  const { questions } = words[language];
  if (v.d === '0') return { text: questions.noDivisor(v), choices: [questions.divide, questions.skip], right: 1 };
  const isStar = [v.xTop, v.yTop].every((top) => BigInt(top) % BigInt(v.d) === 0n);
  return { text: questions.isStar(v), choices: [questions.star, questions.noStar], right: isStar ? 0 : 1 };
}

const pair = { formula: calculation, question: aboutPair, remark: pairRemark };

export default {
  words,
  solutions: { python, javascript, c, cpp, java },
  routes: { pairs: ['goal', 'setup', 'pairs', 'bounds', 'flip', 'rows'] },
  steps: {
    lattice: { line: 'star' },
    plan: { line: 'join', givesAnswer: true },
    triple: { line: 'read', variables: (v) => ({ A: v.A, B: v.B, E: v.E }) },
    formula: { line: 'cross', variables: cross, algebra: elimination },
    parallel: { ...pair, line: 'parallel', variables: cross },
    same: { ...pair, line: 'parallel', variables: cross },
    miss: { ...pair, line: 'miss', variables: fractions },
    newStar: { ...pair, line: 'star', variables: star },
    oldStar: { ...pair, line: 'star', variables: star },
    noStar: { line: 'star' },
    across: { line: 'across', variables: (v) => ({ xMin: v.xMin, xMax: v.xMax }) },
    down: { line: 'down', variables: (v) => ({ yMin: v.yMin, yMax: v.yMax }) },
    size: {
      line: 'size',
      givesAnswer: true,
      variables: boardSize,
      question: (v, language) =>
        askNumber(words[language].questions.width(v), v.width, [BigInt(v.width) - 1n, BigInt(v.width) + 1n]),
    },
    move: { line: 'col', variables: ({ x, y, xMin, yMax, col }) => ({ x, y, xMin, yMax, col }) },
    flip: {
      line: 'row',
      variables: ({ y, yMax, row }) => ({ y, yMax, row }),
      question: (v, language) =>
        askNumber(words[language].questions.row(v), v.row, [v.moved, v.fromBottom, BigInt(v.row) + 1n]),
    },
    array: { line: 'place', remark: (_, language) => words[language].remarks.pickStar, variables: starInBoard },
    fill: { line: 'fill', givesAnswer: true, variables: boardSize },
    row: {
      line: 'place',
      givesAnswer: true,
      variables: (v) => ({ ...starInBoard(v), xMin: v.xMin }),
      question: (v, language) =>
        v.row === '0' ? askNumber(words[language].questions.column(v), v.col, [v.x, BigInt(v.col) + 1n]) : undefined,
    },
    emptyRow: { line: 'fill', givesAnswer: true },
    join: { line: 'join', givesAnswer: true, variables: boardSize },
  },
} satisfies Lesson<Declared['lines']>;
