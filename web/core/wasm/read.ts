import { readFile } from 'node:fs/promises';

export async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(new Uint8Array(await readFile(new URL('./site/lattice-lab.wasm', import.meta.url))));
}

export function restartDownload(): void {}
