// The status of a question that stands in for its figure (src/exercise/question.c).
import type { Declared } from '../generated/declared.js';

/** A lattice point, or the cell in column x and row y. */
export type GridPosition = Declared['exercise']['place'] & { marked: boolean };

export interface Task {
  /** `large` cannot be answered by hand, `bad` has an error in its input, and `open` has yet to be checked. */
  phase: Declared['exercise']['phase'];
  /** The solution is withheld. */
  locked: boolean;
  /** The answer is a count, and not marks. */
  typed: boolean;
  /** The input is the one that the key `seed` gives. */
  seeded: boolean;
  /** The solution was opened before the answer was right. */
  peeked: boolean;
  checks: number;
  count?: string;
  marks: GridPosition[];
  pointed?: GridPosition;
  ask: { say: string };
  hint?: { say: string };
}
