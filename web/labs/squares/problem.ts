import type { Problem } from '../lab.js';

const problem: Problem<'squares'> = {
  source: { name: 'BOJ 9616', url: 'https://www.acmicpc.net/problem/9616' },
  judge: 'boj',
  usage: '--area odd|even|all',
  faults: {
    'negative-side': ['A side cannot be negative.', '변의 길이는 음수일 수 없습니다.'],
    'side-too-large': ['A side is past the limit of {a}.', '변의 길이가 한도인 {a}칸을 넘습니다.'],
    'bad-area': ['The area must be odd, even or all, not {t}.', 'area는 odd, even, all 중 하나여야 합니다: {t}'],
  },
};

export default problem;
