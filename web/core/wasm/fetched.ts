async function fetchBytes(address: URL): Promise<BufferSource> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

// Bundlers recognise this form, and copy the file.
export const figureBytes = (): Promise<BufferSource> => fetchBytes(new URL('./figure.wasm', import.meta.url));
export const wholeBytes = (): Promise<BufferSource> => fetchBytes(new URL('./lattice-lab.wasm', import.meta.url));
