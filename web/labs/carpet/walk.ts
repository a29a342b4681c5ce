import type { Language } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWalk } from '../lab.js';
import { gap } from './text.js';

type Steps = Declared['carpet']['step'];
type Gap = Pick<Steps['tile'], 'base' | 'low' | 'high'>;
type Call = Steps['hit'];

const inGap = (v: Gap) => (v.low === v.high ? v.low : `between ${v.low} and ${v.high}`);
const tests = (v: Call) =>
  `(${v.row} / ${v.num}) % ${v.base} = ${v.rowDigit}, (${v.col} / ${v.num}) % ${v.base} = ${v.colDigit}`;
const call = (v: Pick<Call, 'row' | 'col' | 'num'>) => ({ row: v.row, col: v.col, num: v.num });
const stack = (v: Call) => v.calls.split(' ').map((num) => `star(${v.row}, ${v.col}, ${num})`);

/** The solutions are the judge's, in base 3. */
function otherBase(v: Gap, language: Language): string | undefined {
  if (v.base === '3') return undefined;
  return language === 'ko'
    ? `풀이 코드의 3은 ${v.base}, 검사 값 1은 ${gap(v)}에 해당합니다.`
    : `In the code, read ${v.base} for 3, and ${gap(v)} for the tested 1.`;
}

