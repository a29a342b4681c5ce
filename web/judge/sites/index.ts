import { refusal } from '../../core/errors.js';
import type { LabName } from '../../core/labs.js';
import { labs } from '../../labs/index.js';
import type { Lab } from '../../labs/lab.js';
import { boj } from './boj.js';
import type { Judge } from './judge.js';
import { programmers } from './programmers.js';

const JUDGES: Record<NonNullable<Lab['judge']>, Judge> = { boj, programmers };

export function judgeOf(lab: LabName): Judge {
  const site = labs[lab].judge;
  if (!site) throw refusal('no-judge', { text: lab });
  return JUDGES[site];
}
