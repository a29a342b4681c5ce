// What the judge says about the squares, in Korean. ../lab.ts says what each group is for.
import { grouped } from '../../../core/words.js';
import { type Count, shorter, size } from './notation.js';
import type { en } from './words.en.js';

const count = (v: Count) =>
  `${v.m} × ${v.n} 격자에서 세어야 할 정사각형은 축에 평행한 것 ${grouped(v.upright)}개, 기울어진 것 ${grouped(v.tilted)}개로 모두 ${grouped(v.total)}개입니다.`;

const useIntegers =
  'Python은 // 연산, JavaScript는 BigInt로 모두 정수로 계산하세요. BigInt는 console.log가 뒤에 n을 붙이므로 String(count)로 출력하세요.';

export const ko: typeof en = {
  task: 'm × n 격자에서 넓이가 홀수인 정사각형을 세세요.',
  slow: '한 입력에 큰 격자가 50,000개까지 나오므로, 반복문 대신 공식으로 계산해야 합니다.',
  nextStep: () => '이 입력에서 상자 크기별 개수를 출력해 단계별 풀이와 비교해 보세요',
  causes: {
    'int32-overflow':
      '값이 int 범위를 넘었습니다(오버플로). 곱하거나 더하기 전에 Java는 long, C와 C++는 long long으로 바꾸고, 결과도 그 타입의 변수에 담으세요.',
    'upright-only': '축에 평행한 정사각형만 셌습니다. 한 변이 L인 상자마다 기울어진 정사각형 L − 1개를 더하세요.',
    'mirror-images-missed':
      '기울어진 정사각형을 절반만 셌습니다. (a, b)마다 거울상이 있으므로 i개가 아니라 2i개로 세세요.',
    'points-for-cells': 'm과 n을 점의 개수로 보았습니다. 칸의 개수이므로 각각 1을 더하세요.',
    'even-areas-counted': '넓이가 짝수인 것까지 셌습니다. 상자의 한 변 L이 홀수인 경우만 세세요.',
    'sign-of-middle-term':
      '축에 평행한 정사각형 공식의 가운데 항을 더했습니다. 널리 알려진 풀이의 오타이니 빼도록 고치세요.',
    'int64-overflow':
      '나누기 전의 곱이 64비트를 넘었습니다. 128비트 정수(C와 C++는 __int128, Java는 BigInteger)를 쓰세요.',
    'double-rounding': [
      `끝자리가 어긋났습니다. 실수형은 2^53까지만 정확합니다. ${useIntegers}`,
      `개수를 실수 형태로 출력했는데, 채점에서는 정수 형태만 정답입니다. ${useIntegers}`,
    ],
    'terminator-answered':
      '“0 0”의 답처럼 보이는 0이 한 줄 더 있습니다. “0 0”은 입력의 끝을 뜻하므로 출력하기 전에 멈추세요.',
  },
  why: {
    rows: (v) => `입력의 격자는 ${grouped(v.grids)}개이고, 격자마다 한 줄에 수 하나를 출력합니다.`,
    count,
    tooFew: (v) => `${count(v)} 내 출력은 ${grouped(v.gap)}개 적습니다.`,
    tooMany: (v) => `${count(v)} 내 출력은 ${grouped(v.gap)}개 많습니다.`,
    lastSize: (v) =>
      `${count(v)} 내 출력은 ${grouped(v.gap)}개 적은데, 가장 큰 상자(L = ${v.L})에 든 정사각형의 수와 같습니다. 반복문이 한 크기 일찍 끝나는지 확인하세요.`,
    carried: (v) =>
      `${count(v)} 내 출력은 ${grouped(v.gap)}개 많은데, 바로 앞 줄의 답과 같습니다. 격자마다 합을 0에서 다시 시작하는지 확인하세요.`,
  },
  crashes: {},
  tricky: {
    small: '작은 격자입니다. 기울어진 정사각형 누락, 칸과 점의 혼동, 부호 실수, “0 0”의 답 출력을 찾습니다.',
    answerPast32Bits: '답이 처음으로 32비트를 넘는 정사각형 격자입니다.',
    largest: '가장 큰 격자들입니다. 나누기 전의 곱이 64비트를 넘거나, double을 쓰거나, 배열이 작은 경우를 찾습니다.',
    thin: '폭이 한 칸이어서 기울어진 정사각형이 없는 격자입니다.',
    manyLargeGrids: '큰 격자 50,000개입니다. 공식 대신 반복문으로 더하거나 입출력이 느린 경우를 찾습니다.',
  },
  traits: {
    'answer-past-32-bits': (v) => `${size(v)} 격자의 답은 ${grouped(v.value)}이어서 int 범위를 넘습니다.`,
    'term-past-32-bits': (v) =>
      `${size(v)} 격자에서는 한 변이 ${grouped(v.side)}인 상자만 세어도 ${grouped(v.value)}개여서 int 범위를 넘습니다.`,
    'points-past-32-bits': (v) =>
      `${size(v)} 격자의 점은 (m + 1)(n + 1) = ${grouped(v.value)}개여서 int 범위를 넘습니다.`,
    'answer-past-53-bits': (v) =>
      `${size(v)} 격자의 답은 ${grouped(v.value)}입니다. double이 정확한 범위인 2^53을 넘으므로 JavaScript에서는 BigInt로 계산하고 String(count)로 출력해야 합니다.`,
    'product-past-64-bits': (v) =>
      `${size(v)} 격자에서는 공식에서 나누기 전의 곱이 약 ${grouped(v.value)}까지 커져 64비트를 넘습니다.`,
    'many-grids': ({ count }) => `한 입력에 격자가 ${grouped(count)}개나 있습니다.`,
    'several-grids': ({ count }) => `한 입력에 격자가 하나가 아니라 ${grouped(count)}개 있습니다.`,
    'largest-side': (v) => `${size(v)} 격자는 한 변이 최댓값인 100,000입니다.`,
    'large-grid': (v) => `${size(v)} 격자는 두 변이 모두 길어서 홀수인 상자 크기가 ${grouped(v.sizes)}가지입니다.`,
    'long-side': (v) => `${size(v)} 격자는 1,000보다 긴 변이 있습니다.`,
    'thin-grid': (v) => `${size(v)} 격자는 폭이 한 칸입니다.`,
    'tilted-squares': (v) =>
      `${size(v)} 격자에는 한 변이 홀수인 상자가 여러 크기로 들어가고, 기울어진 정사각형도 ${grouped(v.value)}개 있습니다.`,
    'unequal-sides': (v) => `${size(v)} 격자는 m과 n이 다릅니다.`,
    'wide-grid': (v) => `${size(v)} 격자는 m이 n보다 큽니다.`,
    'tall-grid': (v) => `${size(v)} 격자는 m이 n보다 작습니다.`,
    'odd-shorter-side': (v) => `${size(v)} 격자는 min(m, n) = ${shorter(v)}, 즉 홀수여서 가장 큰 상자가 꼭 맞습니다.`,
    'even-shorter-side': (v) => `${size(v)} 격자는 min(m, n) = ${shorter(v)}, 즉 짝수입니다.`,
  },
  summaries: {
    grids: ({ count, longest }) => `변의 길이가 최대 ${grouped(longest)}인 격자 ${grouped(count)}개`,
  },
  row: ([m = 0, n = 0]) => size({ m, n }),
  rows: (count) => `격자 ${grouped(count)}개`,
};
