import { oneToEach, type Tricky } from '../checking.js';

const tricky: Tricky[] = [
  {
    input: '2 2\n3 3\n2 5\n7 4\n0 0\n',
    symptoms: ['wrong'],
    en: 'Small grids: tilted squares left out, cells taken for points, a wrong sign, or a row for “0 0”.',
    ko: '작은 격자입니다. 기울어진 정사각형 누락, 칸과 점의 혼동, 부호 실수, “0 0”의 답 출력을 찾습니다.',
  },
  {
    input: '476 476\n0 0\n',
    symptoms: ['wrong'],
    en: 'The first square grid whose answer passes 32 bits.',
    ko: '답이 처음으로 32비트를 넘는 정사각형 격자입니다.',
  },
  {
    input: '46341 46341\n99999 99999\n100000 100000\n0 0\n',
    symptoms: ['wrong', 'crash'],
    en: 'The largest grids: a product past 64 bits before its division, doubles, or a table that is too small.',
    ko: '가장 큰 격자들입니다. 나누기 전의 곱이 64비트를 넘거나, double을 쓰거나, 배열이 작은 경우를 찾습니다.',
  },
  {
    input: '1 1\n1 100000\n100000 1\n0 0\n',
    symptoms: ['wrong', 'crash'],
    en: 'Grids one cell thick, which hold no tilted square.',
    ko: '폭이 한 칸이어서 기울어진 정사각형이 없는 격자입니다.',
  },
  {
    input: () => `${oneToEach(50000, (i) => `${100001 - i} 100000\n`).join('')}0 0\n`,
    symptoms: ['slow'],
    en: '50,000 large grids: a loop over the sizes in place of the closed form, or slow input and output.',
    ko: '큰 격자 50,000개입니다. 공식 대신 반복문으로 더하거나 입출력이 느린 경우를 찾습니다.',
  },
];

export default tricky;
