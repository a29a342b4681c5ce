// The walkthrough of the lines, in Korean.
import { grouped } from '../../../core/words.js';
import { bracketed, determinant, fractions } from './notation.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  layers: {
    grid: '격자',
    coordinates: '좌표',
    lines: '직선',
    labels: '이름표',
    crossings: '다른 교점',
    stars: '별',
    box: '상자',
    characters: '글자',
    answer: '정답',
  },
  chapters: {
    setup: '교점 공식',
    pairs: '모든 쌍',
    bounds: '상자',
    flip: '옮기고 뒤집기',
    rows: '행 채우기',
  },
  steps: {
    triple: (v) =>
      `${v.i}번 직선은 Ax + By + E = 0에서 A = ${v.A}, B = ${v.B}, E = ${v.E}입니다. C는 다른 직선에 써야 해서 문제의 C를 E로 적습니다. 두 직선의 교점이 격자점, 곧 x와 y가 모두 정수인 점이면 별을 찍습니다.`,
    formula: (v) =>
      `다른 직선을 Cx + Dy + F = 0이라 하고 연립하면, 교점은 분모가 d인 두 분수입니다. 이 계산을 ${grouped(v.pairs)}쌍 모두에 합니다.`,
    parallel: (v) =>
      `${v.i}번과 ${v.j}번 직선: ${determinant(v)}. 평행해서 만나지 않으므로 d로 나누기 전에 건너뜁니다.`,
    same: (v) =>
      `${v.i}번과 ${v.j}번 직선: ${determinant(v)}이고 두 분자도 0입니다. 같은 직선이어서 교점이 하나로 정해지지 않으므로 건너뜁니다.`,
    miss: (v) =>
      `${v.i}번과 ${v.j}번 직선: ${determinant(v)}, ${fractions(v)}. 나누어떨어지지 않으므로 교점 (${v.x}, ${v.y})에는 별을 찍지 않습니다.`,
    newStar: (v) =>
      `${v.i}번과 ${v.j}번 직선: ${determinant(v)}, ${fractions(v)}. 둘 다 나누어떨어지므로 (${v.x}, ${v.y})에 새 별을 찍습니다.`,
    oldStar: (v) =>
      `${v.i}번과 ${v.j}번 직선: ${determinant(v)}, ${fractions(v)}. 별 (${v.x}, ${v.y})입니다. ${v.firstI}번과 ${v.firstJ}번 직선에서 이미 찾았으므로 한 번만 그립니다.`,
    noStar: () => '별이 생기는 쌍이 없어 그릴 것이 없습니다. 실제 채점에서는 별이 하나 이상 있습니다.',
    across: (v) =>
      `모든 쌍을 살펴본 뒤 별의 범위를 구합니다. x의 최솟값은 xMin = ${v.xMin}, 최댓값은 xMax = ${v.xMax}입니다. 0이 아니라 첫 번째 별의 좌표에서 시작해 비교하세요.`,
    down: (v) => `같은 방법으로 y의 최솟값 yMin = ${v.yMin}, 최댓값 yMax = ${v.yMax}도 구합니다.`,
    size: (v) =>
      `양 끝을 모두 포함하므로 차에 1을 더합니다. 상자의 가로는 ${v.xMax} − ${bracketed(v.xMin)} + 1 = ${v.width}칸, 세로는 ${v.yMax} − ${bracketed(v.yMin)} + 1 = ${v.height}칸입니다.`,
    move: (v) =>
      `배열은 0부터 시작하므로 상자의 왼쪽 위가 원점에 오도록 평행이동합니다. x에서 xMin을, y에서 yMax를 빼면 별 (${v.x}, ${v.y})의 새 위치는 (${v.col}, ${v.moved})입니다.`,
    flip: (v) =>
      `이제 y는 모두 0 이하인데 행 번호는 음수일 수 없습니다. 부호를 뒤집어 row = yMax − y로 씁니다. 이 별의 행은 ${v.yMax} − ${bracketed(v.y)} = ${v.row}입니다.`,
    array: (v) =>
      `0행을 맨 위에 출력하므로 그림은 다시 똑바로 섭니다. 별 (${v.x}, ${v.y})의 자리는 board[${v.row}][${v.col}]입니다. 행이 먼저, 열이 나중입니다. 다른 별도 골라 보세요.`,
    fill: (v) => `${v.height}행 ${v.width}열 배열을 만들어 모두 점(.)으로 채웁니다.`,
    row: (v) =>
      `${v.row}행은 y = ${v.y}인 행이고 별이 ${grouped(v.inRow)}개 있습니다. 첫 별은 x = ${v.x}이므로 ${v.x} − ${bracketed(v.xMin)} = ${v.col}열에 찍습니다.`,
    emptyRow: (v) => `${v.row}행은 y = ${v.y}인 행입니다. 별이 없으므로 점만 남습니다.`,
    join: (v) =>
      `별을 모두 찍었으면 각 행을 문자열로 이어 붙입니다. 이 문자열 ${grouped(v.height)}개의 배열이 정답입니다.`,
  },
  remarks: {
    overflow: (product) => `곱 ${product}: 32비트를 넘으므로 64비트 정수로 곱하세요.`,
  },
};
