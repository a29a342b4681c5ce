import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../setup/shell.mjs';

export const FIRST_PICTURE_LIMIT = 150_000;

/** All that a first picture fetches, each way of embedding it. A browser test holds these lists to the truth. */
export const FIRST_PICTURE_FILES = {
  script: ['lattice-lab.js', 'figure.wasm'],
  iframe: ['embed.html', 'embed.js', 'figure.wasm'],
};

/** @param {string[]} names of the site's files */
const gzipped = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, 'dist/site', name))).length, 0);

/** @returns {number} the gzipped bytes of the heavier way */
export const firstPictureSize = () => Math.max(...Object.values(FIRST_PICTURE_FILES).map(gzipped));
