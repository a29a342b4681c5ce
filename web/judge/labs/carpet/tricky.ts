import type { Tricky } from '../checking.js';

const tricky: Tricky[] = [
  {
    input: '9\n',
    symptoms: ['wrong'],
    en: 'Two sizes of hole: a test at one scale only, a missing % 3, or NUL in place of a space.',
    ko: '구멍의 크기가 두 가지입니다. 한 크기만 검사하거나, % 3을 빠뜨리거나, 공백 대신 NUL을 출력한 경우를 찾습니다.',
  },
  {
    input: '243\n',
    symptoms: ['wrong'],
    en: 'A floating logarithm of 243 falls just under 5, so the carpet loses a level.',
    ko: '243의 실수 로그는 5보다 조금 작아서 크기가 한 단계 줄어듭니다.',
  },
  {
    input: '2187\n',
    symptoms: ['crash', 'slow'],
    en: 'The largest side: an array that is too small, or printing 4.8 million characters one at a time.',
    ko: '가장 큰 입력입니다. 배열이 작거나, 약 480만 글자를 한 글자씩 출력하는 경우를 찾습니다.',
  },
  {
    input: '3\n',
    symptoms: ['wrong', 'crash'],
    en: 'The smallest side: a recursion that steps past its base case.',
    ko: '가장 작은 입력입니다. 재귀가 종료 조건을 지나치는 경우를 찾습니다.',
  },
];

export default tricky;
