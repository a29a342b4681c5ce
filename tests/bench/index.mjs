// The benchmark's parts, in the order they print.
import { panning } from './browser.mjs';
import { carpetFrame, carpetText } from './carpet.mjs';
import { firstPicture } from './first-picture.mjs';
import { stars } from './lines.mjs';
import { pasting } from './pasting.mjs';
import { pinching } from './pinching.mjs';
import { squares } from './squares.mjs';

/** @type {Record<string, () => Promise<import('./measure.mjs').Row[]>>} */
export const comparisons = {
  text: carpetText,
  frame: carpetFrame,
  lines: stars,
  panning,
  pinching,
  squares,
  pasting,
  loading: firstPicture,
};

export { scaleTable } from './scale.mjs';
export { ratioTable } from './table.mjs';
export { verdictTable } from './verdicts.mjs';
