// The licences of everything that is compiled or bundled into the product.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needEmscripten } from '../setup/emscripten.mjs';
import { root } from '../setup/shell.mjs';

/** @param {string} name @returns {[string, string]} */
function ofPackage(name) {
  const folder = join(root, 'node_modules', name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return [name, readFileSync(join(folder, file), 'utf8')];
  const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [name, `${license} licence. Copyright (c) ${author?.name ?? author}`];
}

/** @param {string[]} inputs the files that have been bundled */
export async function notices(inputs) {
  const packages = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const { folder } = await needEmscripten();
  const compiled = Object.entries({
    'Lattice Lab': join(root, 'LICENSE'),
    'SDL2 (built with unused parts left out)': join(root, 'build/wasm/sdl/LICENSE.txt'),
    Emscripten: join(folder, 'LICENSE'),
    musl: join(folder, 'system/lib/libc/musl/COPYRIGHT'),
  }).map(([name, file]) => [name, readFileSync(file, 'utf8')]);
  const all = [
    ...compiled,
    ...['@fontsource/inter', '@fontsource/ibm-plex-sans-kr', ...[...packages].sort()].map(ofPackage),
  ];
  /** @type {Map<string, string[]>} the names that share each licence's text */
  const holders = new Map();
  for (const [name = '', text = ''] of all) holders.set(text, [...(holders.get(text) ?? []), name]);
  return [...holders].map(([text, names]) => `==== ${names.join(', ')} ====\n\n${text.trim()}\n`).join('\n');
}
