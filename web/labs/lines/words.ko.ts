// What a first picture of the lines says, in Korean.
import { grouped } from '../../core/words.js';
import { point, withMinusSigns } from '../notation.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  name: '교점에 별 만들기',
  input: '직선',
  items: '별',
  hint: '교점을 눌러 별이 되는지 알아보세요. 직선을 누르면 옮길 수 있습니다.',
  describe: (f, revealed) =>
    `격자 위의 직선 ${grouped(f.lines)}개입니다.${!revealed ? '' : f.count === '0' ? ' 별은 없습니다.' : ` 별 ${grouped(f.count)}개가 가로 ${f.width}칸, 세로 ${f.height}칸인 상자에 들어 있고, 왼쪽 위는 ${point({ x: f.left, y: f.top })}입니다.`}`,
  labels: { row: '행', column: '열' },
  legend: {
    star: '★ x, y가 모두 정수',
    muted: '○ 그 밖의 교점',
  },
  readouts: {
    star: (v) => `${v.lines}번 직선의 교점 ${point(v)}: x, y가 모두 정수여서 별입니다.`,
    placedStar: (v) =>
      `${v.lines}번 직선이 별 ${point(v)}에서 만납니다. 이 별은 정답의 ${v.row}행 ${v.col}열에 찍힙니다.`,
    point,
    meet: (v) => `${v.i}번과 ${v.j}번 직선의 교점 ${withMinusSigns(v.at)}: x, y가 모두 정수여서 별입니다.`,
    miss: (v) => `${v.i}번과 ${v.j}번 직선의 교점 ${withMinusSigns(v.at)}: 정수가 아닌 좌표가 있어 별이 아닙니다.`,
    parallel: (v) => `${v.i}번과 ${v.j}번 직선은 평행해서 만나지 않습니다.`,
    same: (v) => `${v.i}번과 ${v.j}번은 같은 직선입니다.`,
    tooFar: (v) => `계수가 ±${grouped(v.limit)} 범위를 벗어나 직선을 놓을 수 없습니다. 원점 가까이에서 해 보세요.`,
    full: (v) => `직선은 ${grouped(v.limit)}개까지만 그릴 수 있습니다.`,
    line: (v) => `${v.i}번 직선: ${withMinusSigns(v.equation)}`,
    pickedLine: (v) => `${v.i}번 직선: ${withMinusSigns(v.equation)}. 고리를 끌어 옮기세요.`,
  },
  pencil: { name: '직선 그리기', hint: '한 격자점에서 다른 격자점까지 끌어 직선을 그리세요.' },
  faults: {
    'not-a-line': 'x와 y의 계수가 모두 0이어서 직선이 아닙니다.',
    'not-linear': ({ text }) => `일차식이 아닙니다: ${text}`,
    'not-an-equation': ({ text }) => `등식이 아닙니다. ${text} 대신 = 하나만 쓰세요.`,
    'unknown-name': ({ text }) => `변수는 x와 y만 쓸 수 있습니다: ${text}`,
    'coefficient-too-large': ({ a }) => `분모를 없앤 뒤의 계수가 한도인 ±${grouped(a)} 범위를 넘습니다.`,
    'too-many-stars': ({ a }) => `별이 한도인 ${grouped(a)}개보다 많습니다.`,
    'same-line': ({ a, b }) => `${grouped(a)}번과 ${grouped(b)}번은 같은 직선이어서 이 쌍은 별을 만들지 않습니다.`,
    'no-star': '격자점에서 만나는 직선이 없어 별이 없습니다.',
  },
};
