import type { Problem } from '../lab.js';
import { en } from './errors.en.js';
import { ko } from './errors.ko.js';

const problem: Problem<'lines'> = {
  source: { name: 'Programmers 87377', url: 'https://school.programmers.co.kr/learn/courses/30/lessons/87377' },
  judge: 'programmers',
  faults: { en, ko },
};

export default problem;
