// A first picture from one bare script tag, on a slow phone, beside JSXGraph with the same five lines.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../tools/setup/shell.mjs';
import { FIRST_PICTURE_LIMIT, firstPictureFiles, firstPictureSize } from '../../tools/site/size.mjs';
import { withSite } from './browser.mjs';
import { agree, lowerQuartile } from './measure.mjs';

const ROUNDS = 9;
const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;

/** Programmers' first example. */
const LINES = [
  [2, -1, 4],
  [-2, -1, 4],
  [0, -1, 1],
  [5, -8, -12],
  [5, 8, 12],
];

/** Each page resolves `shown` with whether it has the five lines, once they are drawn and answer to a finger. */
const BODIES = {
  ours: `<script type="module" src="lattice-lab.js"></script>
    <lattice-lab lab="lines" lines="${LINES.join(';')}"></lattice-lab>
    <script>
      const figure = document.querySelector('lattice-lab');
      shown = customElements.whenDefined('lattice-lab').then(() => figure.ready)
        .then(() => figure.answer.split('*').length === 6);
    </script>`,
  baseline: `<script src="jsxgraphcore.js"></script>
    <div id="board" style="height: 520px"></div>
    <script>
      const board = JXG.JSXGraph.initBoard('board', { boundingbox: [-6, 9, 6, -9], axis: true, showCopyright: false });
      board.suspendUpdate();
      const lines = ${JSON.stringify(LINES)}.map(([a, b, c]) => board.create('line', [c, a, b]));
      board.unsuspendUpdate();
      shown = Promise.resolve(lines.every((line) => line.rendNode.isConnected));
    </script>`,
};

/** A message that is posted during a frame arrives once that frame has been painted. */
const TIMER = `<script>
  timed = shown.then((right) => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve({ right, time: performance.now() });
    port2.postMessage(0);
  })));
</script>`;

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** @returns {Map<string, Buffer>} the two pages and their files, gzipped, by name */
function gatherFiles() {
  const head = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
  const files = new Map(Object.entries(BODIES).map(([side, body]) => [`${side}.html`, gzipSync(head + body + TIMER)]));
  files.set('jsxgraphcore.js', gzipSync(readFileSync(join(root, 'node_modules/jsxgraph/distrib/jsxgraphcore.js'))));
  for (const name of firstPictureFiles().script) files.set(name, gzipSync(readFileSync(join(root, 'dist/site', name))));
  return files;
}

/**
 * Opens a page with nothing cached.
 * @param {import('@playwright/test').Browser} browser @param {string} address
 * @returns {Promise<number>} milliseconds from asking for the page to its painted picture
 */
async function visit(browser, address) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(address);
  const { right, time } = /** @type {{ right: boolean, time: number }} */ (await page.evaluate('timed'));
  await context.close();
  agree(`the five lines (${address})`, right);
  return time;
}

/** @param {Map<string, Buffer>} files @returns {Promise<Record<keyof typeof BODIES, number>>} */
async function raceVisits(files) {
  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url.slice(1));
    if (file) response.writeHead(200, { 'Content-Type': TYPES[extname(url)], 'Content-Encoding': 'gzip' }).end(file);
    else response.writeHead(404).end();
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    return await withSite(async (browser) => {
      /** @type {Record<keyof typeof BODIES, number[]>} */
      const times = { ours: [], baseline: [] };
      for (let round = 0; round < ROUNDS; round++)
        for (const [side, list] of Object.entries(times))
          list.push(await visit(browser, `http://127.0.0.1:${port}/${side}.html`));
      const typical = (/** @type {number[]} */ list) => lowerQuartile(list.slice(ROUNDS / 3));
      return { ours: typical(times.ours), baseline: typical(times.baseline) };
    });
  } finally {
    server.close();
  }
}

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export async function firstPicture() {
  const files = gatherFiles();
  return [
    {
      work: 'First live picture from one script tag, at 1.6 Mbit/s, 150 ms and a quarter of the CPU',
      against: 'JSXGraph, the same five lines',
      ...(await raceVisits(files)),
      least: 1.6,
    },
    {
      work: 'Its bytes, gzipped, for the heaviest lab',
      against: "JSXGraph's core",
      ours: firstPictureSize('script') / 1000,
      baseline: (files.get('jsxgraphcore.js')?.length ?? 0) / 1000,
      unit: 'kB',
      cap: FIRST_PICTURE_LIMIT / 1000,
    },
  ];
}
