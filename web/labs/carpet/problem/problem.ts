import type { Declared } from '../../../generated/declared.js';
import type { Problem } from '../../problem.js';
import { controls } from './controls.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const words = { en, ko };

/** The first and last of the carpet's rows or columns that lie between two lattice lines. */
function cellsBetween(one: bigint, other: bigint, side: bigint): bigint[] {
  const [low, high] = one < other ? [one, other] : [other, one];
  const [first, end] = [low < 0n ? 0n : low, high > side ? side : high];
  return first < end ? [first, end - 1n] : [];
}

export default {
  words,
  source: { name: 'BOJ 2447', url: 'https://www.acmicpc.net/problem/2447' },
  sample: {
    input: '9',
    output: '*********\n* ** ** *\n*********\n***   ***\n* *   * *\n***   ***\n*********\n* ** ** *\n*********',
  },
  examples: (language) => [
    ...['9', '27', '243', '2187'].map((side) => ({ name: side, keys: { side } })),
    { name: '3³⁹', keys: { side: '3^39' } },
    { name: words[language].examples.splitByFive, keys: { side: '125', base: '5', hole: '3' } },
  ],
  controls: (facts, keys, language) => controls(facts, keys, words[language].controls),
  askAbout([x1 = 0n, y1 = 0n, x2 = 0n, y2 = 0n], { side }) {
    const window = [...cellsBetween(y1, y2, BigInt(side)), ...cellsBetween(x1, x2, BigInt(side))];
    return window.length === 4 ? { window: window.join() } : undefined;
  },
} satisfies Problem<Declared['carpet']>;
