// The problem, examples, fields and exercise of the lines, in Korean.
import { grouped } from '../../../core/words.js';
import { point, unbroken, withMinusSigns } from '../../notation.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  tab: '교점',
  article: '직선의 교점에서 별 배열까지',
  statement: {
    task: [
      '`Ax + By + C = 0` 꼴의 직선이 여러 개 주어집니다. 두 직선이 만나는 점 가운데 x와 y가 모두 정수인 곳마다 별을 찍으세요.',
      '그런 다음 별을 모두 담는 가장 작은 직사각형을 그리세요.',
    ],
    input: '함수 `solution(line)`이 받는 배열에 직선마다 `[A, B, C]`가 하나씩 들어 있습니다.',
    output:
      '직사각형의 각 행을 문자열로 만들어 윗줄부터 배열에 담아 반환합니다. 별은 `*`, 그 밖의 점은 `.`으로 씁니다.',
    limits: [
      '직선은 2개 이상 1,000개 이하이며, 서로 겹치는 직선은 없습니다.',
      'A, B, C는 −100,000 이상 100,000 이하의 정수입니다. A와 B가 함께 0인 경우는 없습니다.',
      '별은 적어도 하나 있고, 직사각형은 1,000\u00a0×\u00a01,000을 넘지 않습니다.',
      '시간: 10초.',
    ],
    sample: '세 직선은 x = 0, y = 0, x + y = 2이고, 교점은 (0, 2), (0, 0), (2, 0)입니다.',
  },
  question: () => '직선이 만나는 점 가운데 x, y가 모두 정수인 곳은 어디일까요?',
  answer: (f) => [grouped(f.count), '개의 별'],
  examples: {
    first: '예제 1',
    second: '예제 2',
    lopsided: '비대칭',
    tangents: '접선',
    farStar: '아주 먼 별',
  },
  exercise: {
    questions: {
      stars: () =>
        '두 직선이 만나고 x, y가 모두 정수인 점을 모두 누르세요.\n그 점이 별입니다. 음영이 있는 곳은 빼고, 별이 없으면 아무것도 누르지 마세요.',
      large: (v) =>
        `직선이 ${grouped(v.lines)}개인 이 입력은 손으로 풀기에 너무 큽니다.\n연습 문제로 내려면 직선은 ${v.mostLines}개, 별은 ${v.mostStars}개 이하이고 별이 서로 가까워야 합니다.`,
    },
    hints: {
      missed: (v) => `빠진 별이 있습니다. 이 직선을 따라가며 다른 직선과 만나는 곳을 살펴보세요: ${unbroken(v.line)}`,
      near: (v) =>
        `${point(v)}에는 별이 없습니다. 직선 ${unbroken(v.equation)}에 이 점을 대입하면 좌변이 0이 아니라 ${withMinusSigns(v.value)}입니다. 가까이 지날 뿐입니다.`,
      oneLine: (v) => `${point(v)}에는 직선이 하나만 지납니다. 별은 두 직선이 만나야 생깁니다.`,
      noLine: (v) => `${point(v)}에는 지나는 직선이 없습니다. 별은 두 직선이 만나야 생깁니다.`,
    },
    marking: { position: point, marked: '표시함', unmarked: '표시 안 함' },
  },
};
