import type { Declared } from '../../generated/declared.js';
import type { Lab } from '../lab.js';
import { en } from './words.en.js';
import { ko } from './words.ko.js';

export default {
  words: { en, ko },
  judge: 'boj',
  usage: '--base 3…9  --hole N  --window R1,R2,C1,C2  --chars INK_AND_HOLE',
  placeholder: '27, 3^7, …',
} satisfies Lab<Declared['carpet']>;
