// The two parts of a lab that checking an output needs.
import type { Both } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { LabName } from '../../generated/names.js';
import type { From } from '../../labs/lab.js';

export interface Cause extends Both<string> {
  /** The walkthrough's step that explains it. C adds what turns that to the grid, pair or cell at fault. */
  step: string;
  /** Takes the place of the lab's, on which this mistake does not show. */
  tellsApart?: string;
  /** Traits that come along with the inputs on which it shows, and have nothing to do with it. */
  bystanders?: RegExp;
  /** Traits of the inputs on which it can show. A wrong answer to any other input has some other cause. */
  needs?: RegExp;
}

/** causes.ts: the words for the lab's ll_checker (src/judge/checker.h). */
export interface LabCauses<Name extends string = string, Whys = Record<string, object>> {
  /** What the output shows, and how to mend it. Other mistakes may print the same, so claim no more than that. */
  causes: Record<Name, Cause>;
  /** What the maths says of a wrong place, by C's `say`. */
  why: { [Say in keyof Whys]: Both<From<Whys[Say]>> };
  /** The step at which the answer is written out. */
  printing: string;
  /** A legal input on which no two of the causes give the same output. */
  tellsApart: string;
  /** What is worth checking when a pasted error message has this `sign`. These are guesses, and worded so. */
  crashes?: (Both<string> & { sign: RegExp })[];
}

export type CausesOf<Lab extends LabName> = LabCauses<Declared[Lab]['cause'], Declared[Lab]['why']>;

export type Symptom = 'wrong' | 'crash' | 'slow';

/** tricky.ts has a list of these, best first: inputs that the judge may ask, and that its samples leave out. */
export interface Tricky extends Both<string> {
  /** Exactly as the judge takes it. A long one is made when it is asked for. */
  input: string | (() => string);
  symptoms: Symptom[];
}

export const oneToEach = (count: number, row: (i: number) => string): string[] =>
  Array.from({ length: count }, (_, i) => row(i + 1));
