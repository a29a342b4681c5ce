import { packedWasm } from './packed.js';

export async function compile(): Promise<WebAssembly.Module> {
  const packed = new Blob([Uint8Array.from(atob(packedWasm()), (character) => character.charCodeAt(0))]);
  return WebAssembly.compile(
    await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer(),
  );
}

export function restartDownload(): void {}
