import { holeDigits } from '../notation.js';
import { digitTests } from './notation.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  layers: { characters: '글자', coordinates: '좌표', digits: '자릿수', answer: '정답' },
  chapters: {
    tile: '기본 타일',
    tiling: '이어 붙이기',
    substitution: '별을 타일로',
    recursion: '재귀',
    digits: '자릿수',
    print: '출력',
  },
  steps: {
    tile: (v) =>
      `가장 작은 패턴인 ${v.base} × ${v.base} 타일에서 시작합니다. 칸은 (행, 열)로 부르고, 행과 열 모두 0부터 셉니다.`,
    tileBlank: (v) =>
      `타일에서 빈칸은 ${holeDigits(v)}행과 ${holeDigits(v)}열이 만나는 곳뿐이고, 나머지는 모두 별입니다.`,
    tiling: (v) =>
      `타일을 복사해 ${v.shown} × ${v.shown}칸을 채웁니다. 같은 모양이 ${v.base}행마다, ${v.base}열마다 반복됩니다.`,
    tilingBlanks: (v) =>
      `나머지를 보면 칸이 자기 타일의 어디에 있는지 알 수 있습니다. row % ${v.base}, col % ${v.base} 값이 둘 다 ${holeDigits(v)}인 칸이 빈칸입니다.`,
    tilingFlaw: (v) =>
      `아직은 크기 ${v.shown}의 패턴이 아닙니다. 테두리로 표시한 가운데도 통째로 비어야 하므로 검사 하나로는 부족합니다.`,
    substitute: (v) =>
      `이번에는 타일의 별 하나하나를 타일로 바꿉니다. 몫을 보면 몇 번째 타일인지 알 수 있으므로, 새 구멍은 (row / ${v.num}) % ${v.base}, (col / ${v.num}) % ${v.base} 값이 둘 다 ${holeDigits(v)}인 곳입니다.`,
    substituteAgain: (v) =>
      `크기 ${v.num}의 패턴으로 같은 일을 하면 크기 ${v.shown}의 패턴이 됩니다. 앞의 구멍은 그대로 복사되고, 새 구멍은 row / ${v.num}, col / ${v.num}에 같은 검사를 해서 찾습니다.`,
    cell: (v) =>
      `결국 어느 한 크기에서라도 검사에 걸리면 빈칸입니다. star(row, col, num)은 블록 크기 num을 하나씩 검사합니다. ${v.row}행 ${v.col}열로 따라가 봅니다. 다른 칸을 골라도 됩니다.`,
    top: (v) =>
      `num = ${v.num}: 블록이 패턴 전체여서 두 몫이 모두 0이고 검사에 걸리지 않습니다. num = ${v.next}인 호출로 내려갑니다.`,
    miss: (v) =>
      `num = ${v.num}: ${digitTests(v)}. 둘 다 ${holeDigits(v)}인 것은 아니므로 표시한 블록은 가운데가 아닙니다. num = ${v.next}인 호출로 그 안을 살펴봅니다.`,
    hit: (v) =>
      `num = ${v.num}: ${digitTests(v)}. 둘 다 ${holeDigits(v)}이므로 표시한 블록은 가운데이고, 이 칸은 빈칸입니다.`,
    bottom: (v) => `num = 1: ${digitTests(v)}. 검사에 걸리지 않았고 더 작은 블록도 없으므로 이 칸은 별입니다.`,
    digitsBlank: (v) =>
      `(row / num) % ${v.base} 값은 행을 ${v.base}진법으로 쓴 한 자리입니다. ${v.row}행과 ${v.col}열은 ${v.num}의 자리가 둘 다 ${holeDigits(v)}입니다. 이런 자리가 하나라도 있으면 빈칸입니다.`,
    digitsStar: (v) =>
      `(row / num) % ${v.base} 값은 행을 ${v.base}진법으로 쓴 한 자리입니다. ${v.row}행과 ${v.col}열에는 둘 다 ${holeDigits(v)}인 자리가 없으므로 별입니다.`,
    print: (v) =>
      `${v.n} × ${v.n}칸마다 star를 호출합니다. 빈칸에는 공백 문자를 넣고 한 줄씩 모아 출력하세요. 한 글자씩 출력하면 시간 초과가 나기 쉽습니다.`,
  },
  remarks: {
    otherBase: (v) => `풀이 코드의 3은 ${v.base}, 검사 값 1은 ${holeDigits(v)}에 해당합니다.`,
    cachedRows: '1이 같은 자리에 있는 행끼리는 모양이 같으므로, Python 풀이는 종류마다 한 번만 계산합니다.',
  },
};
