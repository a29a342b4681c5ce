// Each lab's problem, examples, fields and exercise. A first picture must not import this.
import table from '../generated/labs/problem.js';
import type { LabName } from '../generated/names.js';
import type { Problem } from './problem.js';

export const problems: Record<LabName, Problem> = table;
