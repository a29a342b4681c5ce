// A bare page with the sandbox runners on `window.runners`, bundled from the sources, and the runtimes beside them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { bundleModules } from '../../../tools/site/bundle.mjs';
import { buildRuntimes } from '../../../tools/site/runtimes.mjs';
import { test as base, listen } from '../../support/browser.mjs';

const MODULES = ['sandbox/index', 'trace', 'first-wrong'].map((name) => `judge/run/${name}`);

/** Resolves to `{ origin, close, requests }`. Set `intercept` on it to answer a request yourself, by returning true. */
export async function serveRunners() {
  const folder = mkdtempSync(join(tmpdir(), 'lattice-lab-runners-'));
  await bundleModules('fetched', MODULES, join(folder, 'runners.js'));
  await buildRuntimes(folder);
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,">
    <script type="module">import * as runners from './runners.js'; window.runners = runners;</script>`,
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
