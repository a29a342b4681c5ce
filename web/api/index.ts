import '../core/input-errors/index.js';
import { startEngine } from '../core/binary.js';
import { checkAll, verdictOf } from './check.js';
import { draw } from './draw.js';
import { countOddSquares, plotLines, renderCarpet } from './exports.js';
import { answerOf, withInput } from './solve.js';
import type { LatticeLab } from './types.js';

export { LatticeError } from '../core/errors.js';
export type * from './types.js';

/** Starts an instance of the core. The wasm is fetched and compiled only the first time. */
export async function load(): Promise<LatticeLab> {
  const engine = await startEngine();
  const { memory, malloc, free, ll_render_carpet, ll_plot_lines, ll_count_odd_squares, ll_last_report } = engine.wasm;
  return {
    renderCarpet: (side) => renderCarpet(engine, side),
    plotLines: (lines) => plotLines(engine, lines),
    countOddSquares: (m, n) => countOddSquares(engine, m, n),
    solve: (lab, input, options) => withInput(engine, lab, input, options ?? {}, answerOf),
    draw: (link, size) => draw(engine, link, size),
    check: (lab, input, output) => verdictOf(checkAll(engine, lab, input, output)),
    raw: { memory, malloc, free, ll_render_carpet, ll_plot_lines, ll_count_odd_squares, ll_last_report },
  };
}
