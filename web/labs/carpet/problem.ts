import type { Problem } from '../lab.js';

const problem: Problem<'carpet'> = {
  source: { name: 'BOJ 2447', url: 'https://www.acmicpc.net/problem/2447' },
  judge: 'boj',
  usage: '--base 3…9  --hole N  --window R1,R2,C1,C2  --chars INK_AND_HOLE',
  faults: {
    'not-a-power': [
      'The side must be a power of {a!}. The nearest are {b!} and {c!}.',
      '한 변은 {a!}의 거듭제곱이어야 합니다. 가장 가까운 값은 {b!}, {c!}입니다.',
    ],
    'bad-base': ['The base must be from 3 to 9.', '나누는 수(base)는 3부터 9까지여야 합니다.'],
    'bad-hole': [
      'The hole must be smaller than the base {a}, and base minus hole must be even, to centre it.',
      '구멍(hole)은 나누는 수 {a}보다 작아야 하고, 가운데에 오려면 둘의 차가 짝수여야 합니다.',
    ],
    'bad-window': [
      'The window must be first row, last row, first column, last column, each from 0 to {a!}.',
      '범위는 첫 행, 끝 행, 첫 열, 끝 열 순서로 0부터 {a!}까지의 수를 쓰세요.',
    ],
    'bad-chars': ['Give exactly two characters: ink, then hole.', '별과 빈칸에 쓸 글자를 차례로 두 개만 쓰세요.'],
  },
};

export default problem;
