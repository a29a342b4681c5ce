// What a first picture of the carpet says, in Korean.
import { grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import { digitsFit, holeDigits } from './notation.js';
import type { en } from './words.en.js';

type Cell = Declared['carpet']['readout']['star'];

const digits = (v: Cell, found: string) =>
  `${v.base}진법${digitsFit(v) ? ` ${v.rowDigits}, ${v.colDigits}에` : '으로'} 둘 다 ${holeDigits(v)}인 자리가 ${found}습니다.`;

export const ko: typeof en = {
  name: '별 찍기',
  input: '한 변 N',
  hint: '크기마다 작은 패턴들이 빈 가운데를 둘러쌉니다. 칸을 눌러 왜 별인지, 왜 빈칸인지 알아보세요.',
  describe: (f) =>
    `${grouped(f.side)} × ${grouped(f.side)}칸 패턴입니다. 빈 가운데를 작은 패턴 ${f.kept}개가 둘러싸며, 깊이는 ${f.level}단계입니다.`,
  labels: { row: '행', column: '열' },
  readouts: {
    star: (v) => `${v.row}행 ${v.col}열은 어느 블록의 가운데도 아니어서 별입니다. ${digits(v, '없')}`,
    blank: (v) =>
      `${v.row}행 ${v.col}열은 한 변이 ${grouped(v.block)}칸인 블록의 가운데여서 빈칸입니다. ${digits(v, '있')}`,
  },
  faults: {
    'not-a-power': ({ a, b, c }) => `한 변은 ${a}의 거듭제곱이어야 합니다. 가장 가까운 값은 ${b}, ${c}입니다.`,
    'bad-base': '나누는 수(base)는 3부터 9까지여야 합니다.',
    'bad-hole': ({ a }) =>
      `구멍(hole)은 나누는 수 ${grouped(a)}보다 작아야 하고, 가운데에 오려면 둘의 차가 짝수여야 합니다.`,
    'bad-window': ({ a }) => `범위는 첫 행, 끝 행, 첫 열, 끝 열 순서로 0부터 ${a}까지의 수를 쓰세요.`,
    'bad-chars': '별과 빈칸에 쓸 글자를 차례로 두 개만 쓰세요.',
  },
};
