import type { Declared } from '../../../generated/declared.js';
import type { Problem } from '../../problem.js';
import { controls } from './controls.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const words = { en, ko };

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
} satisfies Problem<Declared['carpet']>;
