// What the element's `judge` takes and returns. The package's types include this file, so it imports no more.
import type { CodeLanguage } from '../labs/languages.js';

export interface JudgeRequest {
  language: CodeLanguage;
  /** The program, as its author keeps it. */
  source: string;
  /** Aborting ends the program, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export type Verdict =
  'accepted' | 'wrong-answer' | 'runtime-error' | 'time-limit' | 'memory-limit' | 'output-limit' | 'compile-error';

/** Where a program first fails: on a sample, on an ordinary input, or only at a legal extreme. */
export type Reach = 'sample' | 'ordinary' | 'extreme';

export interface Report {
  verdict: Verdict;
  /** The counterexample, as text; null where there is none. */
  input: string | null;
  expected: string | null;
  actual: string | null;
  reach: Reach | null;
  /** How many inputs ran, and whether all that were planned did. */
  tried: number;
  complete: boolean;
  /** At most three, likeliest first. Lines count from 1. */
  places: { line: number; what: string }[];
  /** What is special about the failing input. */
  traits: string[];
  /** A nearby input on which the program is right. */
  passes: string | null;
  /** The known mistakes that give this output. */
  causes: string[];
}
