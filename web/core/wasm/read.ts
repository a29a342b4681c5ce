import { readFile } from 'node:fs/promises';

export async function wholeBytes(): Promise<BufferSource> {
  return new Uint8Array(await readFile(new URL('./site/lattice-lab.wasm', import.meta.url)));
}
