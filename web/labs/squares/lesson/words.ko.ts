// The walkthrough of the squares, in Korean.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { mirrored } from './notation.js';
import type { en } from './words.en.js';

type Steps = Declared['squares']['step'];

const placesOfSize = (v: Steps['size']) =>
  `한 변이 ${v.L}칸이면 왼쪽 아래 꼭짓점을 가로 N − ${v.L} = ${v.across}곳, 세로 M − ${v.L} = ${v.down}곳에 둘 수 있습니다. 자리는 ${v.across} × ${v.down} = ${grouped(v.places)}곳입니다.`;

const _parity = (v: { parity: string }) => ['홀수', '짝수', '정수'][Number(v.parity)];

export const ko: typeof en = {
  layers: {
    grid: '격자',
    squares: '정사각형',
    box: '상자',
    labels: '이름표',
    coordinates: '좌표',
    chart: '그래프',
    matrix: '(a, b) 행렬',
    answer: '정답',
  },
  chapters: {
    points: '칸과 점',
    upright: '축에 평행한 것',
    tilted: '기울어진 것',
    matrix: '(a, b) 표',
    mirror: '거울상',
    sums: '합',
    formula: '공식',
  },
  steps: {
    points: (v) =>
      `입력은 칸의 개수이지만 꼭짓점은 점 위에 놓이고, 점은 칸보다 하나 많습니다. m × n = ${v.m} × ${v.n}칸 격자의 점은 가로 N = m + 1 = ${v.N}개, 세로 M = n + 1 = ${v.M}개입니다.`,
    goal: (v) =>
      `먼저 축에 평행한 정사각형을 셉니다. 한 변이 L이면 넓이가 L²이므로 L이 1, 3, 5, …일 때만 홀수입니다. 들어갈 수 있는 크기는 N과 M 중 작은 쪽을 2로 나눈 몫인 K = ${v.K}가지입니다.`,
    size: placesOfSize,
    onlySize: placesOfSize,
    slide: (v) =>
      `한 변이 ${v.L}칸인 정사각형을 (${v.x}, ${v.y}) 위치로 옮깁니다. ${grouped(v.place)}번째 자리이며, 자리마다 하나씩 셉니다.`,
    noRoom: (v) =>
      `기울어진 정사각형도 세어야 하지만, 넓이가 홀수인 것은 가장 작아도 3 × 3칸이 필요해서 ${v.m} × ${v.n}칸 격자에는 없습니다. 더 큰 격자로 바꿔 보세요.`,
    tilted: (v) =>
      `정사각형은 기울어질 수도 있습니다. 이 정사각형의 한 변은 가로로 a = ${v.a}칸, 세로로 b = ${v.b}칸 가므로, 한 변이 L = a + b = ${v.L}칸인 상자에 꼭 맞습니다.`,
    area: (v) =>
      `넓이는 상자에서 두 변이 a, b인 직각삼각형 네 개를 뺀 L² − 2ab, 곧 a² + b² = ${grouped(v.area)}입니다.`,
    parity: (v) =>
      `2ab는 언제나 짝수이므로 넓이 L² − 2ab는 L이 홀수일 때만 홀수입니다(여기서는 L = ${v.L}). 즉 a와 b 가운데 하나는 홀수, 하나는 짝수여야 합니다.`,
    matrix: (v) =>
      `홀수 a를 세로로, 짝수 b를 가로로 놓고 칸마다 L = a + b를 적은 표를 만듭니다. 들어갈 수 있는 상자 크기는 3부터 J = ${v.J}가지입니다. 표의 칸을 고르면 그 정사각형이 보입니다.`,
    diagonal: (v) =>
      `L이 같은 칸은 한 대각선에 놓입니다. i = ${v.i}인 대각선은 L = 2i + 1 = ${v.L}이고 (a, b) 쌍이 ${grouped(v.i)}개 있으며, 모두 이 상자 하나에 들어갑니다.`,
    mirror: (v) =>
      `표에는 a가 홀수인 것만 있습니다. a와 b를 맞바꾸면 거울상인 다른 정사각형이 나옵니다. 그래서 한 변이 ${v.L}칸인 상자 속에는 ${v.i}개(i)가 아니라 ${mirrored(v)}개(2i)가 있습니다.`,
    wholeBox: (v) =>
      `이 상자에는 이미 센 축에 평행한 정사각형 말고도 기울어진 것이 ${mirrored(v)}개 있습니다. 상자를 놓을 자리는 앞에서와 같이 (N − ${v.L})(M − ${v.L}) = ${grouped(v.places)}곳입니다.`,
    uprightSum: () => '이제 모두 더합니다. 축에 평행한 i번째 크기는 한 변이 2i − 1이고, 놓을 자리마다 하나씩 셉니다.',
    tiltedSum: (v) =>
      v.J === '0'
        ? '한 변이 3칸 이상인 상자가 들어가지 않으므로(J = 0) 기울어진 정사각형의 합에는 더할 항이 없습니다.'
        : 'i번째 상자는 한 변이 2i + 1이고, 놓을 자리마다 기울어진 정사각형이 2i개씩 있습니다.',
    uprightFormula: (v) =>
      `격자 50,000개마다 반복문을 돌면 너무 느립니다. 첫 번째 합을 전개하고 Σi = K(K+1)/2, Σi² = K(K+1)(2K+1)/6을 씁니다(K = ${v.K}).`,
    sign: () =>
      '가운데 항의 부호는 빼기입니다. 널리 알려진 풀이 글에는 더하기로 적혀 있는데, 그대로 쓰면 이렇게 틀립니다.',
    tiltedFormula: (v) =>
      `두 번째 합에는 Σi³ = (J(J+1)/2)²도 필요합니다(J = ${v.J}). 큰 격자에서는 2⁶⁴을 넘는 항도 있습니다. 64비트라면 먼저 3으로 나누어야 오버플로가 상쇄되고, 128비트라면 순서는 상관없습니다.`,
    total: (v) =>
      `${v.parity === '0' ? '정답은' : '넓이가 홀수인 것의 개수는'} 두 수의 합입니다. double이 아닌 64비트 정수로 계산하고, 마지막 0 0에는 아무것도 출력하지 않습니다.`,
    variant: (v) =>
      `한 변이 L인 상자에는 언제나 정사각형이 L개 있고 넓이의 홀짝은 L과 같습니다. ${v.parity === '1' ? '짝수인' : '모든'} L에 대해 L × (N − L)(M − L)을 더하면 ${grouped(v.variant)}개입니다.`,
  },
  remarks: {
    oddFirst: '넓이가 홀수인 경우를 먼저 풀고, 바꾼 조건은 마지막에 다룹니다.',
  },
};
