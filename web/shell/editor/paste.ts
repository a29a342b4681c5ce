// What a paste does to an input of rows. It never touches the text around it, and leaves the input fit to type on.

import type { Engine } from '../../core/engine.js';
import type { LabName } from '../../core/labs.js';
import { writeLink } from '../../core/link.js';
import { Session } from '../../core/session.js';
import type { Fault } from '../../core/status.js';
import { labs } from '../../labs/index.js';

interface Pasting {
  text: string;
  cursor: number;
  /** Nothing of the old text is left. */
  whole: boolean;
  /** What was left out when the pasted rows were rewritten. */
  notes: Fault[];
}

/** Asks the lab's own parser, so that nothing here knows what a row looks like. */
function read(engine: Engine, lab: string, text: string, rewrite = false) {
  const session = new Session(engine);
  try {
    session.open(writeLink({ lab }), text);
    const { errors, notes, runs } = session.report();
    const rows = errors.length > 0 ? 0 : Number(session.status().facts?.rows ?? 0);
    const oneToALine = runs.every(([row, line], i) => line - row >= (runs[i - 1]?.[1] ?? 0) - (runs[i - 1]?.[0] ?? 0));
    return { rows, notes, oneToALine, rewritten: rewrite && rows > 0 ? session.rewritten() : '' };
  } finally {
    session.free();
  }
}

/**
 * A piece of a row, such as `5x` or `x + 1`, can be read as a row too. It is a piece if it lands inside a line, or if it
 * makes one row with the text beside it and both count in that row. In a comment, only one of them would.
 */
function isPartOfRow(engine: Engine, lab: LabName, left: string, pasted: string, right: string): boolean {
  if (!left.trim() === !right.trim()) return left.trim() !== '';
  const reading = (text: string) => read(engine, lab, text, true);
  const { rows, rewritten } = reading(left + pasted + right);
  return rows === 1 && rewritten !== reading(left.trim() ? left : pasted).rewritten;
}

export function planPaste(engine: Engine, lab: LabName, before: string, pasted: string, after: string): Pasting {
  const rowsIn = (text: string) => (text.trim() ? read(engine, lab, text).rows : 0);
  const put = (head: string, middle: string, tail: string, notes: Fault[] = []): Pasting => ({
    text: head + middle + tail,
    cursor: head.length + middle.length,
    whole: !head.trim() && !tail.trim(),
    notes,
  });
  const { rows, notes, oneToALine, rewritten } = read(engine, lab, pasted, true);
  const [left, right] = [before.slice(before.lastIndexOf('\n') + 1), after.split('\n', 1)[0] ?? ''];
  const isOneLine = rows === 1 && !pasted.includes('\n');
  if (rows === 0 || (isOneLine && isPartOfRow(engine, lab, left, pasted, right))) return put(before, pasted, after);

  // The paste keeps its form if another row can follow it. No row can follow a list, a counted table or a closing `0 0`.
  const followed = rowsIn(`${pasted}\n${rewritten.split('\n', 1)[0]}`);
  const kept = oneToALine && followed === rows + 1;
  const middle = kept ? pasted : rewritten + (pasted.endsWith('\n') ? '\n' : '');
  const lost = kept ? [] : notes.filter(({ line }) => line);
  if (followed === 0) {
    if (rowsIn(before + pasted + after) > rows) return put(before, pasted, after);
    // Such a paste is a whole test case. It replaces the input, unless each row is a problem of its own.
    if (rows > 1 && labs[lab].answer !== 'numbers') return put('', middle, '', lost);
  }

  // Pasted rows go on lines of their own, unless one row is pasted into an unfinished one.
  const apart = (neighbour: string) => neighbour.trim() && (rows > 1 || rowsIn(neighbour) > 0);
  const head = apart(left) && !middle.startsWith('\n') ? `${before}\n` : before;
  return put(head, middle, apart(right) && !middle.endsWith('\n') ? `\n${after}` : after, lost);
}
