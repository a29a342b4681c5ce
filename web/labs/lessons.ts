// The parts of every lab that Learn, the exercises and the judge need, and a first picture does not.
import solutions from '../generated/labs/solutions.js';
import walks from '../generated/labs/walk.js';
import type { LabName } from '../generated/names.js';
import type { LabSolutions, LabWalk } from './lab.js';

export const labWalks: Record<LabName, LabWalk> = walks;
export const labSolutions: Record<LabName, LabSolutions> = solutions;
