// The errors that every language has, in plain words, so that one fault reads the same in all of them.
import type { Both } from '../core/words.js';

export const usualErrors = {
  divisionByZero: (): Both<string> => ({ en: 'This divides by zero.', ko: '0으로 나눕니다.' }),
  outOfRange: (index?: string, length?: string): Both<string> =>
    index === undefined || length === undefined
      ? { en: 'An index is out of range.', ko: '인덱스가 범위를 벗어납니다.' }
      : {
          en: `The index ${index} is out of range for a length of ${length}.`,
          ko: `인덱스가 범위를 벗어납니다. 인덱스는 ${index}, 길이는 ${length}입니다.`,
        },
  deepRecursion: (): Both<string> => ({
    en: 'The recursion goes too deep: it may have no end.',
    ko: '재귀가 너무 깊습니다. 끝나지 않는 재귀일 수 있습니다.',
  }),
  timeSpent: (): Both<string> => ({
    en: 'The program was spending its time here when it was stopped.',
    ko: '멈출 때까지 이 줄에서 시간을 쓰고 있었습니다.',
  }),
  memorySpent: (): Both<string> => ({ en: 'The memory runs out here.', ko: '이 줄에서 메모리가 바닥납니다.' }),
};
