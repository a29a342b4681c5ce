// What a first picture fetches, and what happens when a file does not come.
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { findFirefox } from '../../tools/setup/system.mjs';
import { firstPictureFiles } from '../../tools/site/size.mjs';
import { test as base, expect, figureIn, listen, SITE_FOLDER } from '../support/browser.mjs';

const SCRIPT = '<script type="module" src="lattice-lab.js"></script>';

const test = base.extend({
  /** The site, and `post` with any body. It refuses what `refuses` picks, and calls every wasm `wasmType`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = { body: '', asked: [], refuses: () => false, wasmType: 'application/wasm' };
    const files = sirv(SITE_FOLDER);
    const { origin, close } = await listen((request, response) => {
      const [name] = request.url.slice(1).split('?');
      if (name === 'post')
        return response
          .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' })
          .end(`<!doctype html><link rel="icon" href="data:,">${host.body}${SCRIPT}`);
      host.asked.push(name);
      if (host.refuses(name)) return response.writeHead(503).end();
      if (name.endsWith('.wasm')) response.setHeader('Content-Type', host.wasmType);
      files(request, response);
    });
    await use(Object.assign(host, { origin }));
    close();
  },
});

test('a first picture fetches the files that the build counts, and no others', async ({ host, page }) => {
  for (const lab of ['carpet', 'lines', 'squares']) {
    host.body = `<lattice-lab lab="${lab}" lang="ko"></lattice-lab>`;
    for (const [way, address] of Object.entries({ script: 'post', iframe: `embed.html#lab=${lab}` })) {
      await page.route('**', (route) => route.continue()); // turns the cache off
      host.asked = [];
      await page.goto(`${host.origin}/${address}`);
      await figureIn(page);
      expect(host.asked.sort()).toEqual(firstPictureFiles(lab)[way].sort());
    }
  }
});

test('a far figure fetches no wasm until it is near, and any type of wasm will do', async ({ host, page }) => {
  host.wasmType = 'application/octet-stream';
  host.body = '<lattice-lab lab="squares" grid="4x4" style="margin-top: 3000px"></lattice-lab>';
  await page.goto(`${host.origin}/post`, { waitUntil: 'networkidle' });
  expect(host.asked).toEqual(['lattice-lab.js']);
  await page.locator('lattice-lab').scrollIntoViewIfNeeded();
  expect(await (await figureIn(page)).answer()).toBe('28\n');
});

test("an error's event waits for its wording, and without that the error keeps its place", async ({ host, page }) => {
  host.body = `<lattice-lab lab="lines" lines="y=1;y=z"></lattice-lab>
    <script>told = []; document.querySelector('lattice-lab').addEventListener('error', (e) => told.push(e.detail.message))</script>`;
  await page.goto(`${host.origin}/post`);
  await figureIn(page);
  expect(await page.evaluate('told')).toEqual([expect.stringMatching(/^Row 2.*“z” is not x or y\.$/)]);

  await page.route('**/part-*', (route) => route.abort());
  await page.reload();
  const figure = await figureIn(page);
  await expect(figure.messages).toHaveText(/Row 2.*unknown-name/);
  await page.unrouteAll();
  await figure.button('Retry').click();
  await expect(figure.messages).toContainText('“z” is not x or y.');
  await expect(figure.button('Retry')).toHaveCount(0);
});

test('another lab answers at once, and its picture comes when its drawing does', async ({ host, page }) => {
  host.body = '<lattice-lab grid="4x4" lang="en"></lattice-lab>';
  await page.goto(`${host.origin}/post`);
  const wanted = await (await figureIn(page)).picture();
  expect(host.asked.sort()).toEqual(firstPictureFiles('squares').script.sort());

  host.body = '<lattice-lab lab="carpet" lang="en"></lattice-lab>';
  await page.route('**/squares.wasm', (route) => route.abort());
  await page.reload();
  const figure = await figureIn(page);
  const change = (element) => Object.assign(element, { link: 'lab=squares&grid=4x4&lang=en' }).answer;
  expect(await figure.element.evaluate(change)).toBe('28\n');
  await expect(figure.element.getByRole('alert')).toContainText('could not load');
  expect(await figure.picture()).not.toBe(wanted);
  await page.unrouteAll();
  await figure.button('Retry').click();
  await page.mouse.move(0, 0);
  await expect.poll(() => figure.picture()).toBe(wanted);
});

test('a prose link that could not load says so, and Retry follows it', async ({ host, page }) => {
  host.body = '<a data-lattice-lab="f" href="#side=3">three</a><lattice-lab id="f" side="9" lang="en"></lattice-lab>';
  await page.goto(`${host.origin}/post`);
  const figure = await figureIn(page);
  host.refuses = () => true;
  await page.getByText('three').click();
  await expect(figure.element.getByRole('alert')).toContainText('could not load');
  host.refuses = () => false;
  await figure.button('Retry').click();
  await expect.poll(() => figure.answer()).toBe('***\n* *\n***\n');
  await expect(figure.button('Retry')).toHaveCount(0);
});

test('Retry works in Firefox, whichever file has failed', async ({ host }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const find = (selector) => page.waitForSelector(`lattice-lab >>> ${selector}`, { visible: true });
    const settle = () => page.$eval('lattice-lab', (figure) => figure.ready.catch(() => {}));
    /** Every file fails at first, however often it is asked for, and comes after the next Retry. */
    const known = new Set(['lattice-lab.js']);
    host.refuses = (name) => !known.has(name);
    const retryAll = async () => {
      let retries = 0;
      for (await settle(); host.asked.some(host.refuses); await settle()) {
        const button = await find('.failure button');
        for (const name of host.asked) known.add(name);
        await button.click();
        retries++;
      }
      return retries;
    };

    host.body = '<lattice-lab lab="squares" grid="2x2" step="points.1" lang="en"></lattice-lab>';
    await page.goto(`${host.origin}/post`);
    // At the least the wasm, the walkthrough, a chunk that it needs, and the step's wording.
    expect(await retryAll()).toBeGreaterThanOrEqual(4);
    expect(await (await find('.sentence')).evaluate((sentence) => sentence.textContent)).toContain('counts cells');

    await page.$eval('lattice-lab', (figure) => Object.assign(figure, { link: 'lab=lines' }).ready);
    await (await find('#input')).click();
    expect(await retryAll()).toBeGreaterThanOrEqual(2);
    await find('.cm-editor');
    expect(await page.$('lattice-lab >>> .failure')).toBeNull();
  } finally {
    await browser.close();
  }
});
