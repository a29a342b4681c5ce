// The labs' own words for their inputs.
import type { LabName } from '../../core/labs.js';
import type { Language } from '../../core/words.js';
import traits from '../../generated/labs/traits.js';
import type { LabTraits } from '../labs/traits.js';
import type { Said } from './judgement.js';

export const labTraits: Record<LabName, LabTraits> = traits;

export const wordSaid = (lab: LabName, group: 'traits' | 'summaries', said: Said, language: Language): string =>
  labTraits[lab][group][said.say]?.[language](said) ?? said.say;
