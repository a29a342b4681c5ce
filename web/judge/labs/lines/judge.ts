import { type LabJudge, numberedRows, SIGNS } from '../lab.js';
import { starters } from './starters.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

const judge: LabJudge<typeof en> = {
  words: { en, ko },
  causes: {
    'int32-overflow': { step: 'setup.2', needs: /-32-bits$/ },
    'flipped-y': { step: 'flip.2', rearranges: true },
    'mirrored-x': { step: 'flip.1', rearranges: true },
    transposed: { step: 'flip.3', rearranges: true },
    'box-includes-origin': { step: 'bounds.1' },
    'non-integer-kept': { step: 'setup.2' },
  },
  printing: 'rows.1',
  tellsApart: '[[65536,0,-65536],[0,65536,65536],[1,-1,-5],[1,0,-2],[2,0,-7]]',
  crashes: {
    divisionByZero: /zero|floating point/i,
    outOfBounds: /index|bounds|segmentation|memory|array (size|length)/i,
    stackOverflow: /stack size/i,
    timeOut: /시간|timed? ?out/i,
  },
  tricky: {
    largeProducts: { input: '[[1,0,0],[0,1,0],[50000,0,-100000],[0,50000,-50000]]', symptoms: ['wrong'] },
    lopsided: { input: '[[1,0,0],[0,1,0],[1,1,-1]]', symptoms: ['wrong'] },
    awayFromOrigin: { input: '[[1,0,-2],[0,1,-3]]', symptoms: ['wrong'] },
    farStar: { input: '[[100000,1,100000],[99999,1,-100000]]', symptoms: ['wrong', 'crash', 'slow'] },
    axes: { input: '[[1,0,0],[0,1,0]]', symptoms: ['crash'] },
    parallel: { input: '[[0,1,-1],[1,0,-1],[1,0,1]]', symptoms: ['crash'] },
    negativeStar: { input: '[[1,0,2],[0,1,3],[2,0,-1]]', symptoms: ['wrong'] },
    oneStarManyTimes: { input: () => `[${numberedRows(1000, (i) => `[${i},1,0]`)}]`, symptoms: ['crash', 'slow'] },
    manyStars: { input: () => `[${numberedRows(500, (i) => `[1,0,${-i}],[0,1,${-i}]`)}]`, symptoms: ['slow'] },
  },
  // The first two lines cross inside the box, so that a program which mishandles its first star still finds each side.
  boundsInputs: [
    // The stars are (2, 3), (6, -1), (8, 4) and (-7, 9).
    [
      [-1, -1, 5],
      [1, -6, 16],
      [10, 13, -47],
      [1, 3, -20],
    ],
    // The stars are (-3, 2), (-5, 9), (-4, 1) and (8, -6).
    [
      [7, 2, 17],
      [-1, 1, -5],
      [-15, -13, 42],
      [-7, -12, -16],
    ],
  ],
  withoutLimit: { 'star-past-32-bits': 'far-star', 'star-past-100000': 'far-star' },
  workTraits: ['many-crossings', 'many-stars', 'many-lines', 'large-box'],
  commonTraits: [
    'several-stars',
    'several-rows',
    'several-columns',
    'top-unlike-bottom',
    'left-unlike-right',
    'oblong-box',
    'box-off-centre',
  ],
  starters,
  isWrittenFor: (source) =>
    /\bsolution\b[^)\n]*(?:\blines?\b|\[\]\[\]|vector<vector)/.test(source) && !SIGNS.readsInput.test(source),
};

export default judge;
