// Programs that are called by their path, and so can come from the cache, with no administrator's rights.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { download, unpack } from './archive.mjs';
import { cached, conda, condaPrefix } from './cache.mjs';
import { install } from './install.mjs';
import { Stop, which } from './shell.mjs';

const CMAKE = '3.31.6';
const CMAKE_URL = `https://github.com/Kitware/CMake/releases/download/v${CMAKE}/cmake-${CMAKE}-macos-universal.tar.gz`;
const CMAKE_SHA256 = '330b9514f5112e5ed4fb08b8b05803b776fd9b539a6ae12927d14dcc0ee2ba8d';

/** The one part of a build that Apple's command line tools lack. */
async function cmakeForMacos() {
  const folder = await cached(`cmake-${CMAKE}-macos`, async (into) => {
    const archive = await download(CMAKE_URL, into);
    unpack(archive, [CMAKE_SHA256], into);
    rmSync(archive);
  });
  return join(folder, 'CMake.app/Contents/bin/cmake');
}

/**
 * Each by its name on the PATH, which is also its apt package's. Other versions of clang-format lay the code out
 * otherwise, and other versions of clang-tidy have other checks.
 * @type {Record<string, { conda: string[], file?: string, apt?: false, macos?: () => Promise<string> }>}
 */
const programs = {
  cmake: { conda: ['cmake'], macos: cmakeForMacos },
  make: { conda: ['make'] },
  actionlint: { conda: ['actionlint'], apt: false },
  'clang-format-14': { conda: ['clang-format=14.0.6'], file: 'clang-format' },
  // clang-tidy takes the compiler's own headers from clang.
  'clang-tidy-14': { conda: ['clang-tools=14.0.6', 'clang=14.0.6'], file: 'clang-tidy' },
};

/** @param {string} name @returns {Promise<string>} its path */
export async function needProgram(name) {
  const from = /** @type {(typeof programs)[string]} */ (programs[name]);
  const found = which(name);
  if (found) return found;
  if (conda) return join(await condaPrefix(...from.conda), 'bin', from.file ?? name);
  if (process.platform === 'darwin' && from.macos) return from.macos();
  const installed = process.platform === 'linux' && from.apt !== false && install([name]) && which(name);
  if (installed) return installed;
  throw new Stop(`please put ${name} on the PATH, or micromamba, which can fetch it; then run the command again`);
}
