import type { Problem } from '../lab.js';
import { en } from './errors.en.js';
import { ko } from './errors.ko.js';

const problem: Problem<'carpet'> = {
  source: { name: 'BOJ 2447', url: 'https://www.acmicpc.net/problem/2447' },
  judge: 'boj',
  usage: '--base 3…9  --hole N  --window R1,R2,C1,C2  --chars INK_AND_HOLE',
  faults: { en, ko },
};

export default problem;
