// The walkthrough of the lines, in Korean.
import { grouped } from '../../../core/words.js';
import { difference, divided, GENERAL_LINE, span } from './notation.js';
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
    plane: '평면 전체를 글자로',
    answer: '정답',
  },
  chapters: {
    goal: '목표',
    setup: '교점 구하기',
    pairs: '모든 쌍 검사',
    bounds: '상자 재기',
    flip: '옮기고 뒤집기',
    rows: '배열 채우기',
  },
  steps: {
    lattice: () =>
      'x와 y가 모두 정수인 점을 **격자점**이라고 합니다. 두 직선이 격자점에서 만나면 별을 찍고, 다른 곳에서 만나면 찍지 않습니다.',
    plan: () =>
      '정답은 별을 모두 담는 가장 작은 상자를 별(`*`)과 점(`.`)으로 적은 것입니다. 할 일은 셋입니다. 별을 찾고, 상자를 재고, 상자를 채웁니다.',
    triple: (v) =>
      `직선 ${GENERAL_LINE}은 수 세 개로 정해집니다. ${v.i}번 직선은 A = ${v.A}, B = ${v.B}, E = ${v.E}입니다. (C는 다음 직선에 쓰려고 문제의 C를 E로 적었습니다.)`,
    formula: () =>
      'AD − BC를 **d**라 하고 양변을 d로 나눕니다. y도 같은 방법으로 구합니다. AD 같은 곱은 100억까지 커지므로 64비트 정수를 쓰세요.',
    parallel: (v) =>
      `${v.i}번과 ${v.j}번 직선은 d = 0입니다. 평행해서 만나지 않는다는 뜻입니다. 0으로는 나눌 수 없으니 건너뜁니다.`,
    same: (v) => `${v.i}번과 ${v.j}번은 같은 직선입니다. d = 0이고 교점이 하나로 정해지지 않으므로 건너뜁니다.`,
    miss: (v) => `${v.i}번과 ${v.j}번 직선은 (${v.x}, ${v.y})에서 만납니다. 나머지가 생기므로 별이 아닙니다.`,
    newStar: (v) => `${v.i}번과 ${v.j}번 직선은 (${v.x}, ${v.y})에서 만납니다. 둘 다 d로 나누어떨어지므로 별입니다.`,
    oldStar: (v) =>
      `${v.i}번과 ${v.j}번 직선은 별 (${v.x}, ${v.y})에서 만납니다. ${v.firstI}번과 ${v.firstJ}번 직선에서 이미 찾은 별이어서 그림은 그대로입니다.`,
    noStar: () => '격자점에서 만나는 직선이 없어 그릴 것이 없습니다. 실제 채점에서는 별이 항상 하나 이상 있습니다.',
    across: (v) =>
      `이제 상자의 끝을 찾습니다. 가장 왼쪽 별의 x가 \`xMin\` = ${v.xMin}, 가장 오른쪽이 \`xMax\` = ${v.xMax}입니다. 반복문으로 찾을 때는 0이 아니라 첫 별의 x에서 시작하세요.`,
    down: (v) => `y도 똑같이 합니다. 가장 아래 별의 y가 \`yMin\` = ${v.yMin}, 가장 위가 \`yMax\` = ${v.yMax}입니다.`,
    size: (v) =>
      `양 끝을 모두 세므로 차에 1을 더합니다. 열은 ${span(v.xMin, v.xMax)} = ${grouped(v.width)}개, 행은 ${span(v.yMin, v.yMax)} = ${grouped(v.height)}개입니다.`,
    move: (v) =>
      `배열은 0부터 세므로 상자의 왼쪽 위를 (0, 0)에 맞춥니다. 별 (${v.x}, ${v.y})의 새 위치는 (${v.col}, ${v.moved})입니다. 새 x가 곧 열입니다: \`col = x - xMin\``,
    flip: (v) =>
      `아래로 갈수록 y는 줄지만 행 번호는 늘어납니다. 그래서 ${v.moved}의 부호를 뒤집어 ${v.row}행이 됩니다. 원래 y로 쓰면 \`row = yMax - y\`, 곧 ${difference(v.yMax, v.y, v.row)}입니다.`,
    array: (v) =>
      `0행을 맨 위에 출력하므로 그림은 다시 똑바로 섭니다. 별 (${v.x}, ${v.y})의 자리는 \`board[${v.row}][${v.col}]\`입니다. 행이 먼저, 열이 나중입니다.`,
    fill: (v) =>
      `행 ${grouped(v.height)}개, 열 ${grouped(v.width)}개인 배열을 만들어 모든 칸을 점으로 채웁니다. 이제 별이 있는 칸만 바꾸면 됩니다.`,
    row: (v) =>
      `${v.row}행에는 y = ${v.y}인 별 ${grouped(v.inRow)}개가 들어갑니다. ${v.inRow === '1' ? '이' : '첫'} 별은 x = ${v.x}이므로 \`xMin\`을 빼서 ${difference(v.x, v.xMin, v.col)}열에 찍습니다.`,
    emptyRow: (v) => `y = ${v.y}인 별은 없으므로 ${v.row}행에는 점만 남습니다.`,
    join: (v) =>
      `별을 모두 찍었습니다. 행마다 글자를 이어 문자열로 만듭니다. 이 문자열 ${grouped(v.height)}개를 담은 배열이 정답입니다.`,
  },
  skippedBefore: { row: (count) => `별이 없는 행 ${count}개를 건너뛰었습니다.` },
  questions: {
    isStar: (v) =>
      `${v.i}번과 ${v.j}번 직선의 교점은 x = ${divided(v.xTop, v.d)}, y = ${divided(v.yTop, v.d)}입니다. 별일까요?`,
    star: '별입니다',
    noStar: '별이 아닙니다',
    noDivisor: (v) => `${v.i}번과 ${v.j}번 직선은 d = 0입니다. 프로그램은 어떻게 해야 할까요?`,
    divide: 'd로 나누기',
    skip: '건너뛰기',
    width: (v) => `별은 x = ${v.xMin}부터 x = ${v.xMax}까지 있습니다. 상자에는 열이 몇 개 필요할까요?`,
    row: (v) => `맨 위가 0행입니다. y = ${v.moved}에 온 이 별은 몇 행일까요?`,
    column: (v) => `0행에는 x = ${v.x}인 별이 있고, \`xMin\` = ${v.xMin}입니다. 이 별은 몇 열에 들어갈까요?`,
  },
  remarks: {
    pickStar: '다른 별도 눌러 보세요.',
    everyPair: '모든 직선 쌍을 이렇게 검사합니다.',
    skipParallel: 'd = 0인 쌍은 평행하므로 건너뜁니다.',
    elimination: {
      both: '다른 직선은 C, D, F로 적습니다. 교점의 x와 y는 두 식을 모두 만족합니다. 이 x와 y를 구해 봅시다.',
      withoutY: '첫 식에 D를, 둘째 식에 B를 곱하면 둘 다 BDy가 생깁니다. 두 식을 빼면 x만 남습니다.',
    },
    overflow: (product) => `${product}: 32비트를 넘는 곱입니다.`,
  },
};
