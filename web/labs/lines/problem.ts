import type { Problem } from '../lab.js';

const problem: Problem<'lines'> = {
  source: { name: 'Programmers 87377', url: 'https://school.programmers.co.kr/learn/courses/30/lessons/87377' },
  judge: 'programmers',
  faults: {
    'not-a-line': [
      'This is not a line: x and y both have the coefficient 0.',
      'x와 y의 계수가 모두 0이어서 직선이 아닙니다.',
    ],
    'not-linear': ['{t} is not linear.', '일차식이 아닙니다: {t}'],
    'not-an-equation': [
      'This is not an equation: it needs one =, not {t}.',
      '등식이 아닙니다. {t} 대신 = 하나만 쓰세요.',
    ],
    'unknown-name': ['{t} is not x or y.', '변수는 x와 y만 쓸 수 있습니다: {t}'],
    'coefficient-too-large': [
      'A coefficient is past the limit of ±{a}, once fractions are cleared.',
      '분모를 없앤 뒤의 계수가 한도인 ±{a} 범위를 넘습니다.',
    ],
    'too-many-stars': ['These lines make more stars than the limit of {a}.', '별이 한도인 {a}개보다 많습니다.'],
    'same-line': [
      'Rows {a} and {b} are the same line, so that pair makes no star.',
      '{a}번과 {b}번은 같은 직선이어서 이 쌍은 별을 만들지 않습니다.',
    ],
    'no-star': [
      'No two lines cross at a lattice point, so there is no star.',
      '격자점에서 만나는 직선이 없어 별이 없습니다.',
    ],
  },
};

export default problem;
