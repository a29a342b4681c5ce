// The built site in Chromium, and panning there beside JSXGraph.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { root } from '../../tools/setup/shell.mjs';
import { findChromium, need } from '../../tools/setup/system.mjs';
import { randomLines } from './inputs.mjs';
import { agree, lowerQuartile } from './measure.mjs';
import { dragAcross, showInElement, showInJsxGraph } from './panning.mjs';

/** @typedef {import('./measure.mjs').Row} Row */

const JSXGRAPH = join(root, 'node_modules/jsxgraph/distrib/jsxgraphcore.js');
const ROUNDS = 18;

/** 40 pixels to a unit, in which nearly every random line crosses the whole frame. */
const FIGURE = { width: 1280, height: 720, view: [-16, -9, 16, 9], lines: randomLines(1000) };

/** A drag of one unit. */
const DRAG = { frames: 10, pixels: 40 };

/**
 * @param {import('@playwright/test').Browser} browser @param {string} site
 * @returns {Promise<Record<string, import('@playwright/test').Page>>}
 */
async function openPages(browser, site) {
  const open = () => browser.newPage({ viewport: { width: FIGURE.width, height: FIGURE.height } });
  const pages = { ours: await open(), svg: await open(), canvas: await open() };
  await pages.ours.goto(`${site}/embed.html#lab=lines&controls=none`);
  await pages.ours.evaluate(showInElement, FIGURE);
  for (const renderer of /** @type {const} */ (['svg', 'canvas'])) {
    await pages[renderer].addScriptTag({ path: JSXGRAPH });
    await pages[renderer].evaluate(showInJsxGraph, { ...FIGURE, renderer });
  }
  return pages;
}

/** @param {Record<string, import('@playwright/test').Page>} pages @returns {Promise<number[]>} each page's frame time */
async function raceDrags(pages) {
  const runners = Object.entries(pages).map(([name, page]) => ({ name, page, times: /** @type {number[]} */ ([]) }));
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { name, page, times } of runners) {
      const { time, middle, redraws } = await page.evaluate(dragAcross, DRAG);
      // A link rounds its view outwards, to whole units.
      agree(`where the drag ends (${name})`, Math.abs(middle + round) <= 0.5 && redraws >= DRAG.frames);
      if (round > ROUNDS / 3) times.push(time);
    }
  }
  return runners.map(({ times }) => lowerQuartile(times));
}

/**
 * Serves the built site to a new Chromium, for the length of `use`.
 * @template Result
 * @param {(browser: import('@playwright/test').Browser, site: string) => Promise<Result>} use @param {string[]} args
 */
export async function withSite(use, args = []) {
  need('Chromium');
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const server = createServer(sirv(join(root, 'dist/site')));
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    return await use(browser, `http://127.0.0.1:${port}`);
  } finally {
    server.close();
    await browser.close();
  }
}

/** Without these, no frame would seem to take less than a sixtieth of a second. */
export const UNLIMITED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

/** @returns {Promise<Row[]>} */
export const panning = () =>
  withSite(async (browser, site) => {
    const [ours = 0, svg = 0, canvas = 0] = await raceDrags(await openPages(browser, site));
    const work = `Panning 1,000 lines, 1280 × 720, a frame in Chromium ${browser.version().split('.')[0]}`;
    const against = `JSXGraph's faster renderer (${svg < canvas ? 'SVG' : 'canvas'})`;
    return [{ work, against, ours, baseline: Math.min(svg, canvas), least: 10 }];
  }, UNLIMITED);
