import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabExercise } from '../exercise.js';

const signed = (text: string) => text.replaceAll('-', '−');
const at = (v: { x: string; y: string }) => signed(`(${v.x}, ${v.y})`);

/** An equation that does not break across lines. */
const whole = (equation: string) => signed(equation).replaceAll(' ', '\u00a0');

const exercise: LabExercise<Declared['lines']['ask'], Declared['lines']['hint']> = {
  en: {
    asks: {
      stars: () =>
        'Tap every star: each point where two lines cross and both x and y are integers. Look only in the unshaded part. If there is none, mark nothing.',
      large: (v) =>
        `This input of ${counted(v.lines, 'line')} is too large to answer by hand. An exercise has at most ${v.mostLines} lines and ${v.mostStars} stars, close together.`,
    },
    hints: {
      missed: (v) => `A star is missing. Follow ${whole(v.line)}, and look where the other lines cross it.`,
      near: (v) =>
        `${at(v)} is no star. The line ${whole(v.equation)} only passes near it: put in x and y, and the left side is ${signed(v.value)}, not 0.`,
      oneLine: (v) => `${at(v)} is on a line, but no other line crosses it there.`,
      noLine: (v) => `No line passes through ${at(v)}. A star needs two.`,
    },
    marking: { place: at, marked: 'marked', unmarked: 'not marked' },
  },
  ko: {
    asks: {
      stars: () =>
        '두 직선이 만나고 x, y가 모두 정수인 점이 별입니다. 음영이 없는 곳에서 별을 모두 누르세요. 별이 없으면 아무것도 표시하지 마세요.',
      large: (v) =>
        `직선이 ${grouped(v.lines)}개인 이 입력은 손으로 풀기에 너무 큽니다. 문제로 내려면 직선은 ${v.mostLines}개, 별은 ${v.mostStars}개 이하이고 별이 서로 가까워야 합니다.`,
    },
    hints: {
      missed: (v) => `빠진 별이 있습니다. 이 직선을 따라가며 다른 직선과 만나는 곳을 살펴보세요: ${whole(v.line)}`,
      near: (v) =>
        `${at(v)}에는 별이 없습니다. 직선 ${whole(v.equation)}에 이 점을 대입하면 좌변이 0이 아니라 ${signed(v.value)}입니다. 가까이 지날 뿐입니다.`,
      oneLine: (v) => `${at(v)}에는 직선이 지나지만, 그곳에서 만나는 다른 직선이 없습니다.`,
      noLine: (v) => `${at(v)}에는 지나는 직선이 없습니다. 별은 두 직선이 만나야 생깁니다.`,
    },
    marking: { place: at, marked: '표시함', unmarked: '표시 안 함' },
  },
};

export default exercise;
