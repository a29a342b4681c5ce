import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { type LabTraits, SIGNS } from '../traits.js';

type Values<Name extends string> = Record<Name, string>;

const signed = (value: string | number) => grouped(value).replace('-', '−');
const point = ({ x, y }: Values<'x' | 'y'>) => `(${x}, ${y})`.replaceAll('-', '−');
const far = ({ axis, value }: Values<'axis' | 'value'>) => `${axis} = ${signed(value)}`;
const box = ({ width, height }: Values<'width' | 'height'>) => `${grouped(width)} × ${grouped(height)}`;
const bounds = (v: Values<'left' | 'right' | 'bottom' | 'top'>) =>
  `${signed(v.left)} ≤ x ≤ ${signed(v.right)}, ${signed(v.bottom)} ≤ y ≤ ${signed(v.top)}`;
const product = (v: Values<'left' | 'right' | 'value'>) =>
  `${signed(v.left)} × ${signed(v.right)} = ${signed(v.value)}`;

/** Solvers often take the largest coefficient's square for the limit. */
const isPastSquare = ({ value }: Values<'value'>) => Math.abs(Number(value)) > 1e10;

// "Line" alone would be taken for a line of the program.
const pair = ({ first, second }: Values<'first' | 'second'>) => `Input lines ${first} and ${second}`;
const pairKo = ({ first, second }: Values<'first' | 'second'>) => `${first}번과 ${second}번 직선`;

/** As the picture labels it: 2x − y + 4 = 0. */
function equation(row: number[]): string {
  const terms = row.map((size, at) => (size ? `${size < 0 ? '−' : '+'} ${Math.abs(size)}${'xy'[at] ?? ''} ` : ''));
  return `${terms.join('')}= 0`.replace(/ 1(?=[xy])/g, ' ').replace(/^\+ |(?<=^−) /, '');
}

