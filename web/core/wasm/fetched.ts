import drawings from '../../generated/drawings.js';
import type { LabName } from '../labs.js';

/** It compiles while it downloads, which a browser allows only if the host has named the file's type. */
async function compile(address: URL): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

// Bundlers recognise this form, and copy the file.
export const compileFigure = (): Promise<WebAssembly.Module> => compile(new URL('./figure.wasm', import.meta.url));
export const compileWhole = (): Promise<WebAssembly.Module> => compile(new URL('./lattice-lab.wasm', import.meta.url));
export const compileDrawing = (lab: LabName): Promise<WebAssembly.Module> => compile(drawings[lab]());
