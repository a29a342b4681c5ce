// What the judge says about the lines, in Korean. ../lab.ts says what each group is for.
import { grouped } from '../../../core/words.js';
import { minus, signed } from '../../numbers.js';
import { bounds, box, equation, far, isPastSquare, point, product, type Values } from './notation.js';
import type { en } from './words.en.js';

const pair = ({ first, second }: Values<'first' | 'second'>) => `${first}번과 ${second}번 직선`;

export const ko: typeof en = {
  task: '각 직선은 [A, B, C]입니다. 그림의 행들을 반환하세요.',
  slow: '직선의 쌍을 한 번씩만 보고, 목록을 뒤지는 대신 배열에 별을 바로 찍으면 빨라집니다.',
  nextStep: () => '이 입력에서 찾은 별과 최솟값, 최댓값을 출력해 그림과 비교해 보세요',
  causes: {
    'int32-overflow':
      '값이 int 범위를 넘었습니다(오버플로). 곱하거나 더하기 전에 Java는 long, C와 C++는 long long으로 바꾸고, 결과도 그 타입의 변수에 담으세요.',
    'flipped-y':
      '위아래가 뒤집혔습니다. 행은 아래로 갈수록 커지므로 행 = yMax − y로 계산하세요. 이미 그렇다면 y의 부호를 확인하세요.',
    'mirrored-x':
      '좌우가 뒤집혔습니다. 뒤집는 것은 y뿐이므로 열 = x − xMin으로 계산하세요. 이미 그렇다면 x의 부호를 확인하세요.',
    transposed: '행과 열이 바뀌었습니다. 첫 번째 인덱스는 y에서 구합니다: board[yMax − y][x − xMin].',
    'box-includes-origin': [
      '그림이 (0, 0)까지 늘어났습니다. x와 y의 최솟값과 최댓값을 0이 아니라 첫 번째 별의 좌표에서 시작하세요.',
      '그림이 왼쪽으로 x = 0까지, 또는 아래로 y = 0까지 늘어났습니다. x와 y의 최솟값을 0이 아니라 첫 번째 별의 좌표에서 시작하세요.',
      '그림이 오른쪽으로 x = 0까지, 또는 위로 y = 0까지 늘어났습니다. x와 y의 최댓값을 0이 아니라 첫 번째 별의 좌표에서 시작하세요.',
    ],
    'non-integer-kept': '정수가 아닌 교점까지 별로 찍었습니다. 나누기 전에 두 나머지가 모두 0인지 확인하세요.',
  },
  why: {
    box: (v) =>
      minus(
        `별의 x는 ${v.xMin}부터 ${v.xMax}까지, y는 ${v.yMin}부터 ${v.yMax}까지이므로 정답은 가로 ${grouped(v.width)}칸, 세로 ${grouped(v.height)}칸입니다.`,
      ),
    noStar: () => '격자점에서 만나는 직선이 없으므로 정답은 비어 있습니다.',
    missing: (v) => `빠진 별 ${point(v)}: ${v.i}번과 ${v.j}번 직선의 교점입니다.`,
    nearMiss: (v) =>
      `잘못 찍은 별 ${point(v)}: 교점이 아닙니다. 가까이에 있는 ${v.i}번과 ${v.j}번 직선의 교점 좌표는 ${minus(v.crossing)}이며, 격자점이 아닙니다.`,
    oneLine: (v) => `잘못 찍은 별 ${point(v)}: ${v.i}번 직선 위에 있지만 그 점에서 교차하는 다른 직선이 없습니다.`,
    noLine: (v) => `잘못 찍은 별 ${point(v)}: 이 점을 지나는 직선이 없습니다.`,
  },
  crashes: {
    divisionByZero:
      'd가 0인 쌍은 나누기 전에 건너뛰는지, B로 나누지는 않는지 확인하세요. 세로 직선에서는 B가 0입니다. 오버플로 때문에 d가 0이 되기도 합니다.',
    outOfBounds:
      '최솟값과 최댓값을 확인하세요. 별은 10^10보다 멀리 있을 수 있으므로 첫 번째 별에서 시작하고 64비트로 두세요. 인덱스는 row = yMax − y, col = x − xMin입니다.',
    stackOverflow: '모든 점을 Math.min에 펼쳐 넣었다면 반복문으로 바꾸세요. 점은 50만 개가 될 수 있습니다.',
    timeOut: '각 쌍을 한 번만 보는지, 칸마다 별을 찾는 대신 배열에 별을 직접 찍는지 확인하세요.',
  },
  tricky: {
    largeProducts: '곱이 32비트를 넘습니다. 가장 흔한 실수인 오버플로를 찾습니다.',
    lopsided: '답이 대칭이 아니어서 위아래나 좌우가 뒤집힌 경우가 드러납니다.',
    awayFromOrigin: '별이 원점에서 떨어져 있습니다. 최솟값을 0에서 시작한 경우를 찾습니다.',
    farStar:
      '별의 좌표가 (−200000, 19999900000)입니다. 최솟값과 최댓값의 초깃값이 작거나 좌표를 32비트에 담은 경우를 찾습니다.',
    axes: '세로선과 가로선입니다. A나 B로 나누는 경우를 찾습니다.',
    parallel: '평행한 직선이 있고 답이 가로로 깁니다. 분모 0으로 나누거나 행과 열을 바꾼 경우를 찾습니다.',
    negativeStar:
      '별의 좌표가 음수이고 x = 1/2인 교점이 있습니다. 최댓값을 0에서 시작하거나 나머지를 확인하지 않은 경우를 찾습니다.',
    oneStarManyTimes:
      '직선 1,000개가 한 점에서 만나 같은 별이 499,500번 나옵니다. 목록을 매번 뒤지거나 Math.min에 펼쳐 넣는 경우를 찾습니다.',
    manyStars: '서로 다른 별이 250,000개입니다. 칸마다 또는 별마다 목록을 뒤지는 경우를 찾습니다.',
  },
  traits: {
    'product-past-32-bits': (v) => `${pair(v)}의 계수를 곱한 값이 int 범위를 넘습니다: ${product(v)}`,
    'product-past-24-bits': (v) => `${pair(v)}의 계수를 곱한 값이 float가 정확한 범위인 2^24을 넘습니다: ${product(v)}`,
    'star-past-32-bits': (v) =>
      `${far(v)}에 있는 별은 int 범위를 넘습니다.${isPastSquare(v) ? ' 10^10보다도 멉니다. 별의 좌표는 2 × 10^10까지 커집니다.' : ''}`,
    'star-past-100000': (v) =>
      `${far(v)}에 있는 별은 ±100,000 밖에 있습니다. 이 범위는 계수의 한도일 뿐이고, 별의 좌표는 2 × 10^10까지 커집니다.`,
    'far-star': (v) =>
      `${far(v)}에 있는 별은 원점에서 멉니다. 상자는 크기만 제한되고, 별의 좌표는 2 × 10^10까지 나옵니다.`,
    'many-crossings': ({ count }) => `격자점에서 만나는 직선이 ${grouped(count)}쌍이나 됩니다.`,
    'many-stars': ({ count }) => `서로 다른 별이 ${grouped(count)}개나 됩니다.`,
    'many-lines': ({ count }) => `직선이 ${grouped(count)}개나 됩니다.`,
    'parallel-pair': (v) => `${pair(v)}이 평행해서 AD − BC가 0입니다.`,
    'vertical-line': ({ line }) => `${line}번 직선은 B가 0인 세로선입니다.`,
    'horizontal-line': ({ line }) => `${line}번 직선은 A가 0인 가로선입니다.`,
    'off-lattice-crossing': (v) => `${pair(v)}은 격자점이 아닌 ${point(v)}에서 만납니다.`,
    'near-miss': (v) => `${pair(v)}은 ${point(v)}에서 만납니다. 격자점과의 차이가 0.001 이하이지만 격자점은 아닙니다.`,
    'repeated-star': (v) => `직선 세 개 이상이 ${point(v)}에서 만나 같은 별이 여러 번 나옵니다.`,
    'equal-a': (v) => `${pair(v)}은 A가 같지만 평행하지 않아서 ${point(v)}에 별을 만듭니다.`,
    'equal-b': (v) => `${pair(v)}은 B가 같지만 평행하지 않아서 ${point(v)}에 별을 만듭니다.`,
    'negative-determinant': (v) => `별을 만드는 ${pair(v)}의 AD − BC가 음수입니다: ${signed(v.d)}`,
    'star-on-axis': (v) => `${point(v)}에 있는 별은 좌표에 0이 있습니다.`,
    'negative-star': (v) => `${point(v)}에 있는 별은 좌표에 음수가 있습니다.`,
    'origin-outside-box': (v) => `원점이 별들의 상자 밖에 있습니다: ${bounds(v)}`,
    'box-off-centre': (v) => `첫 번째 예제와 달리 별들의 상자의 중심이 원점이 아닙니다: ${bounds(v)}`,
    'large-box': (v) => `답이 큽니다: ${box(v)}`,
    'top-unlike-bottom': (v) => `${box(v)} 크기의 답이 위아래 대칭이 아닙니다.`,
    'left-unlike-right': (v) => `${box(v)} 크기의 답이 좌우 대칭이 아닙니다.`,
    'oblong-box': (v) => `답이 정사각형이 아닙니다. 가로는 ${grouped(v.width)}, 세로는 ${grouped(v.height)}입니다.`,
    'wide-box': (v) => `답의 가로(${grouped(v.width)})가 세로(${grouped(v.height)})보다 깁니다.`,
    'tall-box': (v) => `답의 세로(${grouped(v.height)})가 가로(${grouped(v.width)})보다 깁니다.`,
    'single-star': () => '별이 하나뿐이어서 그 좌표가 최솟값이자 최댓값입니다.',
    'several-stars': ({ stars }) => `별이 하나가 아니라 ${grouped(stars)}개입니다.`,
    'several-rows': ({ height }) => `답의 행이 하나가 아니라 ${grouped(height)}개입니다.`,
    'several-columns': ({ width }) => `답의 열이 하나가 아니라 ${grouped(width)}개입니다.`,
  },
  summaries: {
    'through-one-point': ({ count }) => `한 점을 지나는 직선 ${grouped(count)}개`,
    lines: (v) => `${box(v)} 상자에 별 ${grouped(v.stars)}개를 만드는 직선 ${grouped(v.count)}개`,
  },
  row: equation,
  rows: (count) => `직선 ${grouped(count)}개`,
};
