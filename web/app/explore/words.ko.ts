// The words of the Explore screen, in Korean.
import type { en } from './words.en.js';

export const ko: typeof en = {
  learn: '어떻게 푸는지 보기',
  exercise: '직접 풀어 보기',
  more: '더 보기',
  undo: '실행 취소',
  redo: '다시 실행',
  file: '파일 열기',
  clear: '지우기',
  smaller: '한 단계 작게',
  larger: '한 단계 크게',
  examples: '예제',
  picture: '그림',
  article: '해설 글 읽기',
  copyArray: '배열 복사',
  download: '다운로드',
};
