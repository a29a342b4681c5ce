import type { Declared } from '../../generated/declared.js';
import type { LabPanel } from '../panel.js';

const words = {
  en: { area: 'What if: count the areas that are', odd: 'Odd', even: 'Even', all: 'Odd or even' },
  ko: { area: '조건 바꿔 보기: 넓이 조건', odd: '홀수', even: '짝수', all: '모두' },
};

const example = (en: string, ko: string, grid: string) => ({
  en,
  ko,
  keys: { grid, row: null, square: null, box: null },
});

const panel: LabPanel<Declared['squares']['facts'], Declared['squares']['layer']> = {
  text: {
    en: {
      tab: 'Squares',
      article: 'Counting squares by their boxes',
      problem:
        'A grid is m cells across and n cells down. Count the squares, upright or tilted, whose four corners are lattice points of the grid and whose area is odd. The judge gives one grid to a row, and ends with 0 0.',
      layers: {
        grid: 'Grid',
        squares: 'Squares',
        box: 'Box',
        labels: 'Labels',
        coordinates: 'Coordinates',
        chart: 'Chart',
        matrix: '(a, b) matrix',
        answer: 'Answer',
      },
    },
    ko: {
      tab: '홀수 정사각형',
      article: '상자로 세는 홀수 정사각형',
      problem:
        '가로 m칸, 세로 n칸인 격자에서 네 꼭짓점이 모두 격자점이고 넓이가 홀수인 정사각형을 셉니다. 기울어진 것도 포함합니다. 입력은 한 줄에 격자 하나씩이며 0 0으로 끝납니다.',
      layers: {
        grid: '격자',
        squares: '정사각형',
        box: '상자',
        labels: '이름표',
        coordinates: '좌표',
        chart: '그래프',
        matrix: '(a, b) 행렬',
        answer: '정답',
      },
    },
  },
  examples: [
    ...['3 × 3', '4 × 4', '12 × 9'].map((grid) => example(grid, grid, grid)),
    example('The sample', '예제', '2x2;3x3;4x4'),
    example('The largest', '최대 입력', '100000x100000'),
  ],
  controls(_, keys, language) {
    const { area: label, ...areas } = words[language];
    return {
      fields: [{ label, options: Object.entries(areas), value: keys.area ?? 'odd', choose: (area) => ({ area }) }],
    };
  },
};

export default panel;
