import type { Declared } from '../../../generated/declared.js';
import type { Problem } from '../../problem.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const words = { en, ko };

const example = (name: string, grid: string) => ({ name, keys: { grid } });

export default {
  words,
  source: { name: 'BOJ 9616', url: 'https://www.acmicpc.net/problem/9616' },
  sample: { input: '2 2\n3 3\n4 4\n0 0', output: '4\n12\n28' },
  examples: (language) => [
    ...['3 × 3', '4 × 4', '12 × 9'].map((grid) => example(grid, grid)),
    example(words[language].examples.sample, '2x2;3x3;4x4'),
    example(words[language].examples.largest, '100000x100000'),
  ],
  controls({ m, n }, keys, language) {
    const { area: label, ...areas } = words[language].controls;
    return {
      needsZoom: Math.max(Number(m), Number(n)) > 40,
      fields: [{ label, options: Object.entries(areas), value: keys.area ?? 'odd', choose: (area) => ({ area }) }],
    };
  },
} satisfies Problem<Declared['squares']>;
