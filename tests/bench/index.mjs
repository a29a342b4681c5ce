// The benchmark's parts, in the order they print.
import { carpetFrame, carpetText } from './carpet.mjs';
import { firstPicture } from './first-picture.mjs';
import { stars } from './lines.mjs';
import { panning } from './panning.mjs';
import { pasting } from './pasting.mjs';
import { growing, pinching, turning } from './phone-rows.mjs';
import { squares } from './squares.mjs';

/** @type {Record<string, () => Promise<import('./measure.mjs').Row[]>>} */
export const comparisons = {
  text: carpetText,
  frame: carpetFrame,
  lines: stars,
  panning,
  pinching,
  growing,
  turning,
  squares,
  pasting,
  loading: firstPicture,
};

export { scaleTable } from './scale.mjs';
export { ratioTable } from './table.mjs';
export { verdictTable } from './verdicts.mjs';
