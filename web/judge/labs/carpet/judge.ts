import { type LabJudge, SIGNS } from '../lab.js';
import { limits } from './limits.js';
import { starters } from './starters.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const judge: LabJudge<typeof en> = {
  words: { en, ko },
  causes: {
    'smallest-holes-only': { step: 'tiling.3' },
    'missing-modulo': { step: 'tiling.2' },
    'wrong-size': { step: 'print.1' },
  },
  printing: 'print.1',
  tellsApart: '243\n',
  crashes: {},
  tricky: {
    twoHoleSizes: { input: '9\n', symptoms: ['wrong'] },
    inexactLogarithm: { input: '243\n', symptoms: ['wrong'] },
    largest: { input: '2187\n', symptoms: ['crash', 'slow'] },
    smallest: { input: '3\n', symptoms: ['wrong', 'crash'] },
  },
  workTraits: ['largest-side', 'larger-than-sample'],
  commonTraits: ['several-levels', 'not-the-sample'],
  limits,
  starters,
  isWrittenFor: (source) =>
    SIGNS.readsInput.test(source) && SIGNS.drawsStars.test(source) && !/['"]\.['"]/.test(source),
};

export default judge;
