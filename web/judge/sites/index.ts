import type { LabName } from '../../core/labs.js';
import { labTexts } from '../../labs/index.js';
import type { Lab } from '../../labs/lab.js';
import { boj } from './boj.js';
import type { Judge } from './judge.js';
import { programmers } from './programmers.js';

const JUDGES: Record<Lab['judge'], Judge> = { boj, programmers };

export const judgeOf = (lab: LabName): Judge => JUDGES[labTexts[lab].judge];
