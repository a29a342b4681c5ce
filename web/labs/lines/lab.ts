import type { Declared } from '../../generated/declared.js';
import type { Lab } from '../lab.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

export default {
  words: { en, ko },
  judge: 'programmers',
  placeholder: 'y = 2x + 1\n[[2, -1, 4], [0, 1, -1]]',
  rows: { key: 'line', coloured: true, clears: { pair: null, point: null } },
} satisfies Lab<Declared['lines']>;
