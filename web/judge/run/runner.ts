// What the search asks of whatever runs a learner's program: a process on the command line, a sandbox in the page.
import type { Both } from '../../core/words.js';
import type { CodeLanguage } from '../../labs/languages.js';
import type { Sighting } from './bounds.js';

/**
 * How a judge calls a program. `streams` feeds standard input and takes standard output. `solution` passes the
 * input, a JSON list of lists of integers, to a function of that name, and takes the list of strings that it returns.
 */
export type Calling = 'streams' | 'solution';

export interface Program {
  language: CodeLanguage;
  /** The text as the learner wrote it, with any test calls and prints. */
  source: string;
  calling: Calling;
}

export interface Call {
  input: string;
  /** The number of rows in the right answer. A C `solution` returns no length, so this many rows are read. */
  rows: number;
  /** The right answer, by which a warning is known to bear on a failure. The program never sees it. */
  expected?: string;
}

export interface Limits {
  seconds: number;
  /** The most that may be printed or returned. */
  bytes: number;
  memoryBytes: number;
}

/** A line of the learner's own text, from 1, and what happened there. */
export interface Place {
  line: number;
  what: Both<string>;
  /** The mistake only shows here: the line itself may be right. */
  shows?: boolean;
  /** It accounts for the failure by itself, even for one on time or memory, so nothing need be said beside it. */
  isCause?: boolean;
  /** A value did not fit an integer of this many bits here. */
  lostBits?: number;
}

export interface Run {
  ending: 'finished' | 'crash' | 'time-out' | 'out-of-memory' | 'endless-output';
  /** The exit status, or the signal's name. */
  status: number | string;
  /** Standard output. */
  output: string;
  /** What `solution` returned, as JSON. Absent if it was not called, or did not return. */
  returned?: string;
  /** The start of standard error, without our own frames. */
  errors: string;
  seconds: number;
  /** False only if it is certain that standard input was never read. */
  readInput?: boolean;
  /** Its time or memory could not be measured fairly, so this ending is a guess. */
  guessed?: boolean;
  /** Where it crashed or was stopped, if this run alone tells. */
  places?: Place[];
}

/** The first character of a result that is wrong, from 0. */
export interface WrongCell {
  row: number;
  column: number;
}

/** Trial edits of a program, ready to run until their runner is closed. A run may reject with a CompileFailure. */
interface Edited {
  /** One for each text, or nothing where it could not be built. */
  runs: (Runner['run'] | undefined)[];
  /** The program as it was written, if edits are built in a way that could make it behave otherwise. */
  unedited?: Runner['run'];
}

interface Recorded {
  run: Run;
  sightings: Sighting[];
}

export interface Runner {
  /** How many times as long as a judge's runtime this one may take on the same device, if that is more than once. */
  slowness?: number;
  /** Every run starts afresh. Aborting ends the program, and rejects with the signal's reason. */
  run(call: Call, limits: Limits, signal: AbortSignal): Promise<Run>;
  /**
   * Runs a call that has failed once more, under observation, for the lines that explain it: likeliest first, and
   * none that the run does not bear out. It never changes a verdict.
   */
  watch?(call: Call, failed: Run, limits: Limits, signal: AbortSignal): Promise<Place[]>;
  /** Only a runner that can keep an edited program from doing harm has this. An edit must add no line. */
  edited?(sources: string[], signal: AbortSignal): Promise<Edited | undefined>;
  /**
   * Runs a call once more, for the values of the variables that bounds.ts picks. `plain` is how it went unobserved.
   * Resolves to nothing if the program cannot be built for that. A runner that can trace has no need of it.
   */
  record?(call: Call, plain: Run, limits: Limits, signal: AbortSignal): Promise<Recorded | undefined>;
  /** Ends the runner's processes or workers, and deletes its files. */
  close(): Promise<void>;
}

/** Compiles or loads a program. Rejects with a CompileFailure or a NoVerdict. */
export type Prepare = (program: Program, signal: AbortSignal) => Promise<Runner>;

export class CompileFailure extends Error {
  constructor(
    /** The compiler's own words, with the learner's line numbers. */
    readonly log: string,
    readonly places: Place[],
  ) {
    super(log);
  }
}

/** Our own code failed, a compiler is missing, or the runtime lacks a feature. It says nothing about the program. */
export class NoVerdict extends Error {
  constructor(
    readonly code: 'no-runtime' | 'unsupported' | 'load-failed',
    readonly what: Both<string>,
  ) {
    super(what.en);
  }
}
