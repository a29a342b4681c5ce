import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { labNames } from '../seam/labs.mjs';
import { root } from '../setup/shell.mjs';

export const FIRST_PICTURE_LIMIT = 128_900;

/**
 * All that a lab's first picture fetches, each way of embedding it. A browser test holds these lists to the truth.
 * @param {string} lab
 */
export const firstPictureFiles = (lab) => ({
  script: ['lattice-lab.js', 'figure.wasm', `${lab}.wasm`],
  iframe: ['embed.html', 'embed.js', 'figure.wasm', `${lab}.wasm`],
});

/** @param {string[]} names of the site's files */
const gzipped = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, 'dist/site', name))).length, 0);

/** @param {'script' | 'iframe'} way @returns {number} the gzipped bytes, for the heaviest lab */
export const firstPictureSize = (way) => Math.max(...labNames().map((lab) => gzipped(firstPictureFiles(lab)[way])));
