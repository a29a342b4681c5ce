import type { Problem } from '../lab.js';
import { en } from './errors.en.js';
import { ko } from './errors.ko.js';

const problem: Problem<'squares'> = {
  source: { name: 'BOJ 9616', url: 'https://www.acmicpc.net/problem/9616' },
  judge: 'boj',
  usage: '--area odd|even|all',
  faults: { en, ko },
};

export default problem;
