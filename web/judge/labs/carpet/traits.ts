import { grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { type LabTraits, SIGNS } from '../traits.js';

const named = (side: string | number) => `N = ${grouped(side)}`;

const traits: LabTraits<Declared['carpet']['trait'], Declared['carpet']['summary']> = {
  traits: {
    'smallest-side': {
      en: () => 'N = 3 is the smallest side: one tile, with nothing to repeat.',
      ko: () => 'N = 3은 가장 작은 입력입니다. 기본 무늬 하나뿐이어서 반복할 것이 없습니다.',
    },
    'largest-side': {
      en: ({ side, cells }) => `${named(side)} is the largest side, with ${grouped(cells)} cells.`,
      ko: ({ side, cells }) => `가장 큰 입력입니다. ${named(side)}일 때 칸은 ${grouped(cells)}개입니다.`,
    },
    'inexact-logarithm': {
      en: () => 'In floating point, log(243) / log(3) is 4.999…, just under 5.',
      ko: () => '실수로 계산한 log(243) / log(3)은 4.999…여서 5보다 조금 작습니다.',
    },
    'larger-than-sample': {
      en: ({ side, levels }) => `${named(side)} is larger than the sample: it has ${levels} levels, not 3.`,
      ko: ({ side, levels }) => `예제보다 큽니다. ${named(side)}일 때는 3단계가 아니라 ${levels}단계입니다.`,
    },
    'several-levels': {
      en: ({ side, levels }) => `${named(side)} has holes of ${levels} sizes, not just one.`,
      ko: ({ side, levels }) => `${named(side)}일 때는 구멍의 크기가 한 가지가 아니라 ${levels}가지입니다.`,
    },
    'not-the-sample': {
      en: ({ side }) => `${named(side)} is not the sample's 27.`,
      ko: ({ side }) => `예제의 27이 아니라 ${named(side)}입니다.`,
    },
  },
  isWrittenFor: (source) =>
    SIGNS.readsInput.test(source) && SIGNS.drawsStars.test(source) && !/['"]\.['"]/.test(source),
  work: ['largest-side', 'larger-than-sample'],
  commonplace: ['several-levels', 'not-the-sample'],
  summaries: { side: { en: ({ side }) => named(side), ko: ({ side }) => named(side) } },
  row: { en: ([side = 0]) => named(side), ko: ([side = 0]) => named(side) },
  rows: { en: () => 'one side', ko: () => '크기 하나' },
};

export default traits;
