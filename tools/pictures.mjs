// Remakes docs/images from the built product: the figures by its own export, and the app by screenshots.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { main, root, run } from './setup/shell.mjs';
import { findChromium, need } from './setup/system.mjs';
import { importModules } from './site/bundle.mjs';

/** @type {typeof import('gifenc')} Node cannot find this package's named exports. */
const { GIFEncoder, quantize } = createRequire(import.meta.url)('gifenc');
/** @type {typeof import('../web/app/export/gif.js')} */
const { indicesOf } = await importModules('gif', ['app/export/gif']);

/** @typedef {import('@playwright/test').Page} Page */

const FOLDER = join(root, 'docs/images');
const SCREEN = { width: 1200, height: 700 };

const FIGURES = {
  'carpet.png': 'lab=carpet&side=81&cell=40,13',
  'lines.gif': 'lab=lines',
  'squares.png': 'lab=squares&grid=9x9&square=5,2,1,1',
};

/** It draws the picture upside down. */
const WRONG = `function solution(line) {
  const xs = [], ys = [];
  for (const [a, b, e] of line)
    for (const [c, d, f] of line) {
      const det = a * d - b * c;
      const x = (b * f - e * d) / det;
      const y = (e * c - a * f) / det;
      if (x % 1 === 0 && y % 1 === 0) {
        xs.push(x);
        ys.push(y);
      }
    }
  const left = Math.min(...xs), top = Math.max(...ys), bottom = Math.min(...ys);
  const board = [];
  for (let y = top; y >= bottom; y--)
    board.push(Array(Math.max(...xs) - left + 1).fill('.'));
  for (let i = 0; i < xs.length; i++)
    board[ys[i] - bottom][xs[i] - left] = '*';
  return board.map((row) => row.join(''));
}`;

/** @param {Page} page @param {string} selector */
const whenReady = (page, selector = 'lattice-lab') =>
  page.locator(selector).evaluate((figure) => /** @type {HTMLElementTagNameMap['lattice-lab']} */ (figure).ready);

/** Node has no decoder for a screenshot, so the page decodes it. @param {Page} page @param {Buffer} png */
async function pixelsOf(page, png) {
  const bytes = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    return context?.getImageData(0, 0, image.width, image.height).data;
  }, png.toString('base64'));
  return new Uint8Array(bytes ?? []);
}

/**
 * Goes through the three screens, and saves that as a GIF. The guide in English also gets three of its frames.
 * @param {Page} page @param {string} site @param {string} suffix
 */
async function tour(page, site, suffix) {
  const gif = GIFEncoder();
  /** @param {number} delay in milliseconds @param {string} [still] */
  const shoot = async (delay, still) => {
    await whenReady(page);
    const png = await page.screenshot();
    if (still && !suffix) writeFileSync(join(FOLDER, still), png);
    const pixels = await pixelsOf(page, png);
    const palette = quantize(pixels, 256);
    gif.writeFrame(indicesOf(pixels, palette), SCREEN.width, SCREEN.height, { palette, delay });
  };
  /** @param {string} link */
  const open = async (link) => {
    await page.goto('about:blank');
    await page.goto(`${site}#${link}`);
  };

  await open('side=27&cell=4,13');
  await shoot(1800);
  await open('lab=squares&grid=6x5&square=3,2,0,0');
  await shoot(1800);
  await open('lab=lines&point=4,1');
  await shoot(1800, 'app.png');
  for (const step of [4, 5, 6, 7, 8, 9, 10]) {
    await open(`side=9&step=fill.${step}`);
    await shoot(700, step === 10 ? 'learn.png' : undefined);
  }
  await open('lab=lines&mode=debug');
  await page.locator('.work .cm-content').fill(WRONG);
  await shoot(1500);
  await page.locator('.runbar .judge').click();
  await page.locator('.cm-line.faulty').first().waitFor();
  await page.locator('.runbar progress').waitFor({ state: 'detached' });
  await shoot(5000, 'debug.png');
  gif.finish();
  writeFileSync(join(FOLDER, `tour${suffix}.gif`), gif.bytes());
}

/** @param {Page} page @param {string} site @param {string} suffix */
async function article(page, site, suffix) {
  await page.setViewportSize({ width: 800, height: 520 });
  await page.goto(`${site}tutorials/carpet${suffix}.html`);
  await page.locator('#nine').evaluate((figure) => scrollTo(0, figure.getBoundingClientRect().top - 90));
  await page.locator('#nine canvas').first().waitFor();
  await whenReady(page, '#nine');
  await page.screenshot({ path: join(FOLDER, `article${suffix}.png`) });
}

await main(async () => {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, link] of Object.entries(FIGURES)) {
    run(process.execPath, ['dist/cli.js', 'render', link, '-o', join(FOLDER, name), '--size', '560x460']);
  }
  need('Chromium', 'a Korean font');
  const server = createServer(sirv(join(root, 'dist/site'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
  const browser = await chromium.launch({ executablePath: findChromium() });
  for (const [suffix, locale] of Object.entries({ '': 'en', '.ko': 'ko' })) {
    const page = await browser.newPage({ locale, reducedMotion: 'reduce', viewport: SCREEN });
    await tour(page, site, suffix);
    await article(page, site, suffix);
  }
  await browser.close();
  server.close();
});