const traits: LabTraits<Declared['lines']['trait'], Declared['lines']['summary']> = {
  traits: {
    'product-past-32-bits': {
      en: (v) => `${pair(v)} need the product ${product(v)}, which does not fit an int.`,
      ko: (v) => `${pairKo(v)}의 계수를 곱한 값이 int 범위를 넘습니다: ${product(v)}`,
    },
    'product-past-24-bits': {
      en: (v) => `${pair(v)} need the product ${product(v)}: past 2^24, where a 32-bit float stops being exact.`,
      ko: (v) => `${pairKo(v)}의 계수를 곱한 값이 float가 정확한 범위인 2^24을 넘습니다: ${product(v)}`,
    },
    'star-past-32-bits': {
      en: (v) =>
        `The star at ${far(v)} does not fit an int.${isPastSquare(v) ? ' It is even beyond 10^10: stars reach 2 × 10^10.' : ''}`,
      ko: (v) =>
        `${far(v)}에 있는 별은 int 범위를 넘습니다.${isPastSquare(v) ? ' 10^10보다도 멉니다. 별의 좌표는 2 × 10^10까지 커집니다.' : ''}`,
    },
    'star-past-100000': {
      en: (v) =>
        `The star at ${far(v)} lies beyond ±100,000, which limits only the coefficients: stars reach 2 × 10^10.`,
      ko: (v) =>
        `${far(v)}에 있는 별은 ±100,000 밖에 있습니다. 이 범위는 계수의 한도일 뿐이고, 별의 좌표는 2 × 10^10까지 커집니다.`,
    },
    'far-star': {
      en: (v) => `The star at ${far(v)} is far from the origin. The box is limited in size, but not in place.`,
      ko: (v) => `${far(v)}에 있는 별은 원점에서 멉니다. 상자는 크기만 제한되고 위치는 제한되지 않습니다.`,
    },
    'many-crossings': {
      en: ({ count }) => `${grouped(count)} pairs of lines meet on the lattice.`,
      ko: ({ count }) => `격자점에서 만나는 직선이 ${grouped(count)}쌍이나 됩니다.`,
    },
    'many-stars': {
      en: ({ count }) => `There are ${grouped(count)} different stars.`,
      ko: ({ count }) => `서로 다른 별이 ${grouped(count)}개나 됩니다.`,
    },
    'many-lines': {
      en: ({ count }) => `There are ${grouped(count)} lines.`,
      ko: ({ count }) => `직선이 ${grouped(count)}개나 됩니다.`,
    },
    'parallel-pair': {
      en: (v) => `${pair(v)} are parallel, so their AD − BC is 0.`,
      ko: (v) => `${pairKo(v)}이 평행해서 AD − BC가 0입니다.`,
    },
    'vertical-line': {
      en: ({ line }) => `Input line ${line} is vertical: its B is 0.`,
      ko: ({ line }) => `${line}번 직선은 B가 0인 세로선입니다.`,
    },
    'horizontal-line': {
      en: ({ line }) => `Input line ${line} is horizontal: its A is 0.`,
      ko: ({ line }) => `${line}번 직선은 A가 0인 가로선입니다.`,
    },
    'off-lattice-crossing': {
      en: (v) => `${pair(v)} cross at ${point(v)}, which is no lattice point.`,
      ko: (v) => `${pairKo(v)}은 격자점이 아닌 ${point(v)}에서 만납니다.`,
    },
    'near-miss': {
      en: (v) => `${pair(v)} cross at ${point(v)}, within 0.001 of a lattice point but not on it.`,
      ko: (v) => `${pairKo(v)}은 ${point(v)}에서 만납니다. 격자점과의 차이가 0.001 이하이지만 격자점은 아닙니다.`,
    },
    'repeated-star': {
      en: (v) => `Three or more lines pass through ${point(v)}, so that star is found more than once.`,
      ko: (v) => `직선 세 개 이상이 ${point(v)}에서 만나 같은 별이 여러 번 나옵니다.`,
    },
    'equal-a': {
      en: (v) => `${pair(v)} have the same A, yet are not parallel: they make the star ${point(v)}.`,
      ko: (v) => `${pairKo(v)}은 A가 같지만 평행하지 않아서 ${point(v)}에 별을 만듭니다.`,
    },
    'equal-b': {
      en: (v) => `${pair(v)} have the same B, yet are not parallel: they make the star ${point(v)}.`,
      ko: (v) => `${pairKo(v)}은 B가 같지만 평행하지 않아서 ${point(v)}에 별을 만듭니다.`,
    },
    'negative-determinant': {
      en: (v) => `${pair(v)} make a star, and their AD − BC is negative: ${signed(v.d)}.`,
      ko: (v) => `별을 만드는 ${pairKo(v)}의 AD − BC가 음수입니다: ${signed(v.d)}`,
    },
    'star-on-axis': {
      en: (v) => `The star ${point(v)} has a coordinate of 0.`,
      ko: (v) => `${point(v)}에 있는 별은 좌표에 0이 있습니다.`,
    },
    'negative-star': {
      en: (v) => `The star ${point(v)} has a negative coordinate.`,
      ko: (v) => `${point(v)}에 있는 별은 좌표에 음수가 있습니다.`,
    },
    'origin-outside-box': {
      en: (v) => `The origin is outside the stars' box: ${bounds(v)}.`,
      ko: (v) => `원점이 별들의 상자 밖에 있습니다: ${bounds(v)}`,
    },
    'box-off-centre': {
      en: (v) => `The stars' box is not centred on the origin, as the first sample's is: ${bounds(v)}.`,
      ko: (v) => `첫 번째 예제와 달리 별들의 상자의 중심이 원점이 아닙니다: ${bounds(v)}`,
    },
    'large-box': {
      en: (v) => `The answer is large: ${box(v)}.`,
      ko: (v) => `답이 큽니다: ${box(v)}`,
    },
    'top-unlike-bottom': {
      en: (v) => `The ${box(v)} answer looks different upside down.`,
      ko: (v) => `${box(v)} 크기의 답이 위아래 대칭이 아닙니다.`,
    },
    'left-unlike-right': {
      en: (v) => `The ${box(v)} answer looks different in a mirror.`,
      ko: (v) => `${box(v)} 크기의 답이 좌우 대칭이 아닙니다.`,
    },
    'oblong-box': {
      en: (v) => `The answer is not square: it is ${grouped(v.width)} wide and ${grouped(v.height)} high.`,
      ko: (v) => `답이 정사각형이 아닙니다. 가로는 ${grouped(v.width)}, 세로는 ${grouped(v.height)}입니다.`,
    },
    'wide-box': {
      en: (v) => `The answer is wider (${grouped(v.width)}) than it is high (${grouped(v.height)}).`,
      ko: (v) => `답의 가로(${grouped(v.width)})가 세로(${grouped(v.height)})보다 깁니다.`,
    },
    'tall-box': {
      en: (v) => `The answer is higher (${grouped(v.height)}) than it is wide (${grouped(v.width)}).`,
      ko: (v) => `답의 세로(${grouped(v.height)})가 가로(${grouped(v.width)})보다 깁니다.`,
    },
    'single-star': {
      en: () => 'There is only one star, so it is the least and the greatest at once.',
      ko: () => '별이 하나뿐이어서 그 좌표가 최솟값이자 최댓값입니다.',
    },
    'several-stars': {
      en: ({ stars }) => `There is more than one star: there are ${grouped(stars)}.`,
      ko: ({ stars }) => `별이 하나가 아니라 ${grouped(stars)}개입니다.`,
    },
    'several-rows': {
      en: ({ height }) => `The answer has more than one row: it has ${grouped(height)}.`,
      ko: ({ height }) => `답의 행이 하나가 아니라 ${grouped(height)}개입니다.`,
    },
    'several-columns': {
      en: ({ width }) => `The answer has more than one column: it has ${grouped(width)}.`,
      ko: ({ width }) => `답의 열이 하나가 아니라 ${grouped(width)}개입니다.`,
    },
  },
  isWrittenFor: (source) =>
    /\bsolution\b[^)\n]*(?:\blines?\b|\[\]\[\]|vector<vector)/.test(source) && !SIGNS.readsInput.test(source),
  work: ['many-crossings', 'many-stars', 'many-lines', 'large-box'],
  commonplace: [
    'several-stars',
    'several-rows',
    'several-columns',
    'top-unlike-bottom',
    'left-unlike-right',
    'oblong-box',
    'box-off-centre',
  ],
  summaries: {
    'through-one-point': {
      en: ({ count }) => `${grouped(count)} lines through one point`,
      ko: ({ count }) => `한 점을 지나는 직선 ${grouped(count)}개`,
    },
    lines: {
      en: (v) => `${grouped(v.count)} lines that make ${counted(v.stars, 'star')} in a box of ${box(v)}`,
      ko: (v) => `${box(v)} 상자에 별 ${grouped(v.stars)}개를 만드는 직선 ${grouped(v.count)}개`,
    },
  },
  row: { en: equation, ko: equation },
  rows: { en: (count) => counted(count, 'line'), ko: (count) => `직선 ${grouped(count)}개` },
};

export default traits;
