// Inputs that are legal under each judge's rules and that its samples leave out.
import { isLab } from '../../core/labs.js';
import type { Both } from '../../core/words.js';
import tricky from '../../generated/labs/tricky.js';
import type { Symptom } from '../labs/checking.js';

interface TrickyInput {
  /** Exactly as the judge takes it. */
  input: string;
  catches: Both<string>;
}

/** The inputs most likely to show a symptom, best first; without one, all of the lab's. */
export function trickyInputs(lab: string, symptom?: Symptom): TrickyInput[] {
  return (isLab(lab) ? tricky[lab] : [])
    .filter(({ symptoms }) => !symptom || symptoms.includes(symptom))
    .map((entry) => {
      // A long input is kept once made, since the page asks on every redraw.
      if (typeof entry.input !== 'string') entry.input = entry.input();
      return { input: entry.input, catches: { en: entry.en, ko: entry.ko } };
    });
}
