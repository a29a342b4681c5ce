// Archives from outside, which are unpacked only if their hash is one that we pinned.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runQuietly, Stop } from './shell.mjs';

/** @param {string} url @param {string} folder @returns {Promise<string>} the file */
export async function download(url, folder) {
  const response = await fetch(url).catch((error) => {
    throw new Stop(`${url} could not be reached (${error.cause?.message ?? error.message})`);
  });
  if (!response.ok) throw new Stop(`${url} answered ${response.status}`);
  const file = join(folder, basename(url));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
  return file;
}

/**
 * Unpacks what is in a .tar.gz's top folder.
 * @param {string} archive @param {string[]} hashes the SHA-256 values that it may have @param {string} folder
 */
export function unpack(archive, hashes, folder) {
  const hash = createHash('sha256').update(readFileSync(archive)).digest('hex');
  if (!hashes.includes(hash)) throw new Stop(`${archive} has SHA-256 ${hash}, not ${hashes.join(' or ')}`);
  mkdirSync(folder, { recursive: true });
  runQuietly('tar', ['-xzf', archive, '--strip-components=1', '--no-same-owner', '-C', folder]);
}
