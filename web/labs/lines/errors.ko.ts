// The sentences of this lab's errors and notes, in Korean.
import { grouped } from '../../core/words.js';
import type { en } from './errors.en.js';

export const ko: typeof en = {
  'not-a-line': 'x와 y의 계수가 모두 0이어서 직선이 아닙니다.',
  'not-linear': ({ text }) => `일차식이 아닙니다: ${text}`,
  'not-an-equation': ({ text }) => `등식이 아닙니다. ${text} 대신 = 하나만 쓰세요.`,
  'unknown-name': ({ text }) => `변수는 x와 y만 쓸 수 있습니다: ${text}`,
  'coefficient-too-large': ({ a }) => `분모를 없앤 뒤의 계수가 한도인 ±${grouped(a)} 범위를 넘습니다.`,
  'too-many-stars': ({ a }) => `별이 한도인 ${grouped(a)}개보다 많습니다.`,
  'same-line': ({ a, b }) => `${grouped(a)}번과 ${grouped(b)}번은 같은 직선이어서 이 쌍은 별을 만들지 않습니다.`,
  'no-star': '격자점에서 만나는 직선이 없어 별이 없습니다.',
};
