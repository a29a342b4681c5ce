// Each lab's part of the judge, by the lab's name.
import { refusal } from '../../core/errors.js';
import { hasJudge, isLab, type LabName } from '../../core/labs.js';
import type { Both, Language } from '../../core/words.js';
import table from '../../generated/labs/judge.js';
import type { JudgedLab } from '../../generated/names.js';
import type { Cause, LabJudge, LabWords, Symptom } from './lab.js';

/** Refuses a lab that has no judge. Every way into the judge calls this first, or is offered only if `hasJudge`. */
export function needJudge(lab: string): void {
  if (isLab(lab) && !hasJudge(lab)) throw refusal('no-judge', { text: lab });
}

const judges: Record<JudgedLab, LabJudge> = table;

/** This has no entry for a lab that `needJudge` refuses. */
export const labJudges = judges as Record<LabName, LabJudge>;

export const labWords = (lab: LabName, language: Language): LabWords => labJudges[lab].words[language];

/** A cause that all labs share has no entry of its own, and is explained where the answer is written out. */
export const causeOf = (lab: LabName, name: string): Cause =>
  labJudges[lab].causes[name] ?? { step: labJudges[lab].printing };

/** The inputs most likely to show a symptom, best first; without a symptom, all of the lab's. */
export function trickyInputs(lab: LabName, symptom?: Symptom): { input: string; catches: Both<string> }[] {
  const { tricky, words } = labJudges[lab];
  return Object.entries(tricky)
    .filter(([, { symptoms }]) => !symptom || symptoms.includes(symptom))
    .map(([name, entry]) => {
      // A long input is kept once made, since the page asks on every redraw.
      if (typeof entry.input !== 'string') entry.input = entry.input();
      return { input: entry.input, catches: { en: words.en.tricky[name] ?? '', ko: words.ko.tricky[name] ?? '' } };
    });
}
