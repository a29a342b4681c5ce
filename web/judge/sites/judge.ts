// What Lattice Lab knows of an online judge. Each lab names its own, in web/labs.
import type { Calling, Run } from '../run/runner.js';

/** The right answer's shape, which settles the forms that could be read two ways. */
export interface Shape {
  rows: number;
  columns: number;
  /** Its rows may hold spaces. */
  spaced: boolean;
}

/** What is amiss with a result as a whole, whatever its rows are. `flaws` in ../words.en.ts has the words. */
export interface Flaw {
  name:
    | 'code'
    | 'submission'
    | 'time-out'
    | 'error'
    | 'null'
    | 'no-return'
    | 'input-unread'
    | 'other-input'
    | 'printed-list'
    | 'not-a-list'
    | 'not-strings'
    | 'line-break';
  /** The start of the offending value. */
  text?: string;
}

export interface Reading {
  /** One row to a line. Null if the result has none to compare. */
  rows: string | null;
  /** Each row ends in a line end, and every blank counts. Otherwise blanks that end a row or the text do not. */
  exact?: boolean;
  flaw?: Flaw;
}

export interface Judge {
  name: string;
  calling: Calling;
  /** An answer, given one row to a line, as this judge shows it. */
  writeAnswer(answer: string): string;
  /** The part of a run that this judge looks at, when the program was called in that way. */
  resultOf(run: Run, calling: Calling): string;
  readRun(run: Run, calling: Calling, shape: Shape): Reading;
  /** Reads what a person pasted, in whatever form their language printed it. */
  readPaste(text: string, shape: Shape): Reading;
  /** Reads a pasted list of strings that bytes.ts has already rewritten as rows. `start` is how the paste began. */
  pastedList(start: string): Omit<Reading, 'rows'>;
}
