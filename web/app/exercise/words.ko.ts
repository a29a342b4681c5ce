// The words of an exercise that every lab shares, in Korean.
import { grouped } from '../../core/words.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  exercise: '연습 문제',
  check: '채점',
  erase: '답 지우기',
  count: '개수',
  notCount: '개수를 12처럼 0 이상의 정수로 입력하세요.',
  right: '맞았습니다!',
  wrong: '아직 아닙니다.',
  lastHint: '이전 힌트:',
  debug: '이제 내 코드 확인하기',
  peek: '풀이 보기',
  send: '이 답의 링크 복사',
  showFigure: '그림 보기',
  leave: '연습 문제 나가기',
  keys: '방향키로 십자선을 옮기고 Enter로 표시하거나 지웁니다.',
  marks: (positions) => (positions.length > 0 ? `표시한 곳: ${positions.join('; ')}.` : '표시한 곳이 없습니다.'),
  checks: (count) => `채점 ${grouped(count)}번`,
  peeked: '풀이를 봄',
  seed: (seed) => `시드 ${seed}`,
};
