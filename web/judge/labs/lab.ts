// What the judge knows of a lab. The lab's folder has its data in judge.ts, and its sentences in words.en.ts and
// words.ko.ts. The names of its causes, traits and summaries come from its C code.
import type { Both } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { From } from '../../labs/lab.js';
import type { CodeLanguage } from '../../labs/languages.js';

/** The sentences that C can ask for, each with the values that it gives. */
interface SaidInC {
  cause: string;
  why: object;
  trait: object;
  summary: object;
}

type Sentences<Said> = { [Say in keyof Said]: From<Said[Say]> };
type AnyLab = { cause: string } & Record<'why' | 'trait' | 'summary', Record<string, object>>;

export interface LabWords<Lab extends SaidInC = AnyLab> {
  /** What a starter program leaves for the learner to write. */
  task: string;
  /** What usually makes a program for this lab quick enough. It follows a time-out. */
  slow: string;
  /** What to do when no line is found at fault. It ends a sentence. `rows` are the smallest input that fails. */
  nextStep(rows: number[][]): string;
  /**
   * For each known mistake, one sentence on what it looks like, and then how to mend it. The first may be shown alone.
   * Other mistakes may print the same, so claim no more than that. A mistake whose variants look different has a list,
   * with the words for each variant.
   */
  causes: Record<Lab['cause'], string | string[]>;
  /** What the maths says of the answer's size, or of a wrong cell or row. */
  why: Sentences<Lab['why']>;
  /** What is worth checking after each kind of error message. These are guesses, and are worded so. */
  crashes: Record<string, string>;
  /** Which mistakes each tricky input catches. */
  tricky: Record<string, string>;
  /** What is special about an input, in a sentence with its own numbers. */
  traits: Sentences<Lab['trait']>;
  /** A phrase that stands in for an input that is too long to show. */
  summaries: Sentences<Lab['summary']>;
  /** One row of an input, as a phrase. */
  row(numbers: number[]): string;
  /** So many rows of an input, as a phrase. */
  rows(count: number): string;
}

export type WordsOf<Lab extends keyof Declared> = Declared[Lab] extends SaidInC ? LabWords<Declared[Lab]> : never;

/** A known mistake. */
export interface Cause {
  /** The walkthrough's step that explains it. C adds the keys that pick the grid, pair or cell that is wrong. */
  step: string;
  /** Replaces the lab's `tellsApart`, where this mistake does not show on that input. */
  tellsApart?: string;
  /** For a mistake that C recognises by a rule and does not replay: its variant, by the first wrong row. */
  variantOf?(printed: string): number;
  /** Traits that the inputs on which it shows happen to have, and that have nothing to do with it. */
  bystanders?: RegExp;
  /** It can show only on an input with one of these traits. A wrong answer to any other input has another cause. */
  needs?: RegExp;
  /** It moves the stars of every answer alike, so a single answer whose stars have moved otherwise refutes it. */
  rearranges?: boolean;
}

/** How a submission failed on the real judge. */
export type Symptom = 'wrong' | 'crash' | 'slow';

/** An input that the judge may ask, of a kind that its samples leave out. */
interface TrickyInput {
  /** Exactly as the judge takes it. A long one is a function, so that it is made only when needed. */
  input: string | (() => string);
  symptoms: Symptom[];
}

/** What the problem's judge allows a program in one language, and how to tell how much slower a device is. */
export interface LanguageLimits {
  seconds: number;
  megabytes: number;
  /** A right program, and the time that it takes for this input on a machine that stands for the judge's. */
  timed: { source: string; input: string; seconds: number };
}

export interface LabJudge<Words extends LabWords = LabWords> {
  words: Both<Words>;
  causes: Record<keyof Words['causes'], Cause>;
  /** The walkthrough's step at which the answer is written out. */
  printing: string;
  /** A legal input on which no two of the causes give the same output. */
  tellsApart: string;
  /** How to recognise each kind of pasted error message. The first match counts. */
  crashes: Record<keyof Words['crashes'], RegExp>;
  /** The most useful input comes first. */
  tricky: Record<keyof Words['tricky'], TrickyInput>;
  /**
   * For a lab whose answer is a box around points: small inputs on which the box's four sides all differ, and lie on
   * both sides of 0. A variable that holds the same side on each of them is that bound.
   */
  boundsInputs?: number[][][];
  /** For a trait that names a limit, the trait that is left to say if the runs do not bear that limit out. */
  withoutLimit?: Partial<Record<keyof Words['traits'], string>>;
  /** The traits that measure how much work an input is. */
  workTraits: (keyof Words['traits'])[];
  /** The traits that most inputs have. Beside another trait, one of these says only that the input is not trivial. */
  commonTraits: (keyof Words['traits'])[];
  /** Absent if the judge's own limits are not known, or are the usual 10 s and 512 MB. */
  limits?: Record<CodeLanguage, LanguageLimits>;
  /** Programs that read the judge's input and answer in its form. Each has a comment with the word TASK in it. */
  starters: Record<CodeLanguage, string>;
  /** Whether a program's text looks written for this lab. It leads to a hint, and never to a verdict. */
  isWrittenFor(source: string): boolean;
}

/** What a program's text gives away, in any of the five languages. */
export const SIGNS = {
  readsInput: /\binput\(|stdin|readFileSync|readline|scanf|\bcin\b|System\.in\b|open\(0/,
  drawsStars: /['"] *\*[ *]*(?:\\n)?['"]/,
};

/** The rows for 1, 2, … `count`. */
export const numberedRows = (count: number, row: (i: number) => string): string[] =>
  Array.from({ length: count }, (_, i) => row(i + 1));
