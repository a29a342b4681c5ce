import { counted, grouped, type Language } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabWalk } from '../lab.js';

type Steps = Declared['lines']['step'];
type Pair = Steps['miss'];

/** A negative number in brackets, to follow another sign. */
const term = (value: string) => (value.startsWith('-') ? `(${value})` : value);
const determinant = (v: Pair) => `d = ${v.A} × ${term(v.D)} − ${term(v.B)} × ${term(v.C)} = ${v.d}`;
const fractions = (v: Pair) => `x = ${v.xTop} / ${term(v.d)}, y = ${v.yTop} / ${term(v.d)}`;
const pair = ({ A, B, E, C, D, F, d }: Pair) => ({ A, B, E, C, D, F, d });
const star = (v: Pair) => ({ ...pair(v), x: v.x, y: v.y });
const placed = ({ x, y, row, col }: Steps['row' | 'array']) => ({ x, y, row, col });
const sized = ({ width, height }: Steps['size']) => ({ width, height });

function overflow(v: Pair, language: Language): string | undefined {
  if (v.product === '0') return undefined;
  const sum = `${v.factor} × ${term(v.otherFactor)} = ${v.product}`;
  return language === 'ko'
    ? `곱 ${sum}: 32비트를 넘으므로 64비트 정수로 곱하세요.`
    : `The product ${sum} does not fit 32 bits: multiply in 64.`;
}

