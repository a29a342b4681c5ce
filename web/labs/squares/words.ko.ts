// What a first picture of the squares says, in Korean.
import { grouped } from '../../core/words.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  name: '홀수 정사각형',
  input: '가로 m칸, 세로\u00a0n칸',
  items: '정사각형',
  hint: '기울어진 정사각형도 셉니다. 꼭짓점을 끌면 돌고, 가운데를 끌면 움직입니다. 격자 크기는 오른쪽 위 화살표로 바꿉니다.',
  describe: (f, revealed) =>
    `${f.m} × ${f.n}칸 격자입니다.${revealed ? ` ${['넓이가 홀수인', '넓이가 짝수인', '모든'][Number(f.parity)]} 정사각형은 ${grouped(f.count)}개로, 축에 평행한 것이 ${grouped(f.upright)}개, 기울어진 것이 ${grouped(f.tilted)}개입니다.` : ''}`,
  legend: {
    ink: '■ 축에 평행',
    star: '◆ 기울어짐',
    muted: '□ 정사각형을 감싸는 한 변 L인 상자',
  },
  labels: {
    side: '상자 한 변 L = #',
    area: '넓이',
    areaOf: '넓이 #',
    squares: '정사각형',
    places: '자리',
    count: '개수',
    total: '합계',
  },
  readouts: {
    square: (v) =>
      v.b === '0'
        ? `축에 평행한 이 정사각형의 넓이는 ${grouped(v.area)}입니다. 한 변이 L = ${v.L}인 상자를 꽉 채웁니다.`
        : `한 변이 가로로 a = ${v.a}칸, 세로로 b = ${v.b}칸 가므로 넓이는 ${grouped(v.area)}입니다. 감싸는 상자의 한 변은 L = ${v.L}입니다.`,
    box: (v) => `한 변이 ${v.L}칸인 상자에는 정사각형이 ${grouped(v.L)}개 있습니다. 이 상자는 몇 곳에 놓일까요?`,
    countedBox: (v) =>
      `한 변이 ${v.L}칸인 상자에는 정사각형이 ${grouped(v.L)}개 있고 ${grouped(v.places)}곳에 놓이므로 모두 ${grouped(v.total)}개입니다.`,
  },
  faults: {
    'negative-side': '변의 길이는 음수일 수 없습니다.',
    'side-too-large': ({ a }) => `변의 길이가 한도인 ${grouped(a)}칸을 넘습니다.`,
    'bad-area': ({ text }) => `area는 odd, even, all 중 하나여야 합니다: ${text}`,
  },
};
