import { realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cached, conda, condaPrefix } from './cache.mjs';
import { ask, runQuietly, which } from './shell.mjs';
import { need } from './system.mjs';

// Exactly this one: the link's settings and the glue that the page leans on change between releases.
const VERSION = '4.0.9';
const EMSDK = 'https://github.com/emscripten-core/emsdk.git';

/** @typedef {{ folder: string, env: NodeJS.ProcessEnv }} Emscripten */

/** @returns {Promise<Emscripten>} */
async function fromConda() {
  const prefix = await condaPrefix(`emscripten=${VERSION}`);
  // The binaryen that comes with that package is too old to finish an optimised link.
  const binaryen = await condaPrefix('binaryen=121');
  // The prefix has a Node of its own, so only the compiler's processes get this PATH.
  const PATH = join(prefix, 'bin') + delimiter + process.env.PATH;
  return {
    folder: join(prefix, 'lib', `emscripten-${VERSION}`),
    env: { ...process.env, PATH, EM_BINARYEN_ROOT: binaryen },
  };
}

/** @returns {Promise<Emscripten>} */
async function fromEmsdk() {
  need('python3', 'xz');
  const sdk = await cached(`emsdk-${VERSION}`, (folder) => {
    runQuietly('git', ['clone', '--depth=1', `--branch=${VERSION}`, EMSDK, folder]);
    for (const verb of ['install', 'activate']) runQuietly(join(folder, 'emsdk'), [verb, VERSION]);
  });
  return {
    folder: join(sdk, 'upstream', 'emscripten'),
    env: { ...process.env, EM_CONFIG: join(sdk, '.emscripten') },
  };
}

/** @returns {Promise<Emscripten>} the folder that holds emcc, and the environment to run it in */
export async function needEmscripten() {
  const emcc = which('emcc');
  if (emcc && ask(emcc, ['-dumpversion']) === VERSION) {
    return { folder: ask('em-config', ['EMSCRIPTEN_ROOT']) ?? dirname(realpathSync(emcc)), env: process.env };
  }
  // emsdk has a build for every system; conda-forge's is known to work on this one.
  return conda && process.platform === 'linux' && process.arch === 'x64' ? fromConda() : fromEmsdk();
}
