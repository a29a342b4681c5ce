import type { Declared } from '../../../generated/declared.js';
import type { Problem } from '../../problem.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const words = { en, ko };

const example = (name: string, lines: string) => ({ name, keys: { lines } });

/** These lines are tangents of a parabola, and every two of them cross at a lattice point. */
const tangents = Array.from({ length: 9 }, (_, i) => `${i - 4},-1,${(-(i - 4) * (i - 5)) / 2}`).join(';');

export default {
  words,
  source: { name: 'Programmers 87377', url: 'https://school.programmers.co.kr/learn/courses/30/lessons/87377' },
  sample: { input: '[[1, 0, 0],\n [0, 1, 0],\n [1, 1, -2]]', output: '["*..",\n "...",\n "*.*"]' },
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
} satisfies Problem<Declared['lines']>;
