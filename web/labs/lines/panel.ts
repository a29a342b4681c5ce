import type { Declared } from '../../generated/declared.js';
import type { LabPanel } from '../panel.js';

const example = (en: string, ko: string, lines: string) => ({
  en,
  ko,
  keys: { lines, line: null, pair: null, point: null },
});

/** Tangents of a parabola: every two of them cross on the lattice. */
const tangents = Array.from({ length: 9 }, (_, i) => `${i - 4},-1,${(-(i - 4) * (i - 5)) / 2}`).join(';');

const panel: LabPanel<Declared['lines']['facts'], Declared['lines']['layer']> = {
  text: {
    en: {
      tab: 'Lines',
      article: 'From crossing lines to an array of stars',
      problem:
        'Each line is given as Ax + By + C = 0. Put a star wherever two lines cross at a point whose x and y are both integers. Return the smallest box that holds every star, top row first, drawn in * and dots.',
      layers: {
        grid: 'Grid',
        coordinates: 'Coordinates',
        lines: 'Lines',
        labels: 'Labels',
        crossings: 'Other crossings',
        stars: 'Stars',
        box: 'Box',
        characters: 'Characters',
        answer: 'Answer',
      },
    },
    ko: {
      tab: '교점',
      article: '직선의 교점에서 별 배열까지',
      problem:
        '직선들이 Ax + By + C = 0 꼴로 주어집니다. 두 직선의 교점 가운데 x와 y가 모두 정수인 곳에 별을 찍고, 모든 별을 담는 가장 작은 상자를 윗줄부터 *와 .으로 그려 반환합니다.',
      layers: {
        grid: '격자',
        coordinates: '좌표',
        lines: '직선',
        labels: '이름표',
        crossings: '다른 교점',
        stars: '별',
        box: '상자',
        characters: '글자',
        answer: '정답',
      },
    },
  },
  examples: [
    example('Example 1', '예제 1', '2,-1,4;-2,-1,4;0,-1,1;5,-8,-12;5,8,12'),
    example('Example 2', '예제 2', '0,1,-1;1,0,-1;1,0,1'),
    example('Lopsided', '비대칭', 'x=2;y=1;x+2y=10;y=x+3;y=x-4'),
    example('Tangents', '접선', tangents),
    example('A far star', '아주 먼 별', '100000,1,100000;99999,1,-100000'),
  ],
};

export default panel;
