// The words of the Explore screen, in Korean.
import type { en } from './words.en.js';

export const ko: typeof en = {
  undo: '실행 취소',
  redo: '다시 실행',
  file: '파일 열기',
  clear: '지우기',
  smaller: '한 단계 작게',
  larger: '한 단계 크게',
  examples: '예제',
  article: '해설 글',
  hide: '가리기',
  copyArray: '배열 복사',
  download: '다운로드',
};
