import type { LabName } from '../../core/labs.js';
import problems from '../../generated/labs/problem.js';
import type { Problem } from '../../labs/lab.js';
import { boj } from './boj.js';
import type { Judge } from './judge.js';
import { programmers } from './programmers.js';

const JUDGES: Record<Problem['judge'], Judge> = { boj, programmers };

export const judgeOf = (lab: LabName): Judge => JUDGES[problems[lab].judge];
