import { grouped } from '../../../core/words.js';
import type { CausesOf } from '../checking.js';

type Cell = Record<'row' | 'col', string>;

const cell = {
  en: (v: Cell) => `row ${v.row}, column ${v.col} (from 0)`,
  ko: (v: Cell) => `${v.row}행 ${v.col}열(0부터 셈)`,
};
const gap = (v: Record<'low' | 'high', string>) => (v.low === v.high ? v.low : `${v.low}…${v.high}`);
const tests = (v: Cell & Record<'num' | 'base' | 'rowDigit' | 'colDigit', string>) =>
  `(${v.row} / ${v.num}) % ${v.base} = ${v.rowDigit}, (${v.col} / ${v.num}) % ${v.base} = ${v.colDigit}`;

const causes: CausesOf<'carpet'> = {
  causes: {
    'smallest-holes-only': {
      en: 'Only the smallest holes are blank. Repeat the test on row / 3 and col / 3, then / 9, and so on.',
      ko: '가장 작은 구멍만 비었습니다. 행과 열을 3, 9, …로 나눈 몫에도 같은 검사를 하세요.',
      step: 'tiling.3',
    },
    'missing-modulo': {
      en: 'Each size of hole appears only once. Test (row / num) % 3, not row / num.',
      ko: '크기마다 구멍이 하나씩만 생겼습니다. row / num이 아니라 (row / num) % 3을 검사하세요.',
      step: 'tiling.2',
    },
    'wrong-size': {
      en: 'The carpet is one level off. Check that N comes from the input, and how its levels are counted.',
      ko: '크기가 한 단계 어긋났습니다. N을 입력에서 읽는지, 단계를 맞게 세는지 확인하세요.',
      step: 'print.1',
    },
  },
  why: {
    size: {
      en: (v) => `The answer is ${grouped(v.columns)} wide and ${grouped(v.rows)} high.`,
      ko: (v) => `정답은 가로 ${grouped(v.columns)}칸, 세로 ${grouped(v.rows)}칸입니다.`,
    },
    star: {
      en: (v) =>
        `The missing star at ${cell.en(v)} is in no hole: in base ${v.base} these are ${v.rowDigits} and ${v.colDigits}, with no place where both have a ${gap(v)}.`,
      ko: (v) =>
        `빠진 별 ${cell.ko(v)}은 어느 구멍에도 들지 않습니다. 행과 열을 ${v.base}진법으로 쓰면 ${v.rowDigits}, ${v.colDigits}이고, 둘 다 ${gap(v)}인 자리가 없습니다.`,
    },
    blank: {
      en: (v) => `The extra star at ${cell.en(v)} is in a hole of side ${v.size}: ${tests(v)}.`,
      ko: (v) => `잘못 찍은 별 ${cell.ko(v)}은 한 변이 ${v.size}인 구멍 안에 있습니다: ${tests(v)}.`,
    },
    outside: {
      en: (v) => `The extra star at ${cell.en(v)} is outside the answer.`,
      ko: (v) => `잘못 찍은 별 ${cell.ko(v)}은 정답의 범위 밖에 있습니다.`,
    },
  },
  printing: 'print.1',
  tellsApart: '243\n',
};

export default causes;
