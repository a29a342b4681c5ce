// What judging a program finds, as plain data, and the public report that is made from it.

import type { Language } from '../../core/words.js';
import type { LabName } from '../../generated/names.js';
import type { Findings } from '../check/check.js';
import type { Reach, Report, Verdict } from '../public-types.js';
import type { Place, Run } from '../run/runner.js';

export type { Reach, Report, Verdict };

/** An input as rows of integers, so that one search serves every lab. */
export type Rows = number[][];

/** The name of a sentence in a lab's words, with the numbers that C gave for it. */
export interface Said {
  say: string;
  [value: string]: string;
}

export interface Example {
  rows: Rows;
  /** The text that the program reads. */
  input: string;
  /** It is too long to show: describe it by its `summary`, and offer it as a file. */
  large: boolean;
  summary: Said;
}

/** What a program made of one input. */
export interface Result extends Example {
  expected: string;
  /** What the program printed, or else what it returned, as JSON. */
  actual: string;
  run: Run;
}

export interface Failure extends Result {
  /** Opens the figure of this input. */
  link: string;
  /** The limits on time and memory that it ran under. */
  allowedSeconds: number;
  allowedMegabytes: number;
  /** Absent unless the program finished, since half an output says nothing about a cause. */
  findings?: Findings;
}

/** No method that ends is too slow for an ordinary input whose answer has fewer characters than this. */
const SMALL_ANSWER = 1000;

/** Whether only a program that never ends could run out of time on this input, on any device. */
export const isSmall = ({ large, expected }: Failure, isExtreme: boolean): boolean =>
  !isExtreme && !large && expected.length < SMALL_ANSWER;

/** The program's time on its slowest large input, or on the input where it ran out of time. */
export interface Speed {
  on: Example;
  /** Absent if it did not finish. */
  seconds?: number;
  /** The model solution's time, in the same language and runtime. Absent if it could not be run. */
  modelSeconds?: number;
  /** The time limit on this device. Where it is the problem's own, a run fails only at twice this. */
  limitSeconds: number;
  /** It was accepted, but so near the limit, or so little past it, that the real judge might fail it. */
  close: boolean;
}

export interface Judgement {
  lab: LabName;
  verdict: Verdict;
  seed: number;
  /** Every input that ran, those that shrank and explained a failure included. */
  tried: number;
  /** Planned inputs that did not run. */
  skipped: number;
  /** For an accepted program, how many inputs of each kind ran. */
  passed?: [kind: Reach | 'largest', count: number][];
  /** The compiler's own words, for a compile error. */
  log?: string;
  /** Copying has caused the compile error, and `cleanCopied` undoes that. */
  copied?: boolean;
  failure?: Failure;
  /** Set if the program was run on one input alone, whether or not it was right. */
  result?: Result;
  reach?: Reach;
  places: Place[];
  /** The first place is a trial edit, which shows what works and not why the program failed. */
  mended?: boolean;
  /** What every failing input has, and some passing ones lack. */
  traits: Said[];
  /** Most inputs failed, and they share no trait. */
  widespread?: boolean;
  /** The nearest input on which the program is right. */
  passes?: Example;
  speed?: Speed;
  /** Set once the search for a faulty line is over: the smallest input that was seen to fail. */
  smallest?: Rows;
}

export interface Progress {
  stage: 'preparing' | 'trying' | 'timing' | 'confirming' | 'shrinking' | 'explaining' | 'mending';
  /** The run that is starting, from 1, in this stage; and how many are planned, where that is known. */
  run: number;
  of?: number;
  /** Set once the verdict is known. It is true and can be shown at once; the final judgement adds detail. */
  soFar?: Judgement;
}

export function reportOf(judgement: Judgement, language: Language = 'en'): Report {
  const { verdict, failure, reach = null, tried, skipped, places, traits, passes } = judgement;
  return {
    verdict,
    input: failure?.input ?? null,
    expected: failure?.expected ?? null,
    actual: failure?.actual ?? null,
    reach,
    tried,
    complete: skipped === 0,
    places: places.map(({ line, what }) => ({ line, what: what[language] })),
    traits: traits.map(({ say }) => say),
    passes: passes?.input ?? null,
    causes: failure?.findings?.causes ?? [],
  };
}
