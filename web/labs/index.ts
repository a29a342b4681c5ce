// The parts of every lab that a first picture needs.
import texts from '../generated/labs/text.js';
import type { LabName } from '../generated/names.js';
import type { LabText } from './lab.js';

export const labTexts: Record<LabName, LabText> = texts;
