// The words of the Learn screen, in Korean.
import type { en } from './words.en.js';

export const ko: typeof en = {
  back: '이전',
  next: '다음',
  start: '시작',
  chapter: '단원',
  step: '단계',
  more: '더 보기',
  play: '재생',
  pause: '일시 정지',
  speed: '속도',
  every: '모든 단계',
  leave: '풀이 닫기',
  toExercise: '문제로 돌아가기',
  code: '풀이 코드',
  solution: '풀이 코드',
  language: '프로그래밍 언어',
  stack: '호출 스택',
  end: '완성된 그림',
  finished: '완성된 그림입니다. 시작을 누르면 이 그림으로 풀이를 처음부터 따라갑니다.',
  toDebug: '내 코드 확인하기',
  unsolved: '풀이를 보려면 입력이 올바라야 합니다.',
  toExplore: '입력 고치기',
  held: '이 단계에는 가려 둔 정답이 나옵니다.',
};
