// A page that is one file holds the wasm in an element, gzipped and in base 64.
export const packedWasm = (): string => document.getElementById('lattice-lab-wasm')?.textContent ?? '';
