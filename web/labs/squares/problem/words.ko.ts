// The problem, examples, fields and exercise of the squares, in Korean.
import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { times } from '../../notation.js';
import type { en } from './words.en.js';

type Question = Declared['squares']['ask'];

const parity = (v: { parity: string }) => ['홀수', '짝수', '정수'][Number(v.parity)];

const question = (v: Question['count']) =>
  `${v.rows === '1' ? '' : `입력의 ${grouped(v.row)}번째인 `}${times(v.m, v.n)}칸 격자에 넓이가 ${parity(v)}인 정사각형은 몇 개 있을까요?\n네 꼭짓점은 모두 격자점에 있어야 하고, 기울어진 것도 셉니다.`;

const method = (v: { L: string }) =>
  `정사각형마다 꼭 맞는 상자가 하나 있습니다. 그림은 한 변이 ${v.L}칸인 상자입니다. 상자의 크기마다, 그 안의 정사각형 수와 상자를 놓을 자리 수를 곱해 보세요.`;

export const ko: typeof en = {
  tab: '홀수 정사각형',
  article: '상자로 세는 홀수 정사각형',
  statement: {
    task: [
      '가로 m칸, 세로 n칸인 격자에는 선이 만나는 점(격자점)이 (m + 1) × (n + 1)개 있습니다. 네 꼭짓점이 모두 격자점에 있고 넓이가 홀수인 정사각형의 개수를 구하세요. 한 칸의 넓이는 1입니다.',
      '기울어진 정사각형도 셉니다. 모양이 같아도 자리가 다르면 다른 정사각형입니다.',
    ],
    input: '표준 입력의 각 줄에 격자 하나가 `m n` 꼴로 주어집니다. `0 0`이 나오면 입력이 끝납니다.',
    output: '격자마다 정사각형의 개수를 한 줄에 하나씩 출력합니다.',
    limits: [
      '격자는 50,000개 이하입니다.',
      'm과 n은 1 이상 100,000 이하입니다.',
      '답은 부호 있는 64비트 정수에 들어갑니다.',
      '원래 채점기의 시간과 메모리 제한은 확인하지 못했습니다.',
    ],
    sample: '3 × 3 격자에는 넓이 1인 것이 9개, 기울어진 넓이 5인 것이 2개, 넓이 9인 것이 1개 있어 모두 12개입니다.',
  },
  question: (f) => `${times(f.m, f.n)} 격자에 넓이가 ${parity(f)}인 정사각형은 몇 개 있을까요?`,
  answer: (f) => [grouped(f.count), '개'],
  examples: { sample: '예제', largest: '최대 입력' },
  controls: { area: '넓이 조건을 바꿔 보면?', odd: '홀수', even: '짝수', all: '모두' },
  exercise: {
    questions: {
      count: question,
      formula: (v) => `${question(v)} 손으로 세기에는 너무 많으니 식을 찾아보세요.`,
    },
    hints: {
      upright: () => '축에 평행한 정사각형만 센 값입니다. 그림처럼 기울어진 정사각형도 세세요.',
      parity: (v) =>
        `넓이를 가리지 않고 모두 센 값입니다. 한 변이 가로로 a칸, 세로로 b칸 가면 넓이는 a² + b²입니다. 언제 ${parity(v)}일까요?`,
      lastSize: (v) => `가장 큰 정사각형을 빠뜨린 값입니다. 한 변이 ${grouped(v.L)}칸인 것도 들어갑니다.`,
      onePlace: () => '모양마다 한 번씩만 센 값입니다. 모양이 같아도 자리가 다르면 따로 세세요.',
      mirror: () => '기울어진 정사각형을 절반만 센 값입니다. 반대쪽으로 기운 것도 하나씩 있습니다.',
      points: () => '가로세로가 한 칸씩 더 큰 격자의 값입니다. 격자의 크기는 점이 아니라 칸의 수입니다.',
      tooFew: (v) => `그보다 많습니다. ${method(v)}`,
      tooMany: (v) => `그보다 적습니다. ${method(v)}`,
      smallest: (v) => `넓이가 ${parity(v)}인 가장 작은 정사각형에는 자리가 얼마나 필요할까요?`,
    },
  },
};
