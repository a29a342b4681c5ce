// The sentences of this lab's errors and notes, in Korean.
import { grouped } from '../../core/words.js';
import type { en } from './errors.en.js';

export const ko: typeof en = {
  'negative-side': '변의 길이는 음수일 수 없습니다.',
  'side-too-large': ({ a }) => `변의 길이가 한도인 ${grouped(a)}칸을 넘습니다.`,
  'bad-area': ({ text }) => `area는 odd, even, all 중 하나여야 합니다: ${text}`,
};
