// The sentences of this lab's errors and notes, in Korean.
import { grouped } from '../../core/words.js';
import type { en } from './errors.en.js';

export const ko: typeof en = {
  'not-a-power': ({ a, b, c }) => `한 변은 ${a}의 거듭제곱이어야 합니다. 가장 가까운 값은 ${b}, ${c}입니다.`,
  'bad-base': '나누는 수(base)는 3부터 9까지여야 합니다.',
  'bad-hole': ({ a }) =>
    `구멍(hole)은 나누는 수 ${grouped(a)}보다 작아야 하고, 가운데에 오려면 둘의 차가 짝수여야 합니다.`,
  'bad-window': ({ a }) => `범위는 첫 행, 끝 행, 첫 열, 끝 열 순서로 0부터 ${a}까지의 수를 쓰세요.`,
  'bad-chars': '별과 빈칸에 쓸 글자를 차례로 두 개만 쓰세요.',
};
