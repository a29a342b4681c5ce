import { grouped } from '../../../core/words.js';
import type { CausesOf } from '../checking.js';

const minus = (text: string) => text.replaceAll('-', '−');
const at = (v: Record<'x' | 'y', string>) => minus(`(${v.x}, ${v.y})`);

const causes: CausesOf<'lines'> = {
  causes: {
    'int32-overflow': {
      en: 'A value overflowed 32 bits. Make the numbers 64-bit (long long in C and C++, long in Java) before you multiply or add them, not after.',
      ko: '32비트 오버플로입니다. 계산한 뒤가 아니라 곱하거나 더하기 전에 64비트 정수(C와 C++는 long long, Java는 long)로 바꾸세요.',
      step: 'setup.2',
      needs: /-32-bits$/,
    },
    'flipped-y': {
      en: 'The picture is upside down. Rows count downward, so use row = yMax − y; if you do, check the sign of y.',
      ko: '위아래가 뒤집혔습니다. 행은 아래로 갈수록 커지므로 행 = yMax − y로 계산하세요. 이미 그렇다면 y의 부호를 확인하세요.',
      step: 'flip.2',
    },
    'mirrored-x': {
      en: 'The picture is mirrored. Only y is flipped: use column = x − xMin; if you do, check the sign of x.',
      ko: '좌우가 뒤집혔습니다. 뒤집는 것은 y뿐이므로 열 = x − xMin으로 계산하세요. 이미 그렇다면 x의 부호를 확인하세요.',
      step: 'flip.1',
    },
    transposed: {
      en: 'Rows and columns are swapped. The first index comes from y: board[yMax − y][x − xMin].',
      ko: '행과 열이 바뀌었습니다. 첫 번째 인덱스는 y에서 구합니다: board[yMax − y][x − xMin].',
      step: 'flip.3',
    },
    'box-includes-origin': {
      en: 'The box stretches to the origin, as it does when the bounds start at 0. Start them at the first star.',
      ko: '상자가 원점까지 늘어났습니다. 최솟값이나 최댓값을 0에서 시작하면 이렇게 됩니다. 첫 번째 별의 좌표에서 시작하세요.',
      step: 'bounds.1',
    },
    'non-integer-kept': {
      en: 'Crossings off the lattice were rounded into stars. Test that both remainders are 0 before you divide.',
      ko: '정수가 아닌 교점까지 별로 찍었습니다. 나누기 전에 두 나머지가 모두 0인지 확인하세요.',
      step: 'setup.2',
    },
  },
  why: {
    box: {
      en: (v) =>
        minus(
          `The stars run from x = ${v.xMin} to ${v.xMax} and from y = ${v.yMin} to ${v.yMax}, so the answer is ${grouped(v.width)} wide and ${grouped(v.height)} high.`,
        ),
      ko: (v) =>
        minus(
          `별의 x는 ${v.xMin}부터 ${v.xMax}까지, y는 ${v.yMin}부터 ${v.yMax}까지이므로 정답은 가로 ${grouped(v.width)}칸, 세로 ${grouped(v.height)}칸입니다.`,
        ),
    },
    noStar: {
      en: () => 'No two lines cross at a lattice point, so the answer is empty.',
      ko: () => '격자점에서 만나는 직선이 없으므로 정답은 비어 있습니다.',
    },
    missing: {
      en: (v) => `The missing star ${at(v)} is where lines ${v.i} and ${v.j} cross.`,
      ko: (v) => `빠진 별 ${at(v)}: ${v.i}번과 ${v.j}번 직선의 교점입니다.`,
    },
    nearMiss: {
      en: (v) =>
        `The extra star ${at(v)} is no crossing. Lines ${v.i} and ${v.j} cross close by, at ${minus(v.crossing)}, which is off the lattice.`,
      ko: (v) =>
        `잘못 찍은 별 ${at(v)}: 교점이 아닙니다. 가까이에 있는 ${v.i}번과 ${v.j}번 직선의 교점 좌표는 ${minus(v.crossing)}이며, 격자점이 아닙니다.`,
    },
    oneLine: {
      en: (v) => `The extra star ${at(v)} is on line ${v.i}, but no other line crosses it there.`,
      ko: (v) => `잘못 찍은 별 ${at(v)}: ${v.i}번 직선 위에 있지만 그 점에서 교차하는 다른 직선이 없습니다.`,
    },
    noLine: {
      en: (v) => `The extra star ${at(v)} is on none of the lines.`,
      ko: (v) => `잘못 찍은 별 ${at(v)}: 이 점을 지나는 직선이 없습니다.`,
    },
  },
  crashes: [
    {
      sign: /zero|floating point/i,
      en: 'Check that you skip a pair whose d is 0 before you divide, and never divide by B: it is 0 for a vertical line. An overflow can also make d look like 0.',
      ko: 'd가 0인 쌍은 나누기 전에 건너뛰는지, B로 나누지는 않는지 확인하세요. 세로 직선에서는 B가 0입니다. 오버플로 때문에 d가 0이 되기도 합니다.',
    },
    {
      sign: /index|bounds|segmentation|memory|array (size|length)/i,
      en: 'Check the bounds: start them at the first star and keep them in 64 bits, since a star can lie past 10^10. Index by row = yMax − y and col = x − xMin.',
      ko: '최솟값과 최댓값을 확인하세요. 별은 10^10보다 멀리 있을 수 있으므로 첫 번째 별에서 시작하고 64비트로 두세요. 인덱스는 row = yMax − y, col = x − xMin입니다.',
    },
    {
      sign: /stack size/i,
      en: 'If you spread every point into Math.min, keep the bounds in a loop instead: there can be half a million.',
      ko: '모든 점을 Math.min에 펼쳐 넣었다면 반복문으로 바꾸세요. 점은 50만 개가 될 수 있습니다.',
    },
    {
      sign: /시간|timed? ?out/i,
      en: 'Check that you visit each pair once, and place the stars in the board instead of searching for each cell.',
      ko: '각 쌍을 한 번만 보는지, 칸마다 별을 찾는 대신 배열에 별을 직접 찍는지 확인하세요.',
    },
  ],
  printing: 'rows.1',
  tellsApart: '[[65536,0,-65536],[0,65536,65536],[1,-1,-5],[1,0,-2],[2,0,-7]]',
};

export default causes;
