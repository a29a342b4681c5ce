// Two loopback origins: the site, served from a sub-path, and a host for the pages that embed it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

export { expect };
export const SITE_FOLDER = fileURLToPath(new URL('../../dist/site', import.meta.url));
export const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = sirv(SITE_FOLDER);
      const { origin, close } = await listen((request, response) => {
        response.setHeader('Access-Control-Allow-Origin', '*');
        if (!request.url.startsWith('/some/path/')) return response.writeHead(404).end();
        request.url = request.url.slice('/some/path'.length);
        files(request, response);
      });
      await use(`${origin}/some/path/`);
      close();
    },
    { scope: 'worker' },
  ],

  /** Fails a test whose page throws. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a page of the site, such as `#lab=lines` or `embed.html`. */
  open: ({ page, site }, use) =>
    use(async (address = '') => {
      await page.goto(site + address);
      return figureIn(page);
    }),

  /** Opens an article on the other origin. In its body, SCRIPT stands for the element's script tag. */
  article: async ({ page, site }, use) => {
    let served = {};
    const { origin, close } = await listen((_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...served.headers }).end(served.html),
    );
    await use(async (body, headers) => {
      const script = `<script type="module" src="${site}lattice-lab.js"></script>`;
      served = {
        headers,
        html: `<!doctype html><html lang="en"><title>Article</title>${body.replaceAll('SCRIPT', script)}`,
      };
      await page.goto(`${origin}/post`);
    });
    close();
  },
});

/** Runs in the page, on a textarea or on CodeMirror's content. */
export const textIn = (field) =>
  field.value ??
  (field.querySelector('.cm-placeholder')
    ? ''
    : [...field.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\n'));

/** One element, as a user and a page's script see it. */
export async function figureIn(frame, selector = 'lattice-lab') {
  const element = frame.locator(selector);
  const read = (what, argument) => ready().then(() => element.evaluate(what, argument));
  const ready = () => element.evaluate((figure) => customElements.whenDefined('lattice-lab').then(() => figure.ready));
  const canvasView = element.locator('.canvas-view');
  await ready();
  return {
    element,
    canvasView,
    ready,
    input: element.locator('#input'),
    /** The input as its field shows it: all of it, if it is short. */
    text: () => element.locator('#input').evaluate(textIn),
    messages: element.locator('#messages'),
    description: element.locator('#description'),
    sentence: element.locator('.sentence'),
    button: (name) => element.getByRole('button', { name, exact: true }),
    /** Opens More on the Explore screen, unless it is open. It stays open from one lab or screen to the next. */
    async openMore() {
      const more = element.locator('.show-more');
      if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
    },
    answer: () => read((figure) => figure.answer),
    link: () => read((figure) => figure.link),
    keys: async () => Object.fromEntries(new URLSearchParams(await read((figure) => figure.link))),
    setLink: (link) => element.evaluate((figure, text) => Object.assign(figure, { link: text }).ready, link),
    picture: () => read((figure) => figure.shadowRoot.querySelector('canvas').toDataURL()),
    /** The colour at each fraction of the canvas's width and height. */
    pixels: (places) =>
      read((figure, spots) => {
        const canvas = figure.shadowRoot.querySelector('canvas');
        const at = ([x, y]) => canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data;
        return spots.map((spot) => [...at(spot)].slice(0, 3));
      }, places),
    /** Where a lattice point is on the page, for a figure whose link has this `view`. */
    async locate([x1, y1, x2, y2], x, y, ySign = -1) {
      const box = await canvasView.boundingBox();
      const unit = Math.min(box.width / (x2 - x1), box.height / (y2 - y1));
      return [
        box.x + box.width / 2 + (x - (x1 + x2) / 2) * unit,
        box.y + box.height / 2 + (y - (y1 + y2) / 2) * unit * ySign,
      ];
    },
  };
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

/** Moves each finger from its first place to its second, through the browser's real touch handling. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (part) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * part, y: y + (toY - y) * part }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (let i = 1; i <= 8; i++)
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(i / 8) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Goes back within a page. `page.goBack` picks its entry from a list that may still lack the newest one. */
export const goBack = (page) =>
  page.evaluate(
    () =>
      new Promise((arrived) => {
        addEventListener('popstate', () => arrived(), { once: true });
        history.back();
      }),
  );

/** Pastes through the real clipboard. */
export async function paste(page, field, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field.focus();
  await page.keyboard.press('ControlOrMeta+v');
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export const INK = [0x27, 0x50, 0x8f];
export const STAR = [0xe0, 0x8a, 0x00];
export const PAPER = [255, 255, 255];

/** Programmers' first example. */
export const EQUATIONS = ['2x - y + 4 = 0', '-2x - y + 4 = 0', '-y + 1 = 0', '5x - 8y - 12 = 0', '5x + 8y + 12 = 0'];
export const NINE_BY_NINE =
  '....*....\n.........\n.........\n*.......*\n.........\n.........\n.........\n.........\n*.......*\n';
