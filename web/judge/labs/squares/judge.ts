import { type LabJudge, numberedRows, SIGNS } from '../lab.js';
import { starters } from './starters.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const judge: LabJudge<typeof en> = {
  words: { en, ko },
  causes: {
    'int32-overflow': { step: 'formula.4' },
    'upright-only': { step: 'tilted.1' },
    'mirror-images-missed': { step: 'mirror.1' },
    'points-for-cells': { step: 'points.1' },
    'even-areas-counted': { step: 'tilted.3' },
    'sign-of-middle-term': { step: 'formula.2' },
    'int64-overflow': { step: 'overflow.1', tellsApart: '7 4\n99999 99999\n0 0\n' },
    'double-rounding': {
      step: 'formula.4',
      bystanders: /-(32|64)-bits$/,
      variantOf: (printed) => (/[.e]/i.test(printed) ? 1 : 0),
    },
    'terminator-answered': { step: 'formula.4' },
  },
  printing: 'formula.4',
  // These grids stop short of the 64-bit overflow, which would hide another mistake in the same formula.
  tellsApart: '7 4\n476 476\n46337 46337\n0 0\n',
  crashes: {},
  tricky: {
    small: { input: '2 2\n3 3\n2 5\n7 4\n0 0\n', symptoms: ['wrong'] },
    answerPast32Bits: { input: '476 476\n0 0\n', symptoms: ['wrong'] },
    largest: { input: '46341 46341\n99999 99999\n100000 100000\n0 0\n', symptoms: ['wrong', 'crash'] },
    thin: { input: '1 1\n1 100000\n100000 1\n0 0\n', symptoms: ['wrong', 'crash'] },
    manyLargeGrids: {
      input: () => `${numberedRows(50000, (i) => `${100001 - i} 100000\n`).join('')}0 0\n`,
      symptoms: ['slow'],
    },
  },
  workTraits: ['many-grids', 'large-grid'],
  commonTraits: ['several-grids', 'tilted-squares', 'unequal-sides'],
  starters,
  isWrittenFor: (source) =>
    SIGNS.readsInput.test(source) &&
    !SIGNS.drawsStars.test(source) &&
    /\bmin\b|BigInt|0 0['"]|= ?[([]0, ?0[)\]]|%\w+ ?%\w+", ?&|>> ?\w+ ?>>/.test(source),
};

export default judge;