const walk: LabWalk<Steps, Declared['carpet']['chapter']> = {
  chapters: {
    tile: { en: 'The tile', ko: '기본 타일' },
    tiling: { en: 'Tiling', ko: '이어 붙이기' },
    substitution: { en: 'Substitution', ko: '별을 타일로' },
    recursion: { en: 'Recursion', ko: '재귀' },
    digits: { en: 'Digits', ko: '자릿수' },
    print: { en: 'Printing', ko: '출력' },
  },
  steps: {
    tile: {
      line: 'test',
      text: {
        en: (v) =>
          `Start with the smallest pattern, a ${v.base} × ${v.base} tile. Each cell is named by its row and then its column, both counted from 0.`,
        ko: (v) =>
          `가장 작은 패턴인 ${v.base} × ${v.base} 타일에서 시작합니다. 칸은 (행, 열)로 부르고, 행과 열 모두 0부터 셉니다.`,
      },
    },
    tileBlank: {
      line: 'blank',
      aside: otherBase,
      text: {
        en: (v) =>
          `The tile is blank only where the row and the column are both ${inGap(v)}. Every other cell is a star.`,
        ko: (v) => `타일에서 빈칸은 ${gap(v)}행과 ${gap(v)}열이 만나는 곳뿐이고, 나머지는 모두 별입니다.`,
      },
    },
    tiling: {
      line: 'test',
      text: {
        en: (v) =>
          `Copy the tile until it fills ${v.shown} × ${v.shown} cells. The pattern repeats every ${v.base} rows and every ${v.base} columns.`,
        ko: (v) =>
          `타일을 복사해 ${v.shown} × ${v.shown}칸을 채웁니다. 같은 모양이 ${v.base}행마다, ${v.base}열마다 반복됩니다.`,
      },
    },
    tilingBlanks: {
      line: 'test',
      variables: (v) => ({ num: v.num }),
      text: {
        en: (v) =>
          `A remainder gives a cell’s place inside its own tile. So a cell is blank when row % ${v.base} and col % ${v.base} are both ${inGap(v)}.`,
        ko: (v) =>
          `나머지를 보면 칸이 자기 타일의 어디에 있는지 알 수 있습니다. row % ${v.base}, col % ${v.base} 값이 둘 다 ${gap(v)}인 칸이 빈칸입니다.`,
      },
    },
    tilingFlaw: {
      line: 'test',
      text: {
        en: (v) =>
          `This is not yet the pattern of size ${v.shown}: the outlined part in its middle should be empty too. One test is not enough.`,
        ko: (v) =>
          `아직은 크기 ${v.shown}의 패턴이 아닙니다. 테두리로 표시한 가운데도 통째로 비어야 하므로 검사 하나로는 부족합니다.`,
      },
    },
    substitute: {
      line: 'test',
      variables: (v) => ({ num: v.num }),
      text: {
        en: (v) =>
          `Instead, put a whole tile in place of each star of the tile. Integer division says which tile a cell is in, so the new hole is where (row / ${v.num}) % ${v.base} and (col / ${v.num}) % ${v.base} are both ${inGap(v)}.`,
        ko: (v) =>
          `이번에는 타일의 별 하나하나를 타일로 바꿉니다. 몫을 보면 몇 번째 타일인지 알 수 있으므로, 새 구멍은 (row / ${v.num}) % ${v.base}, (col / ${v.num}) % ${v.base} 값이 둘 다 ${gap(v)}인 곳입니다.`,
      },
    },
    substituteAgain: {
      line: 'test',
      variables: (v) => ({ num: v.num }),
      text: {
        en: (v) =>
          `Do it again with the pattern of size ${v.num}, to make size ${v.shown}. The old holes are copied, and the same test finds the new one, now on row / ${v.num} and col / ${v.num}.`,
        ko: (v) =>
          `크기 ${v.num}의 패턴으로 같은 일을 하면 크기 ${v.shown}의 패턴이 됩니다. 앞의 구멍은 그대로 복사되고, 새 구멍은 row / ${v.num}, col / ${v.num}에 같은 검사를 해서 찾습니다.`,
      },
    },
    cell: {
      line: 'call',
      aside: otherBase,
      variables: (v) => ({ row: v.row, col: v.col, n: v.n }),
      text: {
        en: (v) =>
          `So a cell is blank if the test hits at any size. star(row, col, num) tries one block size, num, at a time. Follow it for row ${v.row}, column ${v.col}, or pick any other cell.`,
        ko: (v) =>
          `결국 어느 한 크기에서라도 검사에 걸리면 빈칸입니다. star(row, col, num)은 블록 크기 num을 하나씩 검사합니다. ${v.row}행 ${v.col}열로 따라가 봅니다. 다른 칸을 골라도 됩니다.`,
      },
    },
    top: {
      line: 'recur',
      stack,
      variables: call,
      text: {
        en: (v) =>
          `num = ${v.num}: the block is the whole carpet, so both quotients are 0 and the test misses. Call again with num = ${v.next}.`,
        ko: (v) =>
          `num = ${v.num}: 블록이 패턴 전체여서 두 몫이 모두 0이고 검사에 걸리지 않습니다. num = ${v.next}인 호출로 내려갑니다.`,
      },
    },
    miss: {
      line: 'recur',
      stack,
      variables: call,
      text: {
        en: (v) =>
          `num = ${v.num}: ${tests(v)}. They are not both ${inGap(v)}, so the outlined block is not a middle one. Look inside it, with num = ${v.next}.`,
        ko: (v) =>
          `num = ${v.num}: ${tests(v)}. 둘 다 ${gap(v)}인 것은 아니므로 표시한 블록은 가운데가 아닙니다. num = ${v.next}인 호출로 그 안을 살펴봅니다.`,
      },
    },
    hit: {
      line: 'blank',
      stack,
      variables: call,
      text: {
        en: (v) =>
          `num = ${v.num}: ${tests(v)}. Both are ${inGap(v)}, so the outlined block is a middle one, and the cell is blank.`,
        ko: (v) => `num = ${v.num}: ${tests(v)}. 둘 다 ${gap(v)}이므로 표시한 블록은 가운데이고, 이 칸은 빈칸입니다.`,
      },
    },
    bottom: {
      line: 'star',
      stack,
      variables: call,
      text: {
        en: (v) =>
          `num = 1: ${tests(v)}. The test misses, and there is no smaller block to try, so the cell is a star.`,
        ko: (v) => `num = 1: ${tests(v)}. 검사에 걸리지 않았고 더 작은 블록도 없으므로 이 칸은 별입니다.`,
      },
    },
    digitsBlank: {
      line: 'test',
      aside: otherBase,
      variables: call,
      text: {
        en: (v) =>
          `Each (row / num) % ${v.base} is one digit of the row in base ${v.base}. Row ${v.row} and column ${v.col} have digits that are both ${inGap(v)} in the place worth ${v.num}, and one such place makes a blank.`,
        ko: (v) =>
          `(row / num) % ${v.base} 값은 행을 ${v.base}진법으로 쓴 한 자리입니다. ${v.row}행과 ${v.col}열은 ${v.num}의 자리가 둘 다 ${gap(v)}입니다. 이런 자리가 하나라도 있으면 빈칸입니다.`,
      },
    },
    digitsStar: {
      line: 'test',
      aside: otherBase,
      variables: (v) => ({ row: v.row, col: v.col }),
      text: {
        en: (v) =>
          `Each (row / num) % ${v.base} is one digit of the row in base ${v.base}. Row ${v.row} and column ${v.col} have no place where the digits are both ${inGap(v)}, which is why the cell is a star.`,
        ko: (v) =>
          `(row / num) % ${v.base} 값은 행을 ${v.base}진법으로 쓴 한 자리입니다. ${v.row}행과 ${v.col}열에는 둘 다 ${gap(v)}인 자리가 없으므로 별입니다.`,
      },
    },
    print: {
      line: 'print',
      aside: (v, language) =>
        otherBase(v, language) ??
        (language === 'ko'
          ? '1이 같은 자리에 있는 행끼리는 모양이 같으므로, Python 풀이는 종류마다 한 번만 계산합니다.'
          : 'Rows with their 1s in the same places are alike, so the Python works out each kind once.'),
      variables: (v) => ({ n: v.n }),
      text: {
        en: (v) =>
          `Call star for each of the ${v.n} × ${v.n} cells. Print a real space for a blank, and a whole row at a time: one character at a time is too slow in many languages.`,
        ko: (v) =>
          `${v.n} × ${v.n}칸마다 star를 호출합니다. 빈칸에는 공백 문자를 넣고 한 줄씩 모아 출력하세요. 한 글자씩 출력하면 시간 초과가 나기 쉽습니다.`,
      },
    },
  },
};

export default walk;
