// The sandbox's guards, and the runtimes' download.
import { expect, listen } from '../../support/browser.mjs';
import { test } from '../support/sandbox.mjs';

const LIMITS = { seconds: 60, bytes: 2 ** 20, memoryBytes: 2 ** 29 };

test.beforeEach(async ({ page, runnersSite }) => {
  Object.assign(runnersSite, { requests: [], intercept: undefined });
  await page.goto(runnersSite.origin);
});

const run = (page, source, seconds = 60) =>
  page.evaluate(
    async ([text, limits]) => {
      window.stopping = new AbortController();
      const { signal } = window.stopping;
      const runner = await runners.prepare({ language: 'javascript', source: text, calling: 'streams' }, signal);
      window.running = true;
      return runner.run({ input: '', rows: 1 }, limits, signal).catch(String).finally(runner.close);
    },
    [source, { ...LIMITS, seconds }],
  );

test('a program has no network, no storage and no page', async ({ page }) => {
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' }).end();
  });
  const { output } = await run(
    page,
    `const address = '${server.origin}/'
    const tries = {
      fetch: () => WorkerGlobalScope.prototype.fetch.call(self, address),
      request() { const request = new XMLHttpRequest(); request.open('GET', address, false); request.send() },
      script: () => importScripts(address),
      module: () => eval('import(address)'),
      storage: () => indexedDB.open('kept'),
      cache: () => caches.open('kept'),
      page: () => parent.document,
    }
    for (const [name, one] of Object.entries(tries)) try { await one(); console.log(name) } catch {}
    console.log(origin)`,
  );
  server.close();
  expect(output).toBe('null\n');
  expect(requests).toEqual([]);
});

test('a program that no guard can stop is ended by the time limit, or by an abort', async ({ page }) => {
  const endless = 'eval("for (;;);")';
  expect(await run(page, endless, 0.1)).toMatchObject({ ending: 'time-out', places: [] });
  await page.evaluate(() => delete window.running);
  const aborted = run(page, endless);
  await page.waitForFunction('window.running');
  await page.evaluate(() => window.stopping.abort('cancelled'));
  expect(await aborted).toBe('cancelled');
  await expect(page.locator('iframe')).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a frame that answers late has run out of time, and not of memory', async ({ page }) => {
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      if (message === 'alive?') setTimeout(() => postMessage.call(this, message), 2500);
      else postMessage.call(this, message);
    };
  });
  expect(await run(page, 'eval("for (;;);")', 0.1)).toMatchObject({ ending: 'time-out' });
});

const status = (page, language) => page.evaluate((name) => runners.runtimeStatus(name), language);
const load = (page) =>
  page.evaluate(async () => {
    const seen = [];
    const loading = runners.loadRuntime('python', new AbortController().signal, (...progress) => seen.push(progress));
    return loading.then(
      () => seen,
      (error) => error.code,
    );
  });

test('a runtime comes only when asked for, goes on after a failure, and is kept', async ({ page, runnersSite }) => {
  const downloads = () => runnersSite.requests.filter((path) => path.endsWith('.bin'));
  const { bytes, ...before } = await status(page, 'python');
  expect(before).toEqual({ offered: true, kept: false });
  expect(downloads()).toEqual([]);

  runnersSite.intercept = ({ url }, response) => url.includes('stdlib') && response.end('cut short');
  expect(await load(page)).toBe('load-failed');
  Object.assign(runnersSite, { requests: [], intercept: undefined });
  expect((await load(page)).at(-1)).toEqual([bytes, bytes]);
  expect(downloads().join()).not.toContain('wasm');

  runnersSite.requests = [];
  await page.reload();
  expect(await status(page, 'python')).toEqual({ offered: true, kept: true, bytes });
  expect((await load(page)).at(-1)).toEqual([bytes, bytes]);
  expect(downloads()).toEqual([]);
});

test('a runtime loads where the Cache API is denied', async ({ page }) => {
  await page.evaluate(() => {
    caches.open = () => Promise.reject(new DOMException('Denied', 'SecurityError'));
  });
  await load(page);
  expect(await status(page, 'python')).toMatchObject({ kept: true });
});

test('a site without runtimes runs JavaScript alone', async ({ page, runnersSite }) => {
  runnersSite.intercept = ({ url }, response) => url.startsWith('/runtimes/') && response.writeHead(404).end();
  expect(await status(page, 'python')).toMatchObject({ offered: false });
  expect(await load(page)).toBe('no-runtime');
  expect(await status(page, 'javascript')).toEqual({ offered: true, kept: true, bytes: 0 });
  expect(await run(page, 'console.log(6 * 7)')).toMatchObject({ output: '42\n' });
});
