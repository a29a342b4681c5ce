// Downloads live outside the checkout, so that a second clone or an install from git is quick.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { runQuietly, Stop, say, which } from './shell.mjs';

const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const cache = resolve(process.env.LATTICE_LAB_CACHE || join(cacheHome, 'lattice-lab'));

/**
 * Returns a cache folder, filling it first if need be. Conda prefixes cannot be renamed into place,
 * so a folder counts only once its stamp exists, and an interrupted one is started afresh.
 * @param {string} name
 * @param {(folder: string) => void | Promise<void>} fill creates the folder
 * @returns {Promise<string>}
 */
export async function cached(name, fill) {
  const folder = join(cache, name);
  const stamp = join(folder, '.complete');
  if (existsSync(stamp)) return folder;
  say(`Setting up ${name} in ${cache} (once)`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  try {
    await fill(folder);
  } catch (error) {
    const why = error instanceof Error ? error.message : error;
    throw new Stop(`could not set up ${name}: ${why}\nSee docs/building.md for other ways to provide it.`);
  }
  writeFileSync(stamp, '');
  return folder;
}

export const conda = which('micromamba', 'mamba', 'conda');

/**
 * @param {string[]} specs conda-forge packages, such as `binaryen=121`
 * @returns {Promise<string>} the prefix that holds them
 */
export function condaPrefix(...specs) {
  return cached(specs.join('+').replaceAll('=', '-'), (folder) => {
    if (!conda) throw new Stop('it is not on the PATH, and neither is micromamba, mamba or conda');
    runQuietly(conda, ['create', '--yes', '--prefix', folder, '--override-channels', '-c', 'conda-forge', ...specs]);
  });
}
