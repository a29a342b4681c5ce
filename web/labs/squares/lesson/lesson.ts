import type { Declared } from '../../../generated/declared.js';
import type { Lesson } from '../../lab.js';
import java from '../solutions/Main.java?text';
import c from '../solutions/solution.c?text';
import cpp from '../solutions/solution.cpp?text';
import javascript from '../solutions/solution.js?text';
import python from '../solutions/solution.py?text';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type Steps = Declared['squares']['step'];

const words = { en, ko };

const points = ({ m, n, N, M }: Steps['points']) => ({ m, n, N, M });
const sizes = ({ N, M, K }: Steps['goal' | 'size' | 'sign']) => ({ N, M, K });
const uprightVariables = (v: Steps['sign']) => ({ ...sizes(v), upright: v.upright });
const tiltedVariables = ({ N, M, J, tilted }: Steps['tiltedSum']) => ({ N, M, J, tilted });

export default {
  words,
  solutions: { python, javascript, c, cpp, java },
  routes: { formula: ['points', 'upright', 'tilted', 'matrix', 'mirror', 'sums', 'formula'] },
  steps: {
    points: {
      line: 'points',
      remark: (v, language) => (v.parity === '0' ? undefined : words[language].remarks.oddFirst),
      variables: points,
    },
    goal: { line: 'sizes', variables: sizes },
    size: { line: 'upright', variables: sizes },
    // When only one size of box fits, the number of its places is the answer.
    onlySize: { line: 'upright', variables: sizes, givesAnswer: true },
    slide: { line: 'upright', variables: sizes },
    noRoom: { line: 'boxes' },
    tilted: { line: 'boxes' },
    area: { line: 'boxes' },
    parity: { line: 'boxes' },
    matrix: { line: 'boxes', variables: (v) => ({ J: v.J }) },
    diagonal: { line: 'tilted', variables: (v) => ({ J: v.J }) },
    mirror: { line: 'tilted' },
    wholeBox: { line: 'tilted', variables: ({ N, M }) => ({ N, M }) },
    uprightSum: {
      line: 'upright',
      givesAnswer: true,
      variables: uprightVariables,
      formula: (v) => [`Σ[i = 1|${v.K}] (${v.N} - 2 i + 1)`, `(${v.M} - 2 i + 1)`, `= ${v.upright}`],
    },
    tiltedSum: {
      line: 'tilted',
      givesAnswer: true,
      variables: tiltedVariables,
      formula: (v) => [`Σ[i = 1|${v.J}] 2 i (${v.N} - 2 i - 1)`, `(${v.M} - 2 i - 1)`, `= ${v.tilted}`],
    },
    uprightFormula: {
      line: 'upright',
      givesAnswer: true,
      variables: uprightVariables,
      formula: (v) => [
        '{4 K (K + 1) (2 K + 1)|6}',
        '- {K (K + 1) (4 + 2 M + 2 N)|2}',
        '+ K (N M + N + M + 1)',
        `= ${v.u1}`,
        `- ${v.u2}`,
        `+ ${v.u3}`,
        `= ${v.upright}`,
      ],
    },
    sign: {
      line: 'upright',
      givesAnswer: true,
      variables: uprightVariables,
      formula: (v) => [
        v.u1,
        `+ ${v.u2}`,
        `+ ${v.u3}`,
        `= ${v.wrong}`,
        ...(v.wrong === v.upright ? [] : [`≠ ${v.upright}`]),
      ],
    },
    tiltedFormula: {
      line: 'tilted',
      givesAnswer: true,
      variables: tiltedVariables,
      formula: (v) => [
        '2 J^2 (J + 1)^2',
        '- {2 (N + M - 2) J (J + 1) (2 J + 1)|3}',
        '+ (N - 1) (M - 1) J (J + 1)',
        `= ${v.t1}`,
        `- ${v.t2}`,
        `+ ${v.t3}`,
        `= ${v.tilted}`,
      ],
    },
    total: {
      line: 'total',
      givesAnswer: true,
      variables: (v) => ({ upright: v.upright, tilted: v.tilted }),
      formula: (v) => [v.upright, `+ ${v.tilted}`, `= ${v.total}`],
    },
    variant: { line: 'total', givesAnswer: true },
  },
} satisfies Lesson<Declared['squares']>;
