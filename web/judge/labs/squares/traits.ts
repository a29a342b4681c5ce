import { counted, grouped } from '../../../core/words.js';
import type { Declared } from '../../../generated/declared.js';
import { type LabTraits, SIGNS } from '../traits.js';

type Grid = Record<'m' | 'n', string | number>;

const size = ({ m, n }: Grid) => `${grouped(m)} × ${grouped(n)}`;
const shorter = ({ m, n }: Grid) => grouped(Math.min(Number(m), Number(n)));

const traits: LabTraits<Declared['squares']['trait'], Declared['squares']['summary']> = {
  traits: {
    'answer-past-32-bits': {
      en: (v) => `The answer for ${size(v)} is ${grouped(v.value)}, which does not fit an int.`,
      ko: (v) => `${size(v)} 격자의 답은 ${grouped(v.value)}이어서 int 범위를 넘습니다.`,
    },
    'term-past-32-bits': {
      en: (v) =>
        `In ${size(v)}, the boxes of side ${grouped(v.side)} alone hold ${grouped(v.value)} squares, which does not fit an int.`,
      ko: (v) =>
        `${size(v)} 격자에서는 한 변이 ${grouped(v.side)}인 상자만 세어도 ${grouped(v.value)}개여서 int 범위를 넘습니다.`,
    },
    'points-past-32-bits': {
      en: (v) => `${size(v)} has (m + 1)(n + 1) = ${grouped(v.value)} points, which does not fit an int.`,
      ko: (v) => `${size(v)} 격자의 점은 (m + 1)(n + 1) = ${grouped(v.value)}개여서 int 범위를 넘습니다.`,
    },
    'answer-past-53-bits': {
      en: (v) =>
        `The answer for ${size(v)} is ${grouped(v.value)}: past 2^53, where doubles stop being exact, and JavaScript needs BigInt.`,
      ko: (v) =>
        `${size(v)} 격자의 답은 ${grouped(v.value)}입니다. double이 정확한 범위인 2^53을 넘으므로 JavaScript에서는 BigInt가 필요합니다.`,
    },
    'product-past-64-bits': {
      en: (v) =>
        `For ${size(v)}, the closed formula reaches about ${grouped(v.value)} before it divides: past 64 bits.`,
      ko: (v) => `${size(v)} 격자에서는 공식에서 나누기 전의 곱이 약 ${grouped(v.value)}까지 커져 64비트를 넘습니다.`,
    },
    'many-grids': {
      en: ({ count }) => `There are ${grouped(count)} grids in one input.`,
      ko: ({ count }) => `한 입력에 격자가 ${grouped(count)}개나 있습니다.`,
    },
    'several-grids': {
      en: ({ count }) => `There is more than one grid: ${grouped(count)} in one input.`,
      ko: ({ count }) => `한 입력에 격자가 하나가 아니라 ${grouped(count)}개 있습니다.`,
    },
    'largest-side': {
      en: (v) => `${size(v)} has a side of 100,000, the largest allowed.`,
      ko: (v) => `${size(v)} 격자는 한 변이 최댓값인 100,000입니다.`,
    },
    'large-grid': {
      en: (v) => `${size(v)} is large both ways, with ${grouped(v.sizes)} odd sizes of box.`,
      ko: (v) => `${size(v)} 격자는 두 변이 모두 길어서 홀수인 상자 크기가 ${grouped(v.sizes)}가지입니다.`,
    },
    'long-side': {
      en: (v) => `${size(v)} has a side longer than 1,000.`,
      ko: (v) => `${size(v)} 격자는 1,000보다 긴 변이 있습니다.`,
    },
    'thin-grid': {
      en: (v) => `${size(v)} is one cell thick.`,
      ko: (v) => `${size(v)} 격자는 폭이 한 칸입니다.`,
    },
    'tilted-squares': {
      en: (v) =>
        `${size(v)} has room for odd boxes of more than one size, and so for ${grouped(v.value)} tilted squares.`,
      ko: (v) =>
        `${size(v)} 격자에는 한 변이 홀수인 상자가 여러 크기로 들어가고, 기울어진 정사각형도 ${grouped(v.value)}개 있습니다.`,
    },
    'unequal-sides': {
      en: (v) => `In ${size(v)}, m and n differ.`,
      ko: (v) => `${size(v)} 격자는 m과 n이 다릅니다.`,
    },
    'wide-grid': {
      en: (v) => `In ${size(v)}, m is larger than n.`,
      ko: (v) => `${size(v)} 격자는 m이 n보다 큽니다.`,
    },
    'tall-grid': {
      en: (v) => `In ${size(v)}, m is smaller than n.`,
      ko: (v) => `${size(v)} 격자는 m이 n보다 작습니다.`,
    },
    'odd-shorter-side': {
      en: (v) => `In ${size(v)}, min(m, n) = ${shorter(v)} is odd, so the largest box just fits.`,
      ko: (v) => `${size(v)} 격자는 min(m, n) = ${shorter(v)}, 즉 홀수여서 가장 큰 상자가 꼭 맞습니다.`,
    },
    'even-shorter-side': {
      en: (v) => `In ${size(v)}, min(m, n) = ${shorter(v)} is even.`,
      ko: (v) => `${size(v)} 격자는 min(m, n) = ${shorter(v)}, 즉 짝수입니다.`,
    },
  },
  isWrittenFor: (source) =>
    SIGNS.readsInput.test(source) &&
    !SIGNS.drawsStars.test(source) &&
    /\bmin\b|BigInt|0 0['"]|= ?[([]0, ?0[)\]]|%\w+ ?%\w+", ?&|>> ?\w+ ?>>/.test(source),
  work: ['many-grids', 'large-grid'],
  commonplace: ['several-grids', 'tilted-squares', 'unequal-sides'],
  summaries: {
    grids: {
      en: ({ count, longest }) => `${counted(count, 'grid')} with sides up to ${grouped(longest)}`,
      ko: ({ count, longest }) => `변의 길이가 최대 ${grouped(longest)}인 격자 ${grouped(count)}개`,
    },
  },
  row: { en: ([m = 0, n = 0]) => size({ m, n }), ko: ([m = 0, n = 0]) => size({ m, n }) },
  rows: { en: (count) => counted(count, 'grid'), ko: (count) => `격자 ${grouped(count)}개` },
};

export default traits;
