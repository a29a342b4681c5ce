// What a program has made so far, drawn as the figure's highlights.
import { CellShape, HighlightMode } from '../../../generated/exports.js';
import type { Figure as ShownFigure } from '../../../shell/figure.js';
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

const SHAPES = { extra: CellShape.crossedCell, missing: CellShape.framedCell, placed: CellShape.filledCell };

export function showSketch(figure: ShownFigure, { cells, box = [0, 0, 0, 0] }: Sketch, arePoints: boolean): void {
  const { engine, session } = figure;
  // Wrong cells are drawn last, on top. A point that is no cell, or is beyond 32 bits, is not drawn.
  const drawn = cells
    .filter(({ row, column }) => row === (row | 0) && column === (column | 0))
    .sort((a, b) => Number(b.kind === 'placed') - Number(a.kind === 'placed') || Number(!b.fresh) - Number(!a.fresh));
  const mode = arePoints ? HighlightMode.ownDots : HighlightMode.ownSquares;
  engine.call('bridge_begin_highlights', session.pointer, mode, ...box);
  for (const { row, column, kind, fresh = false } of drawn)
    engine.call('bridge_add_highlight', session.pointer, row, column, SHAPES[kind], fresh);
  figure.redraw();
}
