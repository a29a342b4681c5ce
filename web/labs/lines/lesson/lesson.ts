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

const example = (name: string, lines: string) => ({ name, keys: { lines, line: null, pair: null, point: null } });

/** These lines are tangents of a parabola, and every two of them cross at a lattice point. */
const tangents = Array.from({ length: 9 }, (_, i) => `${i - 4},-1,${(-(i - 4) * (i - 5)) / 2}`).join(';');

const pair = ({ A, B, E, C, D, F, d }: Pair) => ({ A, B, E, C, D, F, d });
const star = (v: Pair) => ({ ...pair(v), x: v.x, y: v.y });
const starInBoard = ({ x, y, row, col }: Steps['row' | 'array']) => ({ x, y, row, col });
const boardSize = ({ width, height }: Steps['size']) => ({ width, height });

/** The core gives a product only when it does not fit 32 bits, and 0 otherwise. */
function overflow(v: Pair, language: Language): string | undefined {
  if (v.product === '0') return undefined;
  return words[language].asides.overflow(`${v.factor} × ${bracketed(v.otherFactor)} = ${v.product}`);
}

export default {
  words,
  source: { name: 'Programmers 87377', url: 'https://school.programmers.co.kr/learn/courses/30/lessons/87377' },
  examples(language) {
    const names = words[language].examples;
    return [
      example(names.first, '2,-1,4;-2,-1,4;0,-1,1;5,-8,-12;5,8,12'),
      example(names.second, '0,1,-1;1,0,-1;1,0,1'),
      example(names.lopsided, 'x=2;y=1;x+2y=10;y=x+3;y=x-4'),
      example(names.tangents, tangents),
      example(names.farStar, '100000,1,100000;99999,1,-100000'),
    ];
  },
  solutions: { python, javascript, c, cpp, java },
  steps: {
    triple: { line: 'read', variables: (v) => ({ A: v.A, B: v.B, E: v.E }) },
    formula: {
      line: 'cross',
      variables: pair,
      formula: () => ['d = A D - B C ,', 'x = {B F - E D|d} ,', 'y = {E C - A F|d}'],
    },
    parallel: { line: 'parallel', aside: overflow, variables: pair },
    same: { line: 'parallel', aside: overflow, variables: pair },
    miss: { line: 'miss', aside: overflow, variables: pair },
    newStar: { line: 'star', aside: overflow, variables: star },
    oldStar: { line: 'star', aside: overflow, variables: star },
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
