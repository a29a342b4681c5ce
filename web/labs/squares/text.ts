import { counted, grouped } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabText } from '../lab.js';

type Text = LabText<Declared['squares']['facts'], Declared['squares']['readout']>;

const words: Text['words'] = {
  en: {
    name: 'Odd-area squares',
    input: 'Grids: m n',
    items: 'Square',
    hint: 'Pick a shape or a size in the chart, then a place on the grid. Drag the ring to resize.',
    describe: (f, revealed) =>
      `A grid of ${f.m} × ${f.n} cells${revealed ? `, with ${counted(f.count, 'square')} of ${['odd', 'even', 'any'][Number(f.parity)]} area: ${grouped(f.upright)} upright and ${grouped(f.tilted)} tilted` : ''}.`,
    legend: () => [
      { swatch: 'ink', text: 'Upright' },
      { swatch: 'star', text: 'Tilted' },
      { swatch: 'muted', text: 'Box: L squares × its places' },
    ],
    readouts: {
      square: (v) =>
        `${v.b === '0' ? 'Upright' : 'Tilted'} square, a = ${v.a}, b = ${v.b}: area ${grouped(v.area)}, in a box of side L = ${v.L}.`,
      box: (v) => `A box of side ${v.L} holds ${counted(v.L, 'square')}. In how many places does it fit?`,
      countedBox: (v) =>
        `A box of side ${v.L} holds ${counted(v.L, 'square')} and fits in ${counted(v.places, 'place')}: ${grouped(v.total)} in all.`,
    },
  },
  ko: {
    name: '홀수 정사각형',
    input: '격자: m n',
    items: '정사각형',
    hint: '표에서 모양이나 크기를, 격자에서 자리를 고르세요. 고리를 끌면 격자 크기가 바뀝니다.',
    describe: (f, revealed) =>
      `${f.m} × ${f.n}칸 격자입니다.${revealed ? ` ${['넓이가 홀수인', '넓이가 짝수인', '모든'][Number(f.parity)]} 정사각형은 ${grouped(f.count)}개로, 축에 평행한 것이 ${grouped(f.upright)}개, 기울어진 것이 ${grouped(f.tilted)}개입니다.` : ''}`,
    legend: () => [
      { swatch: 'ink', text: '축에 평행' },
      { swatch: 'star', text: '기울어짐' },
      { swatch: 'muted', text: '상자: L개 × 놓을 자리' },
    ],
    readouts: {
      square: (v) =>
        `${v.b === '0' ? '축에 평행한' : '기울어진'} 정사각형(a = ${v.a}, b = ${v.b}), 넓이 ${grouped(v.area)}. 상자의 한 변은 L = ${v.L}입니다.`,
      box: (v) => `한 변이 ${v.L}칸인 상자에는 정사각형이 ${grouped(v.L)}개 있습니다. 이 상자는 몇 곳에 놓일까요?`,
      countedBox: (v) =>
        `한 변이 ${v.L}칸인 상자에는 정사각형이 ${grouped(v.L)}개 있고 ${grouped(v.places)}곳에 놓이므로 모두 ${grouped(v.total)}개입니다.`,
    },
  },
};

const text: Text = {
  words,
  placeholder: '4 4',
  answer: 'numbers',
  rows: { key: 'row', usual: '1', clears: { square: null, box: null, view: null } },
};

export default text;
