// Tells an edit that throws work away from one that carries it on. The first kind ends a run of typing.

/** Backspacing over less than this is a correction. */
const LEAST_ERASED = 8;

/** The stretch of `before` that one edit has taken out. */
function removedBy(before: string, after: string): string {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.slice(start, before.length - end);
}

/** Whether one edit has taken out most of a text, or something of two of its lines. */
export function erasesAtOnce(before: string, after: string): boolean {
  if (after.length === before.length - 1 && before.length < LEAST_ERASED) return false;
  const removed = removedBy(before, after).trim();
  return removed.length * 2 > before.trim().length || removed.includes('\n');
}

/** Whether deletions in a row have together taken out most of a text. */
export const erasesInTheEnd = (before: string, after: string): boolean =>
  before.length - after.length >= LEAST_ERASED && after.length * 2 < before.length;
