// The carpet, as text and as a frame.
import { agree, race, sameBytes } from './measure.mjs';
import { loadApi, loadBaselines, loadSession } from './sides.mjs';

/** @typedef {import('./measure.mjs').Row} Row */

const [SIDE, WIDTH, HEIGHT] = [2187, 1920, 1080];

/** Rows of cells in the frame: from the whole of level 7, past where `*` and then coordinates appear, to three. */
const ZOOMS = [2187, 1500, 1080, 800, 500, 300, 180, 125, 115, 90, 60, 36, 22, 20, 12, 6, 3];

/** @returns {Promise<Row[]>} */
export async function carpetText() {
  const [{ raw }, plain] = [await loadApi(), await loadBaselines()];
  const size = SIDE * (SIDE + 1);
  const [out, plainOut] = [raw.malloc(size), plain.malloc(size)];
  const ours = () => raw.ll_render_carpet(BigInt(SIDE), out, size);
  const baseline = () => plain.carpet_text(SIDE, plainOut);
  ours();
  baseline();
  const work = 'Carpet text, N = 2187';
  agree(
    work,
    sameBytes(new Uint8Array(raw.memory.buffer, out, size), new Uint8Array(plain.memory.buffer, plainOut, size)),
  );
  const times = race({ ours, baseline, memset: () => plain.fill_bytes(plainOut, size) });
  return [
    { work, against: 'The recursion for each cell, in wasm', ...times, least: 50 },
    { work, against: '`memset` of as many bytes', ours: times.ours, baseline: times.memset },
  ];
}

/**
 * A view of `rows` rows near the carpet's last corner, where the coordinates are longest. It is off the cells' own
 * rhythm, and its corner is where the baseline must start.
 * @param {number} level @param {number} rows
 */
function viewOf(level, rows) {
  const side = 3n ** BigInt(level);
  const columns = Math.min(SIDE, 2 * Math.floor((rows * WIDTH) / HEIGHT / 2));
  const [x, y] = [Math.max(SIDE - columns - 1, 0), Math.max(SIDE - rows - 1, 0)];
  const view = [x, y, x + columns, y + rows].map((edge) => side - BigInt(SIDE - edge));
  const unit = HEIGHT / rows;
  return {
    link: `lab=carpet&theme=light&side=${side}&view=${view}`,
    unit,
    left: x + (columns - WIDTH / unit) / 2,
    top: y,
  };
}

/**
 * Whether two pictures without labels differ only where anti-aliasing may make them: nowhere at one pixel a cell, and
 * in few pixels at any closer zoom.
 * @param {Uint8Array} ours @param {Uint8Array} plain @param {number} unit
 */
function looksAlike(ours, plain, unit) {
  let differing = 0;
  for (let at = 0; at < ours.length; at += 4) differing += Number((ours[at] ?? 0) < 160 !== (plain[at] === 0));
  return unit === 1 ? differing === 0 : differing / (WIDTH * HEIGHT) < 0.1;
}

/** @returns {Promise<Row[]>} */
export async function carpetFrame() {
  const [session, plain] = [await loadSession(), await loadBaselines()];
  const size = WIDTH * HEIGHT * 4;
  const pixels = plain.malloc(size);
  /** @param {string} link */
  const frame = (link) => () => {
    session.open(link);
    session.engine.call('bridge_picture', session.pointer, WIDTH, HEIGHT, 1, 0, 1, false);
  };
  const work = 'Carpet frame, 1080p';
  const zooms = ZOOMS.map((rows) => {
    const [{ link, left, top, unit }, deep] = [viewOf(7, rows), viewOf(39, rows)];
    const baseline = () => plain.carpet_frame(SIDE, left, top, unit, WIDTH, HEIGHT, pixels);
    baseline();
    // The last corner of any carpet is a carpet of level 7. Below a pixel a cell, one sample a pixel is only moiré.
    for (const shown of unit >= 1 ? [link, deep.link] : []) {
      session.open(`${shown}&show=answer`);
      const ours =
        session.engine.askBytes('bridge_picture', session.pointer, WIDTH, HEIGHT, 1, 0, 1, false) ?? new Uint8Array();
      agree(shown, looksAlike(ours, new Uint8Array(plain.memory.buffer, pixels, size), unit));
    }
    const sides = { ours: frame(link), deep: frame(deep.link), baseline, memset: () => plain.fill_bytes(pixels, size) };
    return { unit, ...race(sides, 15) };
  });
  const worst = zooms.reduce((a, b) => (a.baseline / a.ours < b.baseline / b.ours ? a : b));
  const slowest = zooms.reduce((a, b) => (a.ours > b.ours ? a : b));
  /** @param {string} which @param {{ unit: number }} zoom */
  const at = (which, { unit }) => `${work}, ${which} (${unit.toFixed(1)} px a cell)`;
  return [
    {
      work: at('the zoom with the least lead', worst),
      against: 'The recursion for each pixel, not anti-aliased',
      ours: worst.ours,
      baseline: worst.baseline,
      least: 3,
    },
    {
      work: at('slowest zoom', slowest),
      against: '`memset` of as many bytes',
      ours: slowest.ours,
      baseline: slowest.memset,
      most: 20,
    },
    {
      work: `${work}, level 39, slowest zoom`,
      against: 'Level 7, slowest zoom',
      ours: Math.max(...zooms.map(({ deep }) => deep)),
      baseline: slowest.ours,
      most: 1.2,
    },
  ];
}
