// A first picture on a slow phone, by each way of embedding it, beside JSXGraph with the same five lines and mark.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../tools/setup/shell.mjs';
import { importModules } from '../../tools/site/bundle.mjs';
import { FIRST_PICTURE_LIMIT, firstPictureSize } from '../../tools/site/size.mjs';
import { withSite } from './browser.mjs';
import { agree, lowerQuartile } from './measure.mjs';
import { loadSession } from './sides.mjs';

const ROUNDS = 9;
const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWDOWN = 4;

/** Chromium throttles a page's own process, so an iframe from another site must not be given a second one. */
const ONE_PROCESS = ['--disable-site-isolation-trials'];

/** Programmers' first example. */
const LINES = [
  [2, -1, 4],
  [-2, -1, 4],
  [0, -1, 1],
  [5, -8, -12],
  [5, 8, 12],
];
const MARK = 'point 4,1 "P"';

/** @typedef {'snippet' | 'iframe' | 'tag' | 'baseline'} Way */

/** @param {string} site @returns {Promise<Record<Way, string>>} what an author's page holds */
async function bodiesFor(site) {
  /** @type {typeof import('../../web/app/export/snippets.js')} */
  const { elementSnippet, iframeSnippet } = await importModules('snippets', ['app/export/snippets']);
  const session = await loadSession();
  session.edit({ lab: 'lines', lines: LINES.join(';'), marks: MARK });
  /** @type {import('../../web/app/export/snippets.js').Sharing} */
  const sharing = {
    site,
    singleFile: false,
    link: session.link(),
    layout: {},
    title: 'Stars at crossings',
    description: 'Five lines, and the stars where they cross.',
    invitation: 'Open it in Lattice Lab',
    poster: '',
    caption: '',
    id: '',
  };
  return {
    snippet: elementSnippet(sharing),
    iframe: iframeSnippet(sharing),
    tag: `<script type="module" src="${site}lattice-lab.js"></script>
      <lattice-lab lab="lines" lines="${LINES.join(';')}" marks='${MARK}'></lattice-lab>`,
    baseline: `<script src="${site}jsxgraphcore.js"></script>
      <div id="board" style="height: 520px"></div>
      <script>
        const board = JXG.JSXGraph.initBoard('board', { boundingbox: [-6, 9, 6, -9], axis: true, showCopyright: false });
        board.suspendUpdate();
        const shapes = ${JSON.stringify(LINES)}.map(([a, b, c]) => board.create('line', [c, a, b]));
        shapes.push(board.create('point', [4, 1], { name: 'P' }));
        board.unsuspendUpdate();
        shown(shapes.every((shape) => shape.rendNode.isConnected));
      </script>`,
  };
}

/**
 * Runs in every frame. `shown` is told whether the figure is right, once that is drawn and answers to a finger, and
 * logs when it has been painted. A message that is posted during a frame arrives after that frame's paint.
 */
const TIMER = `
  shown = (right) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => console.info(right, performance.timeOrigin + performance.now());
    port2.postMessage(0);
  });
  customElements.whenDefined('lattice-lab').then(async () => {
    const figure = document.querySelector('lattice-lab');
    await figure.ready;
    shown(figure.answer.split('*').length === 6 && figure.link.includes('marks=point'));
  });`;

const HEAD = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** @returns {Map<string, Buffer>} the site's files and JSXGraph, gzipped, by name */
function gatherFiles() {
  const site = join(root, 'dist/site');
  const names = readdirSync(site).filter((name) => extname(name) in TYPES);
  const files = new Map(names.map((name) => [name, gzipSync(readFileSync(join(site, name)))]));
  const jsxgraph = readFileSync(join(root, 'node_modules/jsxgraph/distrib/jsxgraphcore.js'));
  return files.set('jsxgraphcore.js', gzipSync(jsxgraph));
}

/**
 * Opens a page with nothing cached.
 * @param {import('@playwright/test').Browser} browser @param {string} address
 * @returns {Promise<number>} milliseconds from asking for the page to its painted picture
 */
async function visit(browser, address) {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(TIMER);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const painted = page.waitForEvent('console', (message) => message.type() === 'info');
  await page.goto(address);
  const [right, end] = await Promise.all((await painted).args().map((value) => value.jsonValue()));
  const start = await page.evaluate(() => performance.timeOrigin);
  // This tree has only the frames that run in the page's process.
  const { frameTree } = await session.send('Page.getFrameTree');
  if ((frameTree.childFrames?.length ?? 0) !== page.frames().length - 1) throw new Error('a frame was not throttled');
  await context.close();
  agree(`the five lines and the mark (${address})`, right);
  return end - start;
}

/** @param {Map<string, Buffer>} files @returns {Promise<Record<Way, number>>} */
async function raceVisits(files) {
  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url.slice(1));
    const headers = { 'Content-Type': TYPES[extname(url)], 'Content-Encoding': 'gzip' };
    if (file) response.writeHead(200, { ...headers, 'Access-Control-Allow-Origin': '*' }).end(file);
    else response.writeHead(404).end();
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    // The author's page is on another site than the scripts, as a blog is.
    const bodies = Object.entries(await bodiesFor(`http://127.0.0.1:${port}/`));
    for (const [way, body] of bodies) files.set(`${way}.html`, gzipSync(HEAD + body));
    const runners = bodies.map(([way]) => ({ way, times: /** @type {number[]} */ ([]) }));
    await withSite(async (browser) => {
      for (let round = 0; round < ROUNDS; round++)
        for (const { way, times } of runners) times.push(await visit(browser, `http://localhost:${port}/${way}.html`));
    }, ONE_PROCESS);
    return /** @type {Record<Way, number>} */ (
      Object.fromEntries(runners.map(({ way, times }) => [way, lowerQuartile(times.slice(ROUNDS / 3))]))
    );
  } finally {
    server.close();
  }
}

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export async function firstPicture() {
  const files = gatherFiles();
  const { snippet, iframe, tag, baseline } = await raceVisits(files);
  const against = 'JSXGraph, the same five lines and mark';
  return [
    {
      work: "First live picture from Share's snippet, at 1.6 Mbit/s, 150 ms and a quarter of the CPU",
      against,
      ours: snippet,
      baseline,
      least: 1.4,
    },
    { work: "The same from Share's iframe", against, ours: iframe, baseline, least: 1.4 },
    { work: 'The same from a bare script tag', against, ours: tag, baseline, least: 1.2 },
    {
      work: "The script's and the wasm's bytes, gzipped",
      against: "JSXGraph's core",
      ours: firstPictureSize('script') / 1000,
      baseline: (files.get('jsxgraphcore.js')?.length ?? 0) / 1000,
      unit: 'kB',
      cap: FIRST_PICTURE_LIMIT / 1000,
    },
  ];
}
