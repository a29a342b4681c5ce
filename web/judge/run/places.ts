// Chooses among the lines that a run has shown.
import type { Place } from './runner.js';

/** The line that comes up most often, among the frames of a recursion or the samples of a slow run. */
export function commonest(lines: number[]): number | undefined {
  const count = (line: number) => lines.filter((other) => other === line).length;
  return [...new Set(lines)].sort((a, b) => count(b) - count(a))[0];
}

/** Keeps the first place on each line, since a crash that follows an error on the same line adds nothing. */
export const onePerLine = (places: Place[]): Place[] =>
  places.filter(({ line }, index) => places.findIndex((other) => other.line === line) === index);
