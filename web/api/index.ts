import '../core/input-errors/index.js';
import { startEngine } from '../core/binary.js';
import { pictureOf } from '../core/picture.js';
import { Session } from '../core/session.js';
import { checkAll, verdictOf } from './check.js';
import { countOddSquares, plotLines, renderCarpet } from './exports.js';
import { answerOf, needText, withInput } from './solve.js';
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
    draw(link, size) {
      needText(link);
      const { width, height, scale } = size ?? {};
      const pixels = Session.with(engine, link, null, (session) => pictureOf(session, { width, height, scale }));
      return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
    },
    check: (lab, input, output) => verdictOf(checkAll(engine, lab, input, output)),
    raw: { memory, malloc, free, ll_render_carpet, ll_plot_lines, ll_count_odd_squares, ll_last_report },
  };
}
