// Tells an edit that throws work away from one that carries it on. The first kind ends a run of typing.

/** The stretch of `before` that `after` no longer has. */
function removedBy(before: string, after: string): string {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return before.slice(start, before.length - end);
}

/** Whether `after` has lost most of the text, or something of two of its lines. */
export function erases(before: string, after: string): boolean {
  const removed = removedBy(before, after).trim();
  return removed.length * 2 > before.trim().length || removed.includes('\n');
}

/** Whether an edit has only deleted something within one line, as Backspace does. */
export function isBackspace(before: string, after: string): boolean {
  const removed = removedBy(before, after);
  return removed !== '' && removed.length === before.length - after.length && !removed.trim().includes('\n');
}
