// The words around every lab's problem statement, in Korean.
import type { en } from './words.en.js';

export const ko: typeof en = {
  problem: '문제',
  input: '입력',
  output: '출력',
  limits: '제한',
  sampleInput: '예제 입력',
  sampleOutput: '예제 출력',
  sampleWithheld: '예제에 정답이 드러날 수 있어, 정답을 본 뒤에 보여 드립니다.',
  source: '원래 문제:',
  closed: 'BOJ는 서비스를 종료해 그곳에서는 문제를 읽거나 제출할 수 없습니다.',
};
