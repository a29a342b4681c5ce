// What a first picture fetches, and what happens when a file does not come or a deploy has replaced it.
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../tools/setup/system.mjs';
import { firstPictureFiles } from '../../tools/site/size.mjs';
import { test as base, expect, figureIn, listen, SITE_FOLDER } from '../support/browser.mjs';
import { workIn } from '../support/history.mjs';

const SCRIPT = '<script type="module" src="lattice-lab.js"></script>';
const PRELOAD = '<link rel="preload" href="lattice-lab.wasm" as="fetch" crossorigin>';
const THREE = '***\n* *\n***\n';

/** A file of the site as deploy number `deploy` has it: with chunks of its own, and its own id in the wasm. */
function deployed(name, deploy, wasmDeploy) {
  const original = name.replace(`chunk-${deploy}-`, 'chunk-');
  if (!existsSync(join(SITE_FOLDER, original))) return undefined;
  const text = readFileSync(join(SITE_FOLDER, original), 'latin1');
  const renamed = deploy ? text.replace(/chunk-(?=[\w-]+\.js)/g, `chunk-${deploy}-`) : text;
  if (deploy && name.startsWith('chunk-') && name === original) return undefined;
  return Buffer.from(renamed.replace(/(build-[\da-f]{15})[\da-f]/g, `$1${wasmDeploy}`), 'latin1');
}

