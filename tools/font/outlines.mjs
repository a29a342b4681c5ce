// Glyphs' outlines, in the form that src/draw/font.c reads.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needPackages } from '../setup/packages.mjs';
import { root } from '../setup/shell.mjs';

/** Units to the em, as LL_FONT_EM in src/draw/font.h. A step between points then fits one signed byte. */
export const EM = 120;

/**
 * The medium weight of a typeface, which comes as a file for each subset of its characters.
 * @param {string} family @param {string} subsets a pattern for their names
 * @returns {Promise<import('opentype.js').Font[]>}
 */
export async function loadFonts(family, subsets) {
  needPackages();
  const { default: opentype } = await import('opentype.js');
  const folder = join(root, 'node_modules/@fontsource', family, 'files');
  return readdirSync(folder)
    .filter((name) => new RegExp(`^${family}-(${subsets})-500-normal.woff$`).test(name))
    .map((name) => opentype.parse(new Uint8Array(readFileSync(join(folder, name))).buffer));
}

/**
 * A verb (M, L or Q) followed by its points, each as a step from the one before.
 * @param {import('opentype.js').Path} path
 * @returns {number[] | undefined} undefined if a step is too long for a byte
 */
export function encode({ commands }) {
  const bytes = [];
  let pen = [0, 0];
  /** @param {number} x @param {number} y */
  const step = (x, y) => {
    const [fromX = 0, fromY = 0] = pen;
    pen = [Math.round(x), Math.round(y)];
    return [Math.round(x) - fromX, Math.round(y) - fromY];
  };
  for (const command of commands) {
    if (command.type === 'Z') continue;
    if (command.type === 'C') throw new Error('the font must have quadratic outlines');
    const control = command.type === 'Q' ? step(command.x1, command.y1) : [];
    const steps = [...control, ...step(command.x, command.y)];
    if (command.type === 'M' || steps.some(Boolean)) bytes.push(command.type.charCodeAt(0), ...steps);
  }
  return bytes.every((byte) => Math.abs(byte) <= 127) ? bytes : undefined;
}
