declare const WASM_BASE64: string;

export async function compileWhole(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0)));
}

/** One file has nothing to gain from a second binary. */
export const compileFigure = compileWhole;
export const compileDrawing = undefined;
