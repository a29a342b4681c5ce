// What a program has made so far, as the bytes of src/session/wrong_cells.h.
import type { WrongCell } from '../../run/runner.js';
import type { Figure } from '../../run/trace.js';

export interface SketchCell extends WrongCell {
  kind: 'placed' | 'extra' | 'missing';
  /** The last step changed it. */
  fresh?: boolean;
}

export interface Sketch {
  /** The variable that it shows, or what has been printed or returned; nothing before there is any. */
  of?: Figure | 'printed' | 'returned';
  cells: SketchCell[];
  /** The box of what is shown, if it is not the answer's box. */
  box?: [row: number, column: number, rows: number, columns: number];
}

const HEAD = 5;
const [AS_CELLS, AS_POINTS] = [1, 2];
const FLAGS = { extra: 0, missing: 1, placed: 1 << 8, fresh: 1 << 16 };

export function bytesOf({ cells, box = [0, 0, 0, 0] }: Sketch, arePoints: boolean): Uint8Array {
  // Wrong cells are drawn last, on top. A point that is no cell, or is beyond 32 bits, is not drawn.
  const drawn = cells
    .filter(({ row, column }) => row === (row | 0) && column === (column | 0))
    .sort((a, b) => Number(b.kind === 'placed') - Number(a.kind === 'placed') || Number(!b.fresh) - Number(!a.fresh));
  const words = new Int32Array(HEAD + 3 * drawn.length);
  words.set([...box, arePoints ? AS_POINTS : AS_CELLS]);
  for (const [index, { row, column, kind, fresh }] of drawn.entries())
    words.set([row, column, FLAGS[kind] | (fresh ? FLAGS.fresh : 0)], HEAD + 3 * index);
  return new Uint8Array(words.buffer);
}

/** The corner at which a check has laid a result whose size is not the answer's. */
export function cornerIn(bytes: Uint8Array | null): WrongCell {
  const [row = 0, column = 0] = new Int32Array(bytes?.slice(0, 8).buffer ?? new ArrayBuffer(0));
  return { row, column };
}
