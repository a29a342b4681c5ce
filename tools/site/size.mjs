// The limits on the site's size, which the build checks.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root, Stop, say } from '../setup/shell.mjs';

const site = join(root, 'dist/site');

export const FIRST_PICTURE_LIMIT = 200_000;

/** GitHub's web uploader takes fewer files than this at a time. */
const UPLOAD_FILES = 100;

/** All that a first picture fetches, for each way of embedding it. A browser test holds these lists to the truth. */
export const firstPictureFiles = () => ({
  script: ['lattice-lab.js', 'lattice-lab.wasm'],
  iframe: [
    'embed.html',
    ...(readFileSync(join(site, 'embed.html'), 'utf8').match(/(?<=(src|href)=")[\w-]+\.(js|wasm)/g) ?? []),
  ],
});

/** @param {'script' | 'iframe'} way @returns {number} the gzipped bytes */
export const firstPictureSize = (way) =>
  firstPictureFiles()[way].reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);

export function checkSize() {
  const bytes = firstPictureSize('iframe');
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(site, name)).isFile()).length;
  say(`The site has ${files} files, and an iframe's first picture takes ${(bytes / 1000).toFixed(1)} kB gzipped`);
  if (bytes >= FIRST_PICTURE_LIMIT) throw new Stop(`a first picture must stay under ${FIRST_PICTURE_LIMIT / 1000} kB`);
  if (files >= UPLOAD_FILES) throw new Stop(`the site must have fewer than ${UPLOAD_FILES} files`);
}
