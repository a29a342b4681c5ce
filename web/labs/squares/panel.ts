import { html } from 'lit-html';
import type { Running } from '../../element/app.js';
import { choice } from '../../element/full/fields.js';
import type { LabPanel } from '../lab.js';

const words = {
  en: { area: 'What if: count the areas that are', odd: 'Odd', even: 'Even', all: 'Odd or even' },
  ko: { area: '조건 바꿔 보기: 셀 넓이', odd: '홀수', even: '짝수', all: '모두' },
};

function extras({ figure, language }: Running) {
  const { area: label, ...areas } = words[language];
  return html`<div class="fields">
    ${choice(label, Object.entries(areas), figure.status.keys.area ?? 'odd', (area) => figure.edit({ area }))}
  </div>`;
}

const example = (en: string, ko: string, grid: string) => ({
  en,
  ko,
  keys: { grid, row: null, square: null, box: null },
});

const panel: LabPanel = {
  text: {
    en: {
      tab: 'Squares',
      problem:
        'A grid is m cells across and n cells down. Count the squares, upright or tilted, whose four corners are lattice points of the grid and whose area is odd. The judge gives one grid to a row, and ends with 0 0.',
    },
    ko: {
      tab: '홀수 정사각형',
      problem:
        '가로 m칸, 세로 n칸인 격자에서 네 꼭짓점이 모두 격자점이고 넓이가 홀수인 정사각형을 셉니다. 기울어진 것도 포함합니다. 입력은 한 줄에 격자 하나씩이며 0 0으로 끝납니다.',
    },
  },
  examples: [
    ...['3 × 3', '4 × 4', '12 × 9'].map((grid) => example(grid, grid, grid)),
    example('The sample', '예제', '2x2;3x3;4x4'),
    example('The largest', '최대 입력', '100000x100000'),
  ],
  extras,
};

export default panel;
