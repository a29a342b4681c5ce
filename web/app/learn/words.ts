import { en } from './words.en.js';
import { ko } from './words.ko.js';

export const learnWords = { en, ko };
