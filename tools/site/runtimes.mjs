// The site's runtimes/: Pyodide and clang, with a manifest and their licence notices.
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { needEmscripten } from '../setup/emscripten.mjs';
import { root } from '../setup/shell.mjs';

/** @param {string[]} path from the project's root */
const read = (...path) => readFileSync(join(root, ...path), 'utf8');

/** @type {Record<string, { package: string, folder: string, files: string[] }>} */
const PACKAGES = JSON.parse(read('web/judge/run/sandbox/packages.json'));

/** @param {string} name */
const versionOf = (name) => JSON.parse(read('node_modules', name, 'package.json')).version;

/**
 * Many hosts compress no wasm, so the files are compressed here, once for each version. They do not end in `.gz`,
 * which some hosts would have the browser unpack, and others not.
 * @param {string} source @param {string} path @param {string} folder
 */
async function place(source, path, folder) {
  const [kept, placed] = [join(root, 'build/runtimes', path), join(folder, path)];
  for (const file of [kept, placed]) mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(kept)) {
    writeFileSync(`${kept}.${process.pid}`, await promisify(gzip)(readFileSync(source)));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  copyFileSync(kept, placed, constants.COPYFILE_FICLONE);
  return statSync(placed).size;
}

/** Neither package ships its licence's text. Emscripten holds the LLVM project's, and musl's. */
async function notices() {
  const { folder } = await needEmscripten();
  const ofEmscripten = (/** @type {string} */ path) => readFileSync(join(folder, path), 'utf8');
  return Object.entries({
    [`Pyodide ${versionOf('pyodide')} with its library hiwire, unchanged. Source: https://github.com/pyodide/pyodide`]:
      read('tools/site/licences/MPL-2.0.txt'),
    'CPython, in Pyodide. The licences of its parts: https://docs.python.org/3/license.html': read(
      'tools/site/licences/Python.txt',
    ),
    'Other libraries in Pyodide': read('tools/site/licences/Pyodide-libraries.txt'),
    'Emscripten, in Pyodide': ofEmscripten('LICENSE'),
    [`YoWASP Clang ${versionOf('@yowasp/clang')}, unchanged. Source: https://github.com/YoWASP/clang`]: read(
      'tools/site/licences/YoWASP.txt',
    ),
    'Clang, LLD, libc++ and wasi-libc, in YoWASP Clang': ofEmscripten('system/lib/libcxx/LICENSE.TXT'),
    'musl, in both': ofEmscripten('system/lib/libc/musl/COPYRIGHT'),
  })
    .map(([name, text]) => `==== ${name} ====\n\n${text.trim()}\n`)
    .join('\n');
}

/** @param {string} site */
export async function buildRuntimes(site) {
  const folder = join(site, 'runtimes');
  const lists = Object.entries(PACKAGES).map(async ([runtime, from]) => {
    const files = from.files.map(async (name) => {
      const path = `${runtime}-${versionOf(from.package)}/${name}.bin`;
      const bytes = await place(join(root, 'node_modules', from.package, from.folder, name), path, folder);
      return { name, path, bytes, gzipped: true };
    });
    return [runtime, await Promise.all(files)];
  });
  const manifest = Object.fromEntries(await Promise.all(lists));
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'licenses.txt'), await notices());
}
