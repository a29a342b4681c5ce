import type { Language } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { Lesson } from '../../lab.js';
import java from '../solutions/Main.java?text';
import c from '../solutions/solution.c?text';
import cpp from '../solutions/solution.cpp?text';
import javascript from '../solutions/solution.js?text';
import python from '../solutions/solution.py?text';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type Steps = Declared['carpet']['step'];
type Call = Steps['hit'];

const words = { en, ko };

const call = (v: Pick<Call, 'row' | 'col' | 'num'>) => ({ row: v.row, col: v.col, num: v.num });
const stack = (v: Call) => v.calls.split(' ').map((num) => `star(${v.row}, ${v.col}, ${num})`);

/** The solutions are written for base 3, so a step in any other base says how to read them. */
const otherBase = (v: Pick<Steps['tile'], 'base' | 'low' | 'high'>, language: Language) =>
  v.base === '3' ? undefined : words[language].remarks.otherBase(v);

export default {
  words,
  solutions: { python, javascript, c, cpp, java },
  routes: { cell: ['tile', 'tiling', 'substitution', 'recursion', 'digits', 'print'] },
  steps: {
    tile: { line: 'test' },
    tileBlank: { line: 'blank', remark: otherBase },
    tiling: { line: 'test' },
    tilingBlanks: { line: 'test', variables: (v) => ({ num: v.num }) },
    tilingFlaw: { line: 'test' },
    substitute: { line: 'test', variables: (v) => ({ num: v.num }) },
    substituteAgain: { line: 'test', variables: (v) => ({ num: v.num }) },
    cell: { line: 'call', remark: otherBase, variables: (v) => ({ row: v.row, col: v.col, n: v.n }) },
    top: {
      line: 'recur',
      stack,
      variables: call,
    },
    miss: {
      line: 'recur',
      stack,
      variables: call,
    },
    hit: {
      line: 'blank',
      stack,
      variables: call,
    },
    bottom: {
      line: 'star',
      stack,
      variables: call,
    },
    digitsBlank: { line: 'test', remark: otherBase, variables: call },
    digitsStar: { line: 'test', remark: otherBase, variables: (v) => ({ row: v.row, col: v.col }) },
    print: {
      line: 'print',
      remark: (v, language) => otherBase(v, language) ?? words[language].remarks.cachedRows,
      variables: (v) => ({ n: v.n }),
    },
  },
} satisfies Lesson<Declared['carpet']>;