const walk: LabWalk<Steps, Declared['lines']['chapter']> = {
  chapters: {
    setup: { en: 'Two lines', ko: '교점 공식' },
    pairs: { en: 'Pair by pair', ko: '모든 쌍' },
    bounds: { en: 'The box', ko: '상자' },
    flip: { en: 'Move and flip', ko: '옮기고 뒤집기' },
    rows: { en: 'The rows', ko: '행 채우기' },
  },
  steps: {
    triple: {
      line: 'read',
      variables: (v) => ({ A: v.A, B: v.B, E: v.E }),
      text: {
        en: (v) =>
          `Line ${v.i} is Ax + By + E = 0 with A = ${v.A}, B = ${v.B}, E = ${v.E}. (E is the problem’s C, a letter that the second line needs.) A star is a crossing whose x and y are both integers: a lattice point.`,
        ko: (v) =>
          `${v.i}번 직선은 Ax + By + E = 0에서 A = ${v.A}, B = ${v.B}, E = ${v.E}입니다. C는 다른 직선에 써야 해서 문제의 C를 E로 적습니다. 두 직선의 교점이 격자점, 곧 x와 y가 모두 정수인 점이면 별을 찍습니다.`,
      },
    },
    formula: {
      line: 'cross',
      variables: pair,
      maths: () => ['d = A D - B C ,', 'x = {B F - E D|d} ,', 'y = {E C - A F|d}'],
      text: {
        en: (v) =>
          `Call a second line Cx + Dy + F = 0. Solving the two together gives their crossing as two fractions with one denominator, d. Try this on ${v.pairs === '1' ? 'the only pair' : `all ${grouped(v.pairs)} pairs`}.`,
        ko: (v) =>
          `다른 직선을 Cx + Dy + F = 0이라 하고 연립하면, 교점은 분모가 d인 두 분수입니다. 이 계산을 ${grouped(v.pairs)}쌍 모두에 합니다.`,
      },
    },
    parallel: {
      line: 'parallel',
      aside: overflow,
      variables: pair,
      text: {
        en: (v) =>
          `Lines ${v.i} and ${v.j}: ${determinant(v)}. They are parallel and never cross, so skip the pair before dividing by d.`,
        ko: (v) => `${v.i}번과 ${v.j}번 직선: ${determinant(v)}. 평행해서 만나지 않으므로 d로 나누기 전에 건너뜁니다.`,
      },
    },
    same: {
      line: 'parallel',
      aside: overflow,
      variables: pair,
      text: {
        en: (v) =>
          `Lines ${v.i} and ${v.j}: ${determinant(v)}, and both numerators are 0 too. They are the same line, with no single crossing, so skip the pair.`,
        ko: (v) =>
          `${v.i}번과 ${v.j}번 직선: ${determinant(v)}이고 두 분자도 0입니다. 같은 직선이어서 교점이 하나로 정해지지 않으므로 건너뜁니다.`,
      },
    },
    miss: {
      line: 'miss',
      aside: overflow,
      variables: pair,
      text: {
        en: (v) =>
          `Lines ${v.i} and ${v.j}: ${determinant(v)}, so ${fractions(v)}. A remainder is left, so (${v.x}, ${v.y}) is off the lattice: no star.`,
        ko: (v) =>
          `${v.i}번과 ${v.j}번 직선: ${determinant(v)}, ${fractions(v)}. 나누어떨어지지 않으므로 교점 (${v.x}, ${v.y})에는 별을 찍지 않습니다.`,
      },
    },
    newStar: {
      line: 'star',
      aside: overflow,
      variables: star,
      text: {
        en: (v) =>
          `Lines ${v.i} and ${v.j}: ${determinant(v)}, so ${fractions(v)}. Both divide exactly: a new star at (${v.x}, ${v.y}).`,
        ko: (v) =>
          `${v.i}번과 ${v.j}번 직선: ${determinant(v)}, ${fractions(v)}. 둘 다 나누어떨어지므로 (${v.x}, ${v.y})에 새 별을 찍습니다.`,
      },
    },
    oldStar: {
      line: 'star',
      aside: overflow,
      variables: star,
      text: {
        en: (v) =>
          `Lines ${v.i} and ${v.j}: ${determinant(v)}, so ${fractions(v)}. That is the star at (${v.x}, ${v.y}), which lines ${v.firstI} and ${v.firstJ} already found; it is drawn once.`,
        ko: (v) =>
          `${v.i}번과 ${v.j}번 직선: ${determinant(v)}, ${fractions(v)}. 별 (${v.x}, ${v.y})입니다. ${v.firstI}번과 ${v.firstJ}번 직선에서 이미 찾았으므로 한 번만 그립니다.`,
      },
    },
    noStar: {
      line: 'star',
      text: {
        en: () => 'No pair gives a star, so there is nothing to draw. The judge promises at least one.',
        ko: () => '별이 생기는 쌍이 없어 그릴 것이 없습니다. 실제 채점에서는 별이 하나 이상 있습니다.',
      },
    },
    across: {
      line: 'across',
      variables: (v) => ({ xMin: v.xMin, xMax: v.xMax }),
      text: {
        en: (v) =>
          `With every pair tried, the smallest x of any star is xMin = ${v.xMin} and the largest is xMax = ${v.xMax}. Start both from the first star, not from 0.`,
        ko: (v) =>
          `모든 쌍을 살펴본 뒤 별의 범위를 구합니다. x의 최솟값은 xMin = ${v.xMin}, 최댓값은 xMax = ${v.xMax}입니다. 0이 아니라 첫 번째 별의 좌표에서 시작해 비교하세요.`,
      },
    },
    down: {
      line: 'down',
      variables: (v) => ({ yMin: v.yMin, yMax: v.yMax }),
      text: {
        en: (v) => `In the same way, the lowest star has yMin = ${v.yMin} and the highest has yMax = ${v.yMax}.`,
        ko: (v) => `같은 방법으로 y의 최솟값 yMin = ${v.yMin}, 최댓값 yMax = ${v.yMax}도 구합니다.`,
      },
    },
    size: {
      line: 'size',
      givesAnswer: true,
      variables: sized,
      text: {
        en: (v) =>
          `Both ends count, so add 1 to each difference: the box is ${v.xMax} − ${term(v.xMin)} + 1 = ${v.width} wide and ${v.yMax} − ${term(v.yMin)} + 1 = ${v.height} high.`,
        ko: (v) =>
          `양 끝을 모두 포함하므로 차에 1을 더합니다. 상자의 가로는 ${v.xMax} − ${term(v.xMin)} + 1 = ${v.width}칸, 세로는 ${v.yMax} − ${term(v.yMin)} + 1 = ${v.height}칸입니다.`,
      },
    },
    move: {
      line: 'col',
      variables: ({ x, y, xMin, yMax, col }) => ({ x, y, xMin, yMax, col }),
      text: {
        en: (v) =>
          `An array starts at 0, so slide the box until its top left corner is at the origin: subtract xMin from x and yMax from y. The star (${v.x}, ${v.y}) moves to (${v.col}, ${v.moved}).`,
        ko: (v) =>
          `배열은 0부터 시작하므로 상자의 왼쪽 위가 원점에 오도록 평행이동합니다. x에서 xMin을, y에서 yMax를 빼면 별 (${v.x}, ${v.y})의 새 위치는 (${v.col}, ${v.moved})입니다.`,
      },
    },
    flip: {
      line: 'row',
      variables: ({ y, yMax, row }) => ({ y, yMax, row }),
      text: {
        en: (v) =>
          `No y is above 0 now, but a row number cannot be negative. Flip the sign: row = yMax − y. That star’s row is ${v.yMax} − ${term(v.y)} = ${v.row}.`,
        ko: (v) =>
          `이제 y는 모두 0 이하인데 행 번호는 음수일 수 없습니다. 부호를 뒤집어 row = yMax − y로 씁니다. 이 별의 행은 ${v.yMax} − ${term(v.y)} = ${v.row}입니다.`,
      },
    },
    array: {
      line: 'place',
      variables: placed,
      text: {
        en: (v) =>
          `Row 0 is printed first, at the top, so the picture comes out the right way up. The star (${v.x}, ${v.y}) is board[${v.row}][${v.col}]: row first, then column. Pick another star to see its place.`,
        ko: (v) =>
          `0행을 맨 위에 출력하므로 그림은 다시 똑바로 섭니다. 별 (${v.x}, ${v.y})의 자리는 board[${v.row}][${v.col}]입니다. 행이 먼저, 열이 나중입니다. 다른 별도 골라 보세요.`,
      },
    },
    fill: {
      line: 'fill',
      givesAnswer: true,
      variables: sized,
      text: {
        en: (v) => `Make ${counted(v.height, 'row')} of ${counted(v.width, 'dot')}.`,
        ko: (v) => `${v.height}행 ${v.width}열 배열을 만들어 모두 점(.)으로 채웁니다.`,
      },
    },
    row: {
      line: 'place',
      givesAnswer: true,
      variables: (v) => ({ ...placed(v), xMin: v.xMin }),
      text: {
        en: (v) =>
          `Row ${v.row} is y = ${v.y}, and gets ${counted(v.inRow, 'star')}. ${v.inRow === '1' ? 'It' : 'The first'} has x = ${v.x}, so it goes in column ${v.x} − ${term(v.xMin)} = ${v.col}.`,
        ko: (v) =>
          `${v.row}행은 y = ${v.y}인 행이고 별이 ${grouped(v.inRow)}개 있습니다. 첫 별은 x = ${v.x}이므로 ${v.x} − ${term(v.xMin)} = ${v.col}열에 찍습니다.`,
      },
    },
    emptyRow: {
      line: 'fill',
      givesAnswer: true,
      text: {
        en: (v) => `Row ${v.row} is y = ${v.y}. No star has that y, so it keeps its dots.`,
        ko: (v) => `${v.row}행은 y = ${v.y}인 행입니다. 별이 없으므로 점만 남습니다.`,
      },
    },
    join: {
      line: 'join',
      givesAnswer: true,
      variables: sized,
      text: {
        en: (v) =>
          `With every star placed, join each row into a string. The answer is that array of ${counted(v.height, 'string')}.`,
        ko: (v) =>
          `별을 모두 찍었으면 각 행을 문자열로 이어 붙입니다. 이 문자열 ${grouped(v.height)}개의 배열이 정답입니다.`,
      },
    },
  },
};

export default walk;
