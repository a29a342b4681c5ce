// The wasm as it ships. It carries the id of its build, by which a script tells its own binary from a cached one.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../setup/shell.mjs';

const linked = () => readFileSync(join(root, 'build/wasm/lattice-lab.wasm'));

export const buildId = () => `build-${createHash('sha256').update(linked()).digest('hex').slice(0, 16)}`;

/** The id is the name of an empty custom section: the section's kind (0), its size, and the name's length and bytes. */
export function stampedBinary() {
  const name = Buffer.from(buildId());
  return Buffer.concat([linked(), Buffer.of(0, name.length + 1, name.length), name]);
}

/** Gzipped and in base 64, for a page that is one file. @param {string | Buffer} content */
export const packed = (content) => gzipSync(content, { level: 9 }).toString('base64');

/** Where web/core/wasm/packed.ts looks for the wasm. @param {string} text */
export const wasmElement = (text) => `<script type="text/plain" id="lattice-lab-wasm">${text}</script>`;
