// The type of a lab's traits.ts: the words for what its tester, in C, says of an input.
import type { Both } from '../../core/words.js';
import type { From } from '../../labs/lab.js';

type Sentences<Said> = { [Say in keyof Said]: Both<From<Said[Say]>> };

export interface LabTraits<Traits = Record<string, object>, Summaries = Record<string, object>> {
  /** Each a sentence, in the input's own numbers. */
  traits: Sentences<Traits>;
  /** The traits that measure how much work an input is. */
  work: (keyof Traits)[];
  /** The traits that most inputs have. Beside another, one of these says only that the input is not trivial. */
  commonplace: (keyof Traits)[];
  /** Each a phrase that stands in for an input. */
  summaries: Sentences<Summaries>;
  /** One row of an input, as a phrase. */
  row: Both<(numbers: number[]) => string>;
  /** So many rows. */
  rows: Both<(count: number) => string>;
  /** Whether a program's text looks written for this lab. It only ever leads to a hint. */
  isWrittenFor(source: string): boolean;
}

/** What a program's text gives away, in any of the five languages. */
export const SIGNS = {
  readsInput: /\binput\(|stdin|readFileSync|readline|scanf|\bcin\b|System\.in\b|open\(0/,
  drawsStars: /['"] *\*[ *]*(?:\\n)?['"]/,
};
