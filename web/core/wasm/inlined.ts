declare const WASM_BASE64: string;

export async function wholeBytes(): Promise<BufferSource> {
  return Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0));
}

/** One file has nothing to gain from a second binary. */
export const figureBytes = wholeBytes;
