// The errors that must be said even when nothing more can be loaded, in Korean. The others are in input-errors/.
import type { en } from './words.en.js';

export const ko: typeof en = {
  errors: {
    'out-of-memory': '이 입력을 처리할 메모리가 부족합니다.',
    'input-too-long-for-page':
      '페이지에는 2 MiB까지 입력할 수 있습니다. 32 MiB까지는 lattice-lab 명령줄 도구를 사용하세요.',
    'load-failed': 'Lattice Lab을 불러오지 못했습니다. 연결 상태와 브라우저의 WebAssembly 지원을 확인하세요.',
  },
  places: {
    inText: (line, column) => `${line}번째 줄 ${column}번째 글자: `,
    row: (row) => `${row}번째 항목: `,
  },
};
