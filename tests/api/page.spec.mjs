import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, listen, test } from '../support/browser.mjs';
import { exampleIn, PRINTED } from './examples.mjs';

test("the guide's HTML calls the three functions with only api.js and the wasm beside it", async ({ page }) => {
  const folder = test.info().outputPath('page');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), exampleIn('html'));
  for (const name of ['api.js', 'lattice-lab.wasm'])
    copyFileSync(new URL(`../../dist/site/${name}`, import.meta.url), join(folder, name));
  const server = await listen(sirv(folder));
  try {
    await page.goto(server.origin);
    await expect.poll(() => page.locator('pre').textContent()).toBe(PRINTED);
  } finally {
    server.close();
  }
});

test('in a browser, draw shows a label that the built-in font lacks', async ({ page, site, article }) => {
  await article('');
  const [one, other] = await page.evaluate(async (address) => {
    const ll = await (await import(address)).load();
    const drawn = (label) => ll.draw(`side=9&marks=text 4,4 "${label}"`, { width: 200, height: 150 }).data.join();
    return [drawn('Ω'), drawn('Ж')];
  }, `${site}api.js`);
  expect(one === other).toBe(false);
});
