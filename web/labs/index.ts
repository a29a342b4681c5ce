// The parts of every lab that a first picture needs.
import problems from '../generated/labs/problem.js';
import texts from '../generated/labs/text.js';
import type { LabName } from '../generated/names.js';
import type { LabText, Problem } from './lab.js';

export const labProblems: Record<LabName, Problem> = problems;
export const labTexts: Record<LabName, LabText> = texts;