const test = base.extend({
  /**
   * The site, cached as GitHub Pages has it cached, and `post` with any body. It refuses what `refuses` picks, and
   * never answers what `stalls` picks.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const types = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm' };
    const host = { body: '', script: SCRIPT, asked: [], deploy: 0, wasmDeploy: 0, types };
    Object.assign(host, { refuses: () => false, stalls: () => false });
    const { origin, close } = await listen((request, response) => {
      const name = request.url.slice(1).split('?')[0] || 'index.html';
      if (name === 'post')
        return response
          .writeHead(200, { 'Content-Type': types['.html'] })
          .end(`<!doctype html><link rel="icon" href="data:,">${host.body}${host.script}`);
      host.asked.push(name);
      if (host.stalls(name)) return;
      if (host.refuses(name)) return response.writeHead(503).end();
      const file = deployed(name, host.deploy, host.wasmDeploy);
      if (!file) return response.writeHead(404).end();
      response.writeHead(200, { 'Content-Type': types[extname(name)] ?? '', 'Cache-Control': 'max-age=600' }).end(file);
    });
    await use(Object.assign(host, { origin }));
    close();
  },
});

const retry = (page) => page.getByRole('button', { name: 'Retry' }).click();
const retryByReload = (page) => Promise.all([page.waitForEvent('load'), retry(page)]);
const cacheOnly = (page, name) => page.evaluate((file) => fetch(file).then((reply) => reply.blob()), name);

test('a first picture fetches the files that the build counts, once each, and no others', async ({ host, page }) => {
  await page.route('**', (route) => route.continue()); // turns the cache off
  for (const link of ['lab=carpet&marks=cell 1,1', 'lab=lines', 'lab=squares']) {
    host.body = `${PRELOAD}<lattice-lab link="${link}" lang="ko"></lattice-lab>`;
    for (const [way, address] of Object.entries({ script: 'post', iframe: `embed.html#${link}` })) {
      host.asked = [];
      await page.goto(`${host.origin}/${address}`);
      await figureIn(page);
      expect(host.asked.sort()).toEqual(firstPictureFiles()[way].sort());
    }
  }
});

test('a first picture is drawn once', async ({ host, page }) => {
  host.body = `<lattice-lab lab="lines"></lattice-lab>
    <script>
      drawn = 0;
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (...args) {
        drawn++;
        putImageData.apply(this, args);
      };
    </script>`;
  await page.goto(`${host.origin}/post`);
  await figureIn(page);
  for (let frame = 0; frame < 5; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate('drawn')).toBe(1);
});

test('the site and embed.html ask for the wasm without waiting for the script', async ({ host, page }) => {
  await page.route('**', (route) => route.continue());
  host.stalls = (name) => name === 'lattice-lab.js';
  for (const address of ['embed.html', '']) {
    host.asked = [];
    await page.goto(`${host.origin}/${address}`, { waitUntil: 'commit' });
    await expect.poll(() => host.asked).toContain('lattice-lab.wasm');
  }
  await expect(page.getByText('Lattice Lab has not loaded')).toBeVisible();
  host.stalls = () => false;
  await retryByReload(page);
  await figureIn(page);
});

test('a far figure fetches no wasm until it is near, and any type of wasm will do', async ({ host, page }) => {
  host.types['.wasm'] = 'application/octet-stream';
  host.body = '<lattice-lab lab="squares" grid="4x4" style="margin-top: 3000px"></lattice-lab>';
  await page.goto(`${host.origin}/post`, { waitUntil: 'networkidle' });
  expect(host.asked).toEqual(['lattice-lab.js']);
  await page.locator('lattice-lab').scrollIntoViewIfNeeded();
  expect(await (await figureIn(page)).answer()).toBe('28\n');
});

test('a script with a query in its address loads its chunks', async ({ host, page }) => {
  host.script = SCRIPT.replace('.js', '.js?ver=6.8');
  host.body = '<lattice-lab lab="squares" grid="2x2" step="points.1" lang="en"></lattice-lab>';
  await page.goto(`${host.origin}/post`);
  await expect((await figureIn(page)).sentence).toContainText('cells');
});

test('a script with a query in its address words its errors, and can mark a figure', async ({ host, page }) => {
  host.script = SCRIPT.replace('.js', '.js?ver=6.8');
  host.body = '<lattice-lab lab="lines" lines="y=1;y=z" controls="compact" lang="en"></lattice-lab>';
  await page.goto(`${host.origin}/post`);
  await expect(page.locator('#messages')).toContainText('“z” is not x or y');
  host.body = '<lattice-lab side="9" controls="full" lang="en"></lattice-lab>';
  await page.reload();
  expect(await (await workIn(page)).mark()).toBeTruthy();
});

test('an error’s event has its place and its sentence', async ({ host, page }) => {
  host.body = `<lattice-lab lab="lines" lines="y=1;y=z"></lattice-lab>
    <script>told = []; document.querySelector('lattice-lab').addEventListener('error', (e) => told.push(e.detail.message))</script>`;
  await page.goto(`${host.origin}/post`);
  await figureIn(page);
  expect(await page.evaluate('told')).toEqual([expect.stringMatching(/ 2\b.*“z” is not x or y\.$/)]);
});

test('an embed whose chunk has failed says to reload, and never reloads its host', async ({ host, page }) => {
  host.body = '<a data-lattice-lab="f" href="#side=3">three</a><lattice-lab id="f" side="9" lang="en"></lattice-lab>';
  await page.goto(`${host.origin}/post`);
  const figure = await figureIn(page);
  host.refuses = () => true;
  await page.getByText('three').click();
  await expect(figure.element.getByRole('alert')).toContainText(/could not load.*Reload the page/);
  await expect(figure.button('Retry')).toHaveCount(0);
});

test('without a connection, Retry leaves the reader’s figure on screen', async ({ host, page, context }) => {
  await page.goto(`${host.origin}/#side=3`);
  const figure = await figureIn(page);
  await context.setOffline(true);
  await figure.button('Share').click();
  await retry(page);
  await expect(page.getByRole('alert')).toContainText('There is no connection');
  expect(await figure.answer()).toBe(THREE);
});

test.describe('after a deploy', () => {
  test('Retry opens Debug on the reader’s input, though the old chunks are gone', async ({ host, page }) => {
    await page.goto(`${host.origin}/`);
    const figure = await figureIn(page);
    await figure.input.fill('3');
    Object.assign(host, { deploy: 1, wasmDeploy: 1 });
    await figure.button('Debug').click();
    await expect(page.getByRole('alert')).toContainText('may have been updated');
    await retryByReload(page);
    await expect(page.getByRole('textbox', { name: 'Your code' })).toBeVisible();
    expect(await figure.answer()).toBe(THREE);
  });

  test('a reload mends an embed whose old chunks are gone', async ({ host, page }) => {
    host.body = '<lattice-lab side="3" lang="en"></lattice-lab>';
    await page.goto(`${host.origin}/post`);
    const figure = await figureIn(page);
    host.deploy = 1;
    const refreshed = page.waitForEvent('requestfinished', (request) => request.url().endsWith('lattice-lab.js'));
    await figure.element.evaluate((element) => element.setAttribute('step', '1'));
    await expect(page.getByRole('alert')).toContainText('Reload the page');
    await refreshed;
    host.body = '<lattice-lab side="3" step="1" lang="en"></lattice-lab>';
    await page.reload();
    await expect((await figureIn(page)).sentence).toBeVisible();
  });

  test('a new script that meets the cached wasm fetches its own', async ({ host, page }) => {
    host.script = '';
    await page.goto(`${host.origin}/post`);
    await cacheOnly(page, 'lattice-lab.wasm');
    Object.assign(host, { deploy: 1, wasmDeploy: 1, asked: [] });
    await page.goto(`${host.origin}/embed.html#side=3`);
    expect(await (await figureIn(page)).answer()).toBe(THREE);
    expect(host.asked).toContain('lattice-lab.wasm');
  });

  test('a cached script never runs with the new wasm, and a reload brings the new script', async ({ host, page }) => {
    host.script = '';
    await page.goto(`${host.origin}/post`);
    await cacheOnly(page, 'lattice-lab.js');
    Object.assign(host, { deploy: 1, wasmDeploy: 1, script: SCRIPT });
    host.body = '<lattice-lab side="3" lang="en"></lattice-lab>';
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(/has been updated.*Reload the page/);
    await expect(page.locator('canvas')).toHaveCount(0);
    await page.reload();
    expect(await (await figureIn(page)).answer()).toBe(THREE);
  });
});

test.describe('a load that stalls', () => {
  test.beforeEach(({ page }) => page.clock.install());

  test('of the wasm says so, and one Retry starts every figure', async ({ host, page }) => {
    host.stalls = (name) => name.endsWith('.wasm');
    host.body = `${PRELOAD}<lattice-lab id="a" side="3" lang="en" loading="eager"></lattice-lab>
      <lattice-lab id="b" grid="4x4" lang="en" loading="eager"></lattice-lab>`;
    await page.goto(`${host.origin}/post`, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('#a').getByText('Loading…')).toBeVisible();
    await page.clock.fastForward(11_000);
    await expect(page.locator('#a').getByRole('alert')).toContainText('longer than usual');
    host.stalls = () => false;
    await retry(page.locator('#a'));
    expect(await (await figureIn(page, '#a')).answer()).toBe(THREE);
    expect(await (await figureIn(page, '#b')).answer()).toBe('28\n');
  });

  test('of a screen says so, and Retry brings the screen', async ({ host, page }) => {
    await page.goto(`${host.origin}/#side=3`);
    const figure = await figureIn(page);
    host.stalls = (name) => name.startsWith('chunk-');
    await figure.button('Debug').click();
    await expect(page.getByText('Loading…')).toBeVisible();
    await page.clock.fastForward(11_000);
    await expect(page.getByRole('alert')).toContainText('longer than usual');
    host.stalls = () => false;
    await retryByReload(page);
    await expect(page.getByRole('textbox', { name: 'Your code' })).toBeVisible();
  });
});

test('in Firefox, Retry brings a wasm that failed, and the chunks of a new deploy', async ({ host }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const find = (selector) => page.waitForSelector(`lattice-lab >>> ${selector}`, { visible: true });
    host.refuses = (name) => name.endsWith('.wasm');
    host.body = `${PRELOAD}<lattice-lab side="3" lang="en"></lattice-lab>`;
    await page.goto(`${host.origin}/post`);
    const button = await find('.failure button');
    host.refuses = () => false;
    await button.click();
    await find('canvas');
    expect(await page.$eval('lattice-lab', (figure) => figure.ready.then(() => figure.answer))).toBe(THREE);

    Object.assign(host, { deploy: 1, wasmDeploy: 1 });
    await page.goto(`${host.origin}/#side=3&step=1`);
    await Promise.all([page.waitForNavigation(), (await find('.failure button')).click()]);
    await find('.sentence');
  } finally {
    await browser.close();
  }
});
