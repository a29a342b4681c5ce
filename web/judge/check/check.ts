// One result against the answer of a solved session.

import { type LatticeError, refusal } from '../../core/errors.js';
import { isLab, LAB_KEYS, type LabName } from '../../core/labs.js';
import { onlyKeys } from '../../core/link.js';
import type { Session } from '../../core/session.js';
import type { Saying } from '../../core/status.js';
import type { Calling, Run } from '../run/runner.js';
import { spellRows } from '../sites/bytes.js';
import { judgeOf } from '../sites/index.js';
import type { Flaw, Judge, Reading, Shape } from '../sites/judge.js';
import { MOST_SOURCE, nullIn, otherThanOutput } from './paste.js';

export interface RowDifference {
  line: number;
  column: number;
  /** Absent if that side has no such row. */
  expected?: string;
  actual?: string;
}

/** What src/judge/check.c finds. Every `see` is link keys that open a step of the input's walkthrough. */
interface Comparison {
  /** A picture's first difference says enough, while each number is an answer of its own. */
  kind: 'cells' | 'numbers';
  /** The first few wrong rows. */
  differences: RowDifference[];
  wrongRows: number;
  /** Nothing settles where the output lies on the answer, so no star is marked, and the next two are only the least. */
  unsettled?: boolean;
  /** How many stars are missing and extra, once the output has been laid over the answer. */
  missing: number;
  extra: number;
  /** The known mistakes that give this output, each with its `see`. */
  shown?: Record<string, string>;
  /** Which way of making each mistake gives it, as the lab's mistakes.c numbers them. */
  variants?: Record<string, number>;
  /** If the right answer is there, with other text around it: the first of that text. */
  surplus?: { line: number; text: string };
  /** About the output's size or characters. */
  remark?: Partial<Saying<'rows'>>;
  /** What the maths says of the answer's size, and of the first wrong cell or row. */
  why?: (Saying & { see: string })[];
}

export interface Findings extends Comparison {
  lab: LabName;
  /** The verdict. A result with a flaw may be wrong with no wrong row. */
  correct: boolean;
  flaw?: Flaw;
  /** False if the result had no rows to compare. */
  compared: boolean;
  /** The names in `shown`. */
  causes: string[];
  /** The link to the input's figure, or empty if the result is correct. */
  link: string;
}

/** A session's link with only the keys that decide the answer, and no pick, view or step. */
export function inputLink(session: Session, lab: LabName): string {
  return onlyKeys(session.link(), ['v', 'lab', LAB_KEYS[lab].input, ...LAB_KEYS[lab].options]);
}

/** An ASCII output that is held in the engine's own memory. Checking may overwrite it. */
export interface Held {
  pointer: number;
  length: number;
}

type Read = (judge: Judge, shape: Shape) => Omit<Reading, 'rows'> & { rows: Reading['rows'] | Held };

function firstRowOf({ engine }: Session, rows: string | Held): string | undefined {
  if (typeof rows === 'string') return rows.split('\n', 1)[0];
  // Each row of a held list has been given a line end.
  return engine.text(rows.pointer, engine.bytes(rows.pointer, rows.length).indexOf('\n'.charCodeAt(0)));
}

function compare(session: Session, read: Read): Findings {
  const { engine, pointer } = session;
  const { lab = '', size } = session.status();
  if (!isLab(lab) || !size) throw refusal('bad-argument', { text: 'a solved figure' });
  const spaced = engine.call('bridge_answer_is_spaced', pointer) !== 0;
  const shape = { rows: Number(size.rows), columns: Number(size.columns), spaced };
  const { rows, exact = false, flaw } = read(judgeOf(lab), shape);
  const firstRow = flaw && rows ? firstRowOf(session, rows) : undefined;
  const found: Comparison | null =
    rows && typeof rows === 'object'
      ? engine.askJson('bridge_check_held', pointer, rows.pointer, rows.length, exact)
      : engine.askJson('bridge_check', pointer, rows, exact);
  if (!found) throw session.tooLong();
  found.missing ??= 0;
  found.extra ??= 0;
  // If the rows are right but their form is not, the difference is reported at the first character.
  if (flaw?.text && firstRow !== undefined && found.wrongRows === 0) {
    found.differences = [{ line: 1, column: 1, expected: firstRow, actual: flaw.text }];
  }
  const correct = rows !== null && found.wrongRows === 0 && !flaw;
  const causes = Object.keys(found.shown ?? {});
  return {
    ...found,
    lab,
    correct,
    flaw,
    compared: rows !== null,
    causes,
    link: correct ? '' : inputLink(session, lab),
  };
}

/**
 * Judges a run that finished, as the lab's judge would. `calling` is how the program was in fact called, if not in
 * that judge's way. The session keeps the wrong cells.
 */
export function judgeRun(session: Session, run: Run, calling?: Calling): Findings {
  const findings = compare(session, (judge, shape) => {
    const called = calling ?? judge.calling;
    const flaw = nullIn(judge.resultOf(run, called));
    return flaw ? { rows: null, flaw } : judge.readRun(run, called, shape);
  });
  if (findings.correct || run.readInput !== false || (calling ?? judgeOf(findings.lab).calling) !== 'streams') {
    return findings;
  }
  // The program never read its input, so a known mistake that gives the same output is a coincidence.
  return { ...findings, flaw: { name: 'input-unread' }, causes: [], shown: {}, why: [], remark: {} };
}

/** The findings on a text that holds no result for this input. */
export const judgeFlawed = (session: Session, flaw: Flaw): Findings => compare(session, () => ({ rows: null, flaw }));

const MIB = 2 ** 20;

/** The longest output that is read, in characters: room for a carpet a level too large, or for a console's text. */
export const mostOutput = ({ rows, columns }: Pick<Shape, 'rows' | 'columns'>): number =>
  Math.min(Math.ceil((2 * rows * (columns + 1)) / MIB) + 47, 256) * MIB;

export const tooLong = (most: number): LatticeError => refusal('result-too-long', { a: String(most / MIB) });

/** Judges what a person pasted; null stands for no result at all. The session keeps the wrong cells. */
export function judgePaste(session: Session, text: string | Held | null): Findings {
  if (text === null) return compare(session, () => ({ rows: null }));
  const { engine } = session;
  const start = typeof text === 'string' ? text : engine.text(text.pointer, Math.min(text.length, MOST_SOURCE));
  const findings = compare(session, (judge, shape) => {
    if (text.length > mostOutput(shape)) throw tooLong(mostOutput(shape));
    if (typeof text === 'string') return judge.readPaste(text, shape);
    const { pointer, length } = text;
    const spelt = spellRows(engine.bytes(pointer, length), shape);
    if (!spelt) return judge.readPaste(engine.text(pointer, length), shape);
    return { ...(spelt.wasList && judge.pastedList(start)), rows: { pointer, length: spelt.length } };
  });
  const flaw = findings.correct ? undefined : otherThanOutput(start);
  if (!flaw) return findings;
  const { differences, wrongRows } = findings;
  return { ...judgeFlawed(session, flaw), differences, wrongRows };
}
