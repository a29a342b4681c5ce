// The wasm beside the script. A cache may hold either file from an earlier deploy, so the pair is checked.
import { OutdatedScript, refreshScript } from '../deploy.js';

let download: AbortController | undefined;

async function fetchModule(cache: RequestCache): Promise<WebAssembly.Module> {
  download = new AbortController();
  const { signal } = download;
  try {
    // Bundlers recognise this form of address, and copy the file.
    const response = await fetch(new URL('./lattice-lab.wasm', import.meta.url), { cache, signal });
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    // A browser compiles the file while it downloads only if the host has named its type.
    return await (response.headers.get('Content-Type') === 'application/wasm'
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (error) {
    if (signal.aborted) return fetchModule('reload');
    throw error;
  }
}

export const restartDownload = (): void => download?.abort();

export async function compile(): Promise<WebAssembly.Module> {
  for (const cache of ['default', 'reload'] as const) {
    const module = await fetchModule(cache);
    if (WebAssembly.Module.customSections(module, BUILD_ID).length > 0) return module;
  }
  await refreshScript();
  throw new OutdatedScript();
}
