// A bare page with the sandbox runners on `window.runners`, bundled from the sources, and the runtimes beside them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import sirv from 'sirv';
import { root } from '../../tools/setup/shell.mjs';
import { embedded } from '../../tools/site/embedded.mjs';
import { buildRuntimes } from '../../tools/site/runtimes.mjs';
import { test as base, listen } from './fixtures.mjs';

const ENTRY = `
import * as runners from './web/run/sandbox/index.ts';
import { replay } from './web/run/trace.ts';
import { firstWrong } from './web/run/first-wrong.ts';
window.runners = { ...runners, replay, firstWrong };`;

/** Resolves to `{ origin, close, requests }`. Set `intercept` on it to answer a request yourself, by returning true. */
export async function serveRunners() {
  const folder = mkdtempSync(join(tmpdir(), 'lattice-lab-runners-'));
  await build({
    stdin: { contents: ENTRY, resolveDir: root },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    plugins: [embedded],
    define: { SINGLE_FILE: 'false' },
  });
  await buildRuntimes(folder);
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="stdin.js"></script>',
  );
  const files = sirv(folder);
  const { origin, close } = await listen((request, response) => {
    site.requests.push(request.url);
    if (!site.intercept?.(request, response)) files(request, response);
  });
  const site = {
    origin,
    requests: [],
    close() {
      close();
      rmSync(folder, { recursive: true });
    },
  };
  return site;
}

export const test = base.extend({
  /** The server outlives a test, so what one test has set on it must not reach the next. */
  runnersSite: ({ runnersServer }, use) => use(Object.assign(runnersServer, { requests: [], intercept: undefined })),

  runnersServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveRunners();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
});
