// What the judge says about the carpet, in Korean. ../lab.ts says what each group is for.
import { grouped } from '../../../core/words.js';
import { ko as lesson } from '../../../labs/carpet/lesson/words.ko.js';
import { type Cell, chapterOn, gap, sideOf, tests } from './notation.js';
import type { en } from './words.en.js';

const cell = (v: Cell) => `${v.row}행 ${v.col}열(0부터 셈)`;

export const ko: typeof en = {
  task: '이 칸이 별인지 공백인지 정하세요.',
  slow: '한 행씩 한꺼번에 출력하고, 칸마다 계산하는 대신 완성된 블록을 복사하면 빨라집니다.',
  nextStep: ([[side = 0] = []]) =>
    `틀리는 가장 작은 입력(${sideOf(side)})부터 단계별 풀이의 ‘${chapterOn(side, lesson)}’ 장과 비교해 보세요`,
  causes: {
    'smallest-holes-only': '가장 작은 구멍만 비었습니다. 행과 열을 3, 9, …로 나눈 몫에도 같은 검사를 하세요.',
    'missing-modulo': '크기마다 구멍이 하나씩만 생겼습니다. row / num이 아니라 (row / num) % 3을 검사하세요.',
    'wrong-size': [
      '그림의 한 변이 정답의 3분의 1입니다. N을 입력에서 읽는지, 단계를 맞게 세는지 확인하세요.',
      '그림의 한 변이 정답의 세 배입니다. N을 입력에서 읽는지, 단계를 맞게 세는지 확인하세요.',
      '그림의 크기는 맞지만 한가운데의 가장 큰 구멍이 없습니다. 그 구멍의 한 변은 N / 3이니, 반복문이나 재귀가 그 크기까지 다루는지 확인하세요.',
    ],
  },
  why: {
    size: (v) => `정답은 가로 ${grouped(v.columns)}칸, 세로 ${grouped(v.rows)}칸입니다.`,
    star: (v) =>
      `빠진 별 ${cell(v)}은 어느 구멍에도 들지 않습니다. 행과 열을 ${v.base}진법으로 쓰면 ${v.rowDigits}, ${v.colDigits}이고, 둘 다 ${gap(v)}인 자리가 없습니다.`,
    blank: (v) =>
      `${cell(v)}에는 별이 아니라 공백이 와야 합니다. 한 변이 ${v.size}인 구멍에 드는 칸입니다: ${tests(v)}.`,
    outside: (v) => `잘못 찍은 별 ${cell(v)}은 정답의 범위 밖에 있습니다.`,
  },
  crashes: {},
  tricky: {
    twoHoleSizes:
      '구멍의 크기가 두 가지입니다. 한 크기만 검사하거나, % 3을 빠뜨리거나, 공백 대신 NUL을 출력한 경우를 찾습니다.',
    inexactLogarithm: '243의 실수 로그는 5보다 조금 작아서 크기가 한 단계 줄어듭니다.',
    largest: '가장 큰 입력입니다. 배열이 작거나, 약 480만 글자를 한 글자씩 출력하는 경우를 찾습니다.',
    smallest: '가장 작은 입력입니다. 재귀가 종료 조건을 지나치는 경우를 찾습니다.',
  },
  traits: {
    'smallest-side': () => 'N = 3은 가장 작은 입력입니다. 기본 무늬 하나뿐이어서 반복할 것이 없습니다.',
    'largest-side': ({ side, cells }) => `가장 큰 입력입니다. ${sideOf(side)}일 때 칸은 ${grouped(cells)}개입니다.`,
    'inexact-logarithm': () => '실수로 계산한 log(243) / log(3)은 4.999…여서 5보다 조금 작습니다.',
    'larger-than-sample': ({ side, levels }) =>
      `예제보다 큽니다. ${sideOf(side)}일 때는 3단계가 아니라 ${levels}단계입니다.`,
    'several-levels': ({ side, levels }) =>
      `${sideOf(side)}일 때는 구멍의 크기가 한 가지가 아니라 ${levels}가지입니다.`,
    'not-the-sample': ({ side }) => `예제의 27이 아니라 ${sideOf(side)}입니다.`,
  },
  summaries: { side: ({ side }) => sideOf(side) },
  row: ([side = 0]) => sideOf(side),
  rows: () => '크기 하나',
};
