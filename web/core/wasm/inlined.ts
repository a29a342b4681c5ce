declare const WASM_BASE64: string;

export async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0)));
}

export function restartDownload(): void {}
