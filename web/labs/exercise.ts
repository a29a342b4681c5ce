// exercise.ts: a lab's question and hints, by the `say` of its tutor (src/labs/exercise.h).
import type { GridPosition } from '../core/task.js';
import type { Both } from '../core/words.js';
import type { From } from './lab.js';

type Sentences<Said> = { [Say in keyof Said]: From<Said[Say]> };

export interface ExerciseWords<Asks = Record<string, object>, Hints = Record<string, object>> {
  asks: Sentences<Asks>;
  hints: Sentences<Hints>;
  /** If the answer is marked on the figure: a place's name, and what it is with and without a mark. */
  marking?: { place(place: GridPosition): string; marked: string; unmarked: string };
}

export type LabExercise<Asks = Record<string, object>, Hints = Record<string, object>> = Both<
  ExerciseWords<Asks, Hints>
>;
