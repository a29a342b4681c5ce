import type { Session } from '../core/session.js';
import { toRows } from './output.js';

export interface RowDifference {
  line: number;
  column: number;
  /** Absent if that side has no such row. */
  expected?: string;
  actual?: string;
}

/** What src/session/check.c finds. */
export interface Findings {
  /** The first few wrong rows. */
  differences: RowDifference[];
  wrongRows: number;
  /** Stars. */
  missing: number;
  extra: number;
  causes: string[];
}

/** Compares an output with a solved session's answer, and marks the differences on its picture. */
export function examine(session: Session, output: string): Findings {
  const { rows: count = 0, columns = 0 } = session.status().size ?? {};
  const spaced = session.answer(9)?.includes(' ') ?? false;
  const rows = toRows(output, { rows: Number(count), columns: Number(columns), spaced });
  const findings: Findings | null = session.engine.askJson('bridge_check', session.pointer, rows);
  if (!findings) throw session.tooLong();
  return findings;
}
