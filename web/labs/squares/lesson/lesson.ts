import type { Language } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import type { Lesson, Question } from '../../lab.js';
import { askNumber } from '../../question.js';
import java from '../solutions/Main.java?text';
import c from '../solutions/solution.c?text';
import cpp from '../solutions/solution.cpp?text';
import javascript from '../solutions/solution.js?text';
import python from '../solutions/solution.py?text';
import { tiltedAlgebra, uprightAlgebra } from './algebra.js';
import { boxes } from './boxes-listing.js';
import { mirrored } from './notation.js';
import { sums } from './sums-listing.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

type Steps = Declared['squares']['step'];

const words = { en, ko };

function askHolds(v: Steps['holds'], language: Language): Question {
  const { turn, holds } = words[language].questions;
  const L = BigInt(v.L);
  return askNumber(v.movable === '1' ? `${turn} ${holds}` : holds, L, [L - 1n, L + 1n, 4n * L]);
}

function askPlaces(v: Steps['places'], language: Language): Question {
  const { slide, places } = words[language].questions;
  const [across, up] = [BigInt(v.across), BigInt(v.up)];
  const mistakes = [(across - 1n) * (up - 1n), across + up, (across + 1n) * (up + 1n)];
  return askNumber(v.movable === '1' ? `${slide} ${places}` : places, v.places, mistakes);
}

/** Only the second term is asked for: the first shows how, and the rest repeat it. */
function askTerm(v: Steps['term'], language: Language): Question | undefined {
  const [L, places] = [BigInt(v.L), BigInt(v.places)];
  if (L !== 3n || places > 999n) return undefined;
  return askNumber(words[language].questions.term(v), v.term, [places, places + L, L * L * places]);
}

const oddFirst = (v: { parity: string }, language: Language) =>
  v.parity === '0' ? undefined : words[language].remarks.oddFirst;

/** The program has these values only if the step is drawn on the reader's own grid. */
const onOwnGrid = (v: Steps['task'], variables: Record<string, string>) => (v.departs === '1' ? {} : variables);

const placesOfSize = ({ N, M, L, places }: Steps['size' | 'wholeBox']) => ({ N, M, L, places });
const uprightVariables = ({ N, M, K, upright }: Steps['sign']) => ({ N, M, K, upright });
const tiltedVariables = ({ N, M, J, tilted }: Steps['tiltedSum']) => ({ N, M, J, tilted });

export default {
  words,
  solutions: { python, javascript, c, cpp, java },
  listings: { boxes, points: sums, upright: sums, tilted: sums, matrix: sums, mirror: sums, sums },
  routes: {
    boxes: ['boxes'],
    formula: ['points', 'upright', 'tilted', 'matrix', 'mirror', 'sums', 'formula', 'overflow'],
  },
  asides: ['formula.2', 'overflow'],
  // This grid has four sizes of box, and its two sides cannot be mistaken for each other.
  learnOn: { example: '4x4', input: '8x7' },
  steps: {
    task: {
      line: 'task',
      remark: (v, language) => (v.departs === '1' ? words[language].remarks.otherGrid : oddFirst(v, language)),
    },
    box: { line: 'sides', variables: (v) => onOwnGrid(v, { L: v.L }) },
    holds: { line: 'holds', question: askHolds, variables: (v) => onOwnGrid(v, { L: v.L, squares: v.L }) },
    boxArea: { line: 'sides' },
    odd: { line: 'sides' },
    even: {
      line: 'sides',
      question(v, language) {
        const { even, parities } = words[language].questions;
        return { text: even(v), choices: parities, right: 1 };
      },
    },
    places: {
      line: 'places',
      question: askPlaces,
      variables: (v) => onOwnGrid(v, { across: v.across, up: v.up, places: v.places }),
    },
    term: {
      line: 'add',
      givesAnswer: true,
      question: askTerm,
      variables: ({ L, places, total }) => ({ squares: L, places, total }),
    },
    sum: {
      line: 'total',
      givesAnswer: true,
      variables: ({ total }) => ({ total }),
      formula: () => ['L × (m - L + 1)', '× (n - L + 1)'],
    },
    slow: { line: 'sides' },
    points: { line: 'points', remark: oddFirst, variables: ({ m, n, N, M }) => ({ m, n, N, M }) },
    goal: { line: 'sizes', variables: ({ N, M, K }) => ({ N, M, K }) },
    size: { line: 'places', variables: placesOfSize },
    // When only one size of box fits, the number of its places is the answer.
    onlySize: { line: 'places', variables: placesOfSize, givesAnswer: true },
    slide: { line: 'places', variables: ({ L }) => ({ L }) },
    noRoom: { line: 'boxes' },
    tilted: { line: 'side', variables: ({ L }) => ({ L }) },
    area: { line: 'side' },
    parity: { line: 'side' },
    matrix: {
      line: 'boxes',
      remark: (_, language) => words[language].remarks.pickEntry,
      variables: ({ J }) => ({ J }),
    },
    diagonal: { line: 'side', variables: ({ i, L }) => ({ i, L }) },
    mirror: {
      line: 'mirror',
      question: (v, language) => askNumber(words[language].questions.mirror(v), mirrored(v), [v.i, v.L]),
      variables: (v) => ({ i: v.i, squares: String(mirrored(v)) }),
    },
    wholeBox: { line: 'fits', variables: placesOfSize },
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
      algebra: (v, language) => uprightAlgebra(v, words[language].algebra),
    },
    sign: {
      line: 'sign',
      givesAnswer: true,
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
      algebra: (v, language) => tiltedAlgebra(v, words[language].algebra),
    },
    total: {
      line: 'total',
      givesAnswer: true,
      variables: (v) => ({ upright: v.upright, tilted: v.tilted }),
      formula: (v) => [v.upright, `+ ${v.tilted}`, `= ${v.total}`],
    },
    variant: { line: 'total', givesAnswer: true },
    overflow: { line: 'overflow' },
  },
} satisfies Lesson<Declared['squares']>;
