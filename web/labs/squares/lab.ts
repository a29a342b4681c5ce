import type { Declared } from '../../generated/declared.js';
import type { Lab } from '../lab.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

export default {
  words: { en, ko },
  judge: 'boj',
  usage: '--area odd|even|all',
  placeholder: '4 4',
  answer: 'numbers',
  rows: { key: 'row', usual: '1', clears: { square: null, box: null, view: null } },
} satisfies Lab<Declared['squares']>;
