// Remakes the README's pictures from the built product: the figures by its own export, the app by a screenshot.
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { main, root, run } from './setup/shell.mjs';
import { findChromium, need } from './setup/system.mjs';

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

await main(async () => {
  const folder = join(root, 'docs/images');
  mkdirSync(folder, { recursive: true });
  for (const [name, link] of Object.entries(FIGURES)) {
    run(process.execPath, ['dist/cli.js', 'render', link, '-o', join(folder, name), '--size', '560x460']);
  }
  need('Chromium', 'a Korean font');
  const server = createServer(sirv(join(root, 'dist/site'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
  const browser = await chromium.launch({ executablePath: findChromium() });
  for (const [suffix, locale] of Object.entries({ '': 'en', '.ko': 'ko' })) {
    const page = await browser.newPage({ locale, reducedMotion: 'reduce', viewport: { width: 1200, height: 700 } });
    /** @param {string} name */
    const shoot = async (name) => {
      await page
        .locator(name === 'article' ? '#nine' : 'lattice-lab')
        .evaluate((figure) => /** @type {HTMLElementTagNameMap['lattice-lab']} */ (figure).ready);
      await page.screenshot({ path: join(folder, `${name}${suffix}.png`) });
    };
    await page.goto(`${site}#lab=lines&point=4,1`);
    await shoot('app');
    await page.locator('.screens button').last().click();
    await page.locator('.work .cm-content').fill(WRONG);
    await page.locator('.runbar .judge').click();
    await page.locator('.cm-line.faulty').first().waitFor();
    await page.locator('.runbar progress').waitFor({ state: 'detached' });
    await shoot('debug');
    await page.setViewportSize({ width: 800, height: 520 });
    await page.goto(`${site}tutorials/carpet${suffix}.html`);
    await page.locator('#nine').evaluate((figure) => scrollTo(0, figure.getBoundingClientRect().top - 90));
    await page.locator('#nine canvas').first().waitFor();
    await shoot('article');
  }
  await browser.close();
  server.close();
});
