import { counted, grouped } from '../../../core/words.js';
import type { CausesOf } from '../checking.js';

type Count = Record<'m' | 'n' | 'upright' | 'tilted' | 'total', string>;

const en = (v: Count) =>
  `On the ${v.m} × ${v.n} grid, ${grouped(v.upright)} upright and ${grouped(v.tilted)} tilted squares count: ${grouped(v.total)} in all.`;
const ko = (v: Count) =>
  `${v.m} × ${v.n} 격자에서 세어야 할 정사각형은 축에 평행한 것 ${grouped(v.upright)}개, 기울어진 것 ${grouped(v.tilted)}개로 모두 ${grouped(v.total)}개입니다.`;

const causes: CausesOf<'squares'> = {
  causes: {
    'int32-overflow': {
      en: 'A value overflowed 32 bits. Make the numbers 64-bit (long long in C and C++, long in Java) before you multiply or add them, not after.',
      ko: '32비트 오버플로입니다. 계산한 뒤가 아니라 곱하거나 더하기 전에 64비트 정수(C와 C++는 long long, Java는 long)로 바꾸세요.',
      step: 'formula.4',
    },
    'upright-only': {
      en: 'Only upright squares are counted. Add the tilted ones: a box of side L holds L − 1 of them.',
      ko: '축에 평행한 정사각형만 셌습니다. 한 변이 L인 상자마다 기울어진 정사각형 L − 1개를 더하세요.',
      step: 'tilted.1',
    },
    'mirror-images-missed': {
      en: 'Half of the tilted squares are missing. Each pair (a, b) has a mirror image, so count 2i, not i.',
      ko: '기울어진 정사각형을 절반만 셌습니다. (a, b)마다 거울상이 있으므로 i개가 아니라 2i개로 세세요.',
      step: 'mirror.1',
    },
    'points-for-cells': {
      en: 'm and n were taken as points. They count cells, so add 1 to each.',
      ko: 'm과 n을 점의 개수로 보았습니다. 칸의 개수이므로 각각 1을 더하세요.',
      step: 'points.1',
    },
    'even-areas-counted': {
      en: 'Even areas are counted too. Keep only the boxes whose side L is odd.',
      ko: '넓이가 짝수인 것까지 셌습니다. 상자의 한 변 L이 홀수인 경우만 세세요.',
      step: 'tilted.3',
    },
    'sign-of-middle-term': {
      en: 'The middle term of the upright formula is added. A well-known write-up prints a plus there; subtract it.',
      ko: '축에 평행한 정사각형 공식의 가운데 항을 더했습니다. 널리 알려진 풀이의 오타이니 빼도록 고치세요.',
      step: 'formula.2',
    },
    'int64-overflow': {
      en: 'A product passed 64 bits before its division. Use 128 bits (__int128 in C and C++, BigInteger in Java); in 64, you must divide first and rely on the wrap-around to cancel.',
      ko: '나누기 전의 곱이 64비트를 넘었습니다. 128비트 정수(C와 C++는 __int128, Java는 BigInteger)를 쓰세요. 64비트로는 먼저 나눈 뒤 넘친 부분이 서로 상쇄되어야만 맞습니다.',
      step: 'formula.3',
      tellsApart: '7 4\n99999 99999\n0 0\n',
    },
    'double-rounding': {
      en: 'This looks computed in doubles, which are exact only to 2^53. Use integers throughout, division included: BigInt in JavaScript, // in Python.',
      ko: 'double로 계산한 것으로 보입니다. double은 2^53까지만 정확하므로 나눗셈까지 모두 정수로 하세요. JavaScript는 BigInt, Python은 // 연산을 쓰면 됩니다.',
      step: 'formula.4',
      bystanders: /-(32|64)-bits$/,
    },
    'terminator-answered': {
      en: 'There is one more row, a 0, as if for “0 0”. That only ends the input, so stop before printing.',
      ko: '“0 0”의 답처럼 보이는 0이 한 줄 더 있습니다. “0 0”은 입력의 끝을 뜻하므로 출력하기 전에 멈추세요.',
      step: 'formula.4',
    },
  },
  why: {
    rows: {
      en: (v) => `The input has ${counted(v.grids, 'grid')}, and each gets one line with one number.`,
      ko: (v) => `입력의 격자는 ${grouped(v.grids)}개이고, 격자마다 한 줄에 수 하나를 출력합니다.`,
    },
    count: { en, ko },
    tooFew: {
      en: (v) => `${en(v)} Yours is ${grouped(v.gap)} too few.`,
      ko: (v) => `${ko(v)} 내 출력은 ${grouped(v.gap)}개 적습니다.`,
    },
    tooMany: {
      en: (v) => `${en(v)} Yours is ${grouped(v.gap)} too many.`,
      ko: (v) => `${ko(v)} 내 출력은 ${grouped(v.gap)}개 많습니다.`,
    },
    lastSize: {
      en: (v) =>
        `${en(v)} Yours is ${grouped(v.gap)} too few, which is just how many have the largest box, L = ${v.L}. A loop may stop one size early.`,
      ko: (v) =>
        `${ko(v)} 내 출력은 ${grouped(v.gap)}개 적은데, 가장 큰 상자(L = ${v.L})에 든 정사각형의 수와 같습니다. 반복문이 한 크기 일찍 끝나는지 확인하세요.`,
    },
    carried: {
      en: (v) =>
        `${en(v)} Yours is ${grouped(v.gap)} too many, which is just the answer before it. The sum may not start afresh for each grid.`,
      ko: (v) =>
        `${ko(v)} 내 출력은 ${grouped(v.gap)}개 많은데, 바로 앞 줄의 답과 같습니다. 격자마다 합을 0에서 다시 시작하는지 확인하세요.`,
    },
  },
  printing: 'formula.4',
  // Short of the 64-bit overflow, which would hide another mistake in the same formula.
  tellsApart: '7 4\n476 476\n46337 46337\n0 0\n',
};

export default causes;
