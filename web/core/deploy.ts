// A host may let a browser keep the script after a deploy has replaced the wasm and deleted the script's chunks.

/** The site's wasm belongs to another build than the running script, so only a reload can help. */
export class OutdatedScript extends Error {
  override readonly message = 'lattice-lab.wasm belongs to another build than this script. Reload the page.';
}

/** Puts the site's present script in the browser's cache, for the next load. Returns whether the site answered. */
export const refreshScript = (): Promise<boolean> =>
  fetch(import.meta.url, { cache: 'reload' })
    .then((response) => response.arrayBuffer())
    .then(
      () => true,
      () => false,
    );
