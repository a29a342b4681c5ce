// The walkthrough of the squares, in Korean.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { times } from '../../notation.js';
import { gridSize, mirrored } from './notation.js';
import type { en } from './words.en.js';

type Steps = Declared['squares']['step'];

const placesOfSize = (v: Steps['size']) =>
  `한 변이 ${v.L}칸이면 왼쪽 아래 꼭짓점을 가로 N − ${v.L} = ${v.across}곳, 세로 M − ${v.L} = ${v.down}곳에 둘 수 있습니다. 자리는 ${times(v.across, v.down)} = ${grouped(v.places)}곳입니다.`;

const answer = (v: { parity: string }) => (v.parity === '0' ? '정답은' : '넓이가 홀수인 것은');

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
  routes: { boxes: '상자로 세기', formula: '공식 만들기' },
  routeEnds: {
    boxes:
      '세는 원리는 여기까지입니다. 완성된 코드는 반복문 대신 공식을 씁니다. ‘다른 방법’에서 그 공식을 만들어 봅니다.',
  },
  chapters: {
    boxes: '상자',
    points: '칸과 점',
    upright: '축에 평행한 것',
    tilted: '기울어진 것',
    matrix: '(a, b) 표',
    mirror: '거울상',
    sums: '두 합',
    formula: '반복문 없애기',
    overflow: '64비트를 넘을 때',
  },
  steps: {
    task: () =>
      '그림의 두 정사각형처럼 꼭짓점이 모두 점 위에 있고 넓이가 홀수인 것을 셉니다. 기울어진 것도 셉니다. 어떻게 하면 빠짐없이 찾을까요?',
    box: (v) =>
      `정사각형에 꼭 맞는 반듯한 테두리를 그리고 **상자**라고 부릅시다. 정사각형마다 상자는 하나뿐입니다. 이 상자의 한 변은 L = ${v.L}칸입니다.`,
    holds: (v) =>
      `아래 꼭짓점을 둘 점이 ${v.L}개이고, 한 칸 더 가면 다시 1번 모양입니다. **한 변이 L인 상자에는 정사각형이 L개** 있습니다.`,
    boxArea: (v) =>
      `기울어진 정사각형은 상자에서 똑같은 삼각형 네 개를 잘라 낸 것입니다. ${v.cells}칸 중 ${v.area}칸이 남습니다. 이 상자에서는 넓이가 모두 홀수입니다. 왜일까요?`,
    odd: (v) =>
      `삼각형 네 개를 모으면 똑같은 직사각형 두 개이므로, 잘라 낸 넓이는 늘 짝수입니다. 홀수에서 짝수를 빼면 홀수입니다: ${v.cells} − 2 × ${v.rectangle} = ${v.area}.`,
    even: (v) =>
      `상자가 ${v.cells}칸이고, 짝수에서 짝수를 빼면 짝수입니다. 즉 **L이 홀수일 때만 넓이가 홀수**이므로 한 변이 홀수인 상자만 세면 됩니다.`,
    places: (v) =>
      `상자의 왼쪽 아래 꼭짓점을 가로 ${v.m} − ${v.L} + 1 = ${v.across}곳, 세로 ${v.n} − ${v.L} + 1 = ${v.up}곳에 둘 수 있습니다(+ 1은 처음 자리). **자리는 ${v.across} × ${v.up} = ${v.places}곳**입니다.`,
    term: (v) =>
      v.L === '1'
        ? `이제 홀수 L마다 차례로 셉니다. 한 변이 1칸인 상자에는 정사각형이 1개 있고 자리는 ${times(v.across, v.up)} = ${grouped(v.places)}곳이므로, 합계는 ${grouped(v.total)}개에서 시작합니다.`
        : `한 변이 ${grouped(v.L)}칸인 상자에는 정사각형이 ${grouped(v.L)}개 있고 자리는 ${times(v.across, v.up)} = ${grouped(v.places)}곳입니다. ${times(v.L, v.places)} = ${grouped(v.term)}개를 더하면 합계는 ${grouped(v.total)}개입니다.`,
    sum: (v) =>
      `더 큰 홀수 상자는 들어가지 않으므로 ${answer(v)} **${grouped(v.total)}개**입니다. 어떤 격자든 홀수 L마다 정사각형 수 × 자리 수를 더하면 됩니다.`,
    slow: () =>
      '반복문 하나로 정답이 나옵니다. 하지만 격자가 최대 50,000개이고 격자마다 50,000번까지 반복하므로 시간 초과입니다. 공식이 필요합니다.',
    points: (v) =>
      `공식을 만들기 위해 축에 평행한 것과 기울어진 것을 따로 셉니다. 점은 칸보다 하나 많아서 가로 N = m + 1 = ${v.N}개, 세로 M = n + 1 = ${v.M}개입니다.`,
    goal: (v) =>
      `축에 평행한 정사각형은 한 변 L이 1, 3, 5, …일 때 넓이가 홀수입니다. N과 M 중 작은 쪽을 2로 나눈 몫인 K = ${v.K}가지 크기가 들어갑니다.`,
    size: placesOfSize,
    onlySize: placesOfSize,
    slide: (v) =>
      `한 변이 ${v.L}칸인 정사각형을 ${grouped(v.place)}번째 자리로 옮깁니다. 모양이 같아도 자리가 다르면 따로 셉니다.`,
    noRoom: (v) =>
      `넓이가 홀수인 기울어진 정사각형은 가장 작아도 3 × 3칸이 필요해서 ${gridSize(v)}칸 격자에는 없습니다. 더 큰 격자로 바꿔 보세요.`,
    tilted: (v) =>
      `이제 기울어진 정사각형입니다. 한 변이 가로로 a = ${v.a}칸, 세로로 b = ${v.b}칸 가므로, 한 변이 L = a + b = ${v.L}칸인 상자에 꼭 맞습니다.`,
    area: (v) =>
      `넓이는 상자의 L²칸에서 삼각형 네 개를 뺀 것입니다. 삼각형 하나는 a × b의 절반이므로 넓이는 L² − 2ab = ${grouped(v.area)}입니다.`,
    parity: () =>
      '삼각형을 모으면 남는 넓이는 a² + b²입니다. a와 b 중 하나가 홀수이고 하나가 짝수일 때, 곧 L이 홀수일 때만 이 값이 홀수입니다.',
    matrix: () => '그런 쌍을 표로 만듭니다. 홀수 a는 가로로, 짝수 b는 세로로 놓고 상자의 한 변 L = a + b를 적었습니다.',
    diagonal: (v) =>
      `L이 같은 쌍은 같은 상자에 들어가고, 표에서 한 대각선에 놓입니다. i = ${v.i}번째 대각선은 L = 2i + 1 = ${v.L}이고 쌍이 ${grouped(v.i)}개입니다.`,
    mirror: (v) =>
      `표에는 a가 홀수인 것만 있습니다. a와 b를 맞바꾸면 좌우가 뒤집힌 **거울상**이 나오므로, 기울어진 정사각형은 2i = ${mirrored(v)}개입니다.`,
    wholeBox: (v) =>
      `이미 센 축에 평행한 것 하나를 보태면 이 상자의 정사각형 ${v.L}개가 모두 나옵니다. 상자를 놓을 자리는 (N − ${v.L})(M − ${v.L}) = ${grouped(v.places)}곳입니다.`,
    uprightSum: () =>
      'Σ는 i를 1부터 K까지 바꾸며 더하는 반복문입니다. 축에 평행한 i번째 크기는 한 변이 2i − 1이고, 그 자리 수를 더합니다.',
    tiltedSum: (v) =>
      v.J === '0'
        ? '한 변이 3칸 이상인 상자가 들어가지 않으므로 기울어진 정사각형의 합에는 더할 것이 없습니다.'
        : '기울어진 것의 상자는 J = K − 1가지입니다. i번째 상자는 한 변이 2i + 1이고, 자리마다 2i개씩 더합니다.',
    uprightFormula: () => '이제 한 줄씩 식을 바꿔 반복문을 없앱니다. 축에 평행한 것의 합에서 시작합니다.',
    sign: () => '축에 평행한 것의 공식에서 가운데 항은 빼야 합니다. 널리 알려진 풀이 글처럼 더하면 이렇게 됩니다.',
    tiltedFormula: () => '기울어진 것의 합도 같은 세 단계로 바꿉니다.',
    total: (v) =>
      `${answer(v)} 두 수의 합입니다. 32비트를 넘을 수 있고 \`double\`로는 오차가 생기므로 64비트 정수를 씁니다. 마지막 \`0 0\`에는 출력하지 않습니다.`,
    variant: (v) =>
      `한 변이 L인 상자에는 늘 정사각형이 L개 있고 넓이의 홀짝은 L과 같습니다. ${v.parity === '1' ? '짝수인' : '모든'} L마다 정사각형 수 × 자리 수를 더하면 ${grouped(v.variant)}개입니다.`,
    overflow: () =>
      '가장 큰 격자에서는 2⁶⁴을 넘는 항이 있습니다. 더하고 빼면 오버플로가 상쇄되지만 나누면 그렇지 않습니다. 먼저 3으로 나누거나 128비트를 쓰세요.',
  },
  algebra: {
    expand: '괄호를 풀고, i의 차수가 같은 항끼리 모읍니다.',
    splitUpright: '항마다 따로 더합니다. 마지막 항에는 i가 없으므로 그대로 K번 더해집니다.',
    splitTilted: '항마다 따로 더합니다. i가 없는 부분은 Σ 앞으로 나옵니다.',
    closeUpright: '잘 알려진 두 합을 씁니다: Σi = K(K + 1)/2, Σi² = K(K + 1)(2K + 1)/6.',
    closeTilted: '앞의 두 합에 K 대신 J를 넣고, 하나를 더 씁니다: Σi³ = J²(J + 1)²/4.',
    upright: (v) => `반복문이 없어졌습니다. N = ${v.N}, M = ${v.M}, K = ${v.K}일 때 축에 평행한 것의 개수입니다.`,
    tilted: (v) => `반복문이 없어졌습니다. N = ${v.N}, M = ${v.M}, J = ${v.J}일 때 기울어진 것의 개수입니다.`,
  },
  questions: {
    turn: '꼭짓점을 끌어 돌려 보세요.',
    holds: '기울지 않은 것까지, 이 상자에 꼭 맞는 정사각형은 몇 개일까요?',
    even: (v) =>
      `이번 상자는 한 변이 짝수인 ${v.L}칸입니다. 이 상자에 꼭 맞는 정사각형의 넓이는 홀수일까요, 짝수일까요?`,
    parities: ['모두 홀수', '모두 짝수', '섞여 있음'],
    slide: '가운데를 끌어 상자를 옮겨 보세요.',
    places: '격자에서 이 상자를 놓을 자리는 몇 곳일까요?',
    term: (v) =>
      `다음은 한 변이 ${v.L}칸인 상자이고, 자리는 ${grouped(v.places)}곳입니다. 합계에 몇 개를 더해야 할까요?`,
    mirror: (v) =>
      `표에서는 한 변이 ${v.L}칸인 상자에 기울어진 정사각형이 ${grouped(v.i)}개였습니다. 실제로는 몇 개일까요?`,
  },
  remarks: {
    pickEntry: '표를 누르면 그 정사각형이 보입니다.',
    oddFirst: '넓이가 홀수인 경우를 먼저 풀고, 바꾼 조건은 마지막에 다룹니다.',
    otherGrid: '입력한 격자는 합을 구할 때 다시 나옵니다.',
  },
};
