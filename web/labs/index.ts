// What a first picture needs of each lab.
import table from '../generated/labs/lab.js';
import type { LabName } from '../generated/names.js';
import type { Lab } from './lab.js';

export const labs: Record<LabName, Lab> = table;
