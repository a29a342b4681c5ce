// The two sides: the shipped wasm, and the baselines' own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../tools/setup/shell.mjs';
import { importModules } from '../../tools/site/bundle.mjs';

/**
 * @typedef {object} Heap
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(pointer: number) => void} free
 */

/** @returns {Promise<import('../../web/api/types.js').LatticeLab>} a new instance of the public API */
export const loadApi = async () => (await import(pathToFileURL(join(root, 'dist/node.js')).href)).load();

/** A session as the element has it, since the API would add a copy of every frame's pixels to the time. */
export async function loadSession() {
  /** @type {typeof import('../../web/core/binary.js') & typeof import('../../web/core/session.js')} */
  const { startEngine, Session } = await importModules('session', ['core/binary', 'core/session']);
  return new Session(await startEngine());
}

/** @returns {Promise<Heap & Record<'carpet_text' | 'carpet_frame' | 'fill_bytes' | 'plot_lines', (...args: number[]) => number>>} */
export async function loadBaselines() {
  const { instance } = await WebAssembly.instantiate(readFileSync(join(root, 'build/wasm/baselines.wasm')));
  const exports = /** @type {any} */ (instance.exports);
  exports._initialize();
  return exports;
}
