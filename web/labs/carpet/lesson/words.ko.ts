// The problem, walkthrough and exercise of the carpet, in Korean.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { holeDigits } from '../notation.js';
import { digitTests, square } from './notation.js';
import type { en } from './words.en.js';

type Question = Declared['carpet']['ask'];

const rule = (v: Question['whole']) =>
  `크기마다 블록을 ${square(v.base)}조각으로 나누고 가운데${v.hole === '1' ? '를' : ` ${square(v.hole)}조각을`} 비웁니다.`;
const range = (v: Question['window']) => `${v.top}~${v.bottom}행, ${v.left}~${v.right}열`;

export const ko: typeof en = {
  tab: '별 찍기',
  article: '별 찍기, 한 칸씩 따져 보기',
  problem:
    'N이 3의 거듭제곱일 때 N × N 별 패턴을 출력합니다. 크기 3은 빈칸 하나를 별 여덟 개가 둘러싼 모양이고, 더 큰 패턴은 바로 앞 크기의 패턴 여덟 개가 빈 가운데를 둘러싼 모양입니다.',
  layers: { characters: '글자', coordinates: '좌표', digits: '자릿수', answer: '정답' },
  examples: { splitByFive: '5등분' },
  controls: {
    cell: '칸: 행,열',
    cellRange: (last: string) => `행과 열을 각각 0부터 ${last}까지의 수로 쓰세요.`,
    zoom: '이 칸 확대',
    scale: '강조할 구멍',
    none: '없음',
    whatIf: '조건 바꿔 보기',
    base: '나누는 수',
    hole: '구멍',
    window: '출력 범위: 첫 행,끝 행,첫 열,끝 열',
    chars: '글자: 별, 빈칸',
  },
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
  asides: {
    otherBase: (v) => `풀이 코드의 3은 ${v.base}, 검사 값 1은 ${holeDigits(v)}에 해당합니다.`,
    cachedRows: '1이 같은 자리에 있는 행끼리는 모양이 같으므로, Python 풀이는 종류마다 한 번만 계산합니다.',
  },
  exercise: {
    questions: {
      whole: (v) => `한 변이 ${grouped(v.side)}칸인 패턴에서 빈칸을 모두 누르세요. ${rule(v)}`,
      window: (v) => `한 변이 ${grouped(v.side)}칸인 패턴의 ${range(v)}입니다. 빈칸을 모두 누르세요. ${rule(v)}`,
      part: (v) =>
        `한 변이 ${grouped(v.side)}칸인 패턴은 손으로 풀기에 커서 ${range(v)}만 묻습니다. 빈칸을 모두 누르세요. ${rule(v)}`,
    },
    hints: {
      star: (v) =>
        `${v.row}행 ${v.col}열은 어느 블록의 가운데도 아닙니다. ${v.base}진법 ${v.rowDigits}, ${v.colDigits}에 둘 다 ${holeDigits(v)}인 자리가 없습니다.`,
      missed: (v) =>
        `${v.row}행에 빠진 빈칸이 있습니다. 이 행은 ${square(v.block)} 블록의 가운데에 있는 ${square(v.size)} 구멍을 지납니다.`,
    },
    marking: { position: ({ x, y }) => `${y}행 ${x}열`, marked: '빈칸', unmarked: '별' },
  },
};
