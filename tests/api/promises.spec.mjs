// What a release has promised of links and the element. Add to these lists; never remove from them.
import { readFileSync } from 'node:fs';
import { expect, figureIn, test } from '../support/browser.mjs';

const SAVED = JSON.parse(readFileSync(new URL('../saved-links.json', import.meta.url), 'utf8'));

const ATTRIBUTES =
  'v lab side base hole window chars cell scale lines line pair point grid area row square box view show step lang theme controls loading standalone mode code marks clip names colours parts chapters task seed try link inherit';
const PROPERTIES = 'answer link ready';
const CUSTOM_PROPERTIES = 'width height paper text ink accent star border radius font';
const SITE_FILES = 'index.html embed.html offline.html lattice-lab.js lattice-lab.wasm api.js licenses.txt preview.png';
const ARTICLES = 'carpet carpet.ko lines lines.ko squares squares.ko';
const EVENTS = 'change error point attempt';
const PARTS = 'frame picture bar input answer steps code caption';

const words = (text) => text.split(' ');
const keysOf = (link) =>
  Object.fromEntries(link.split('&').map((pair) => /^(\w+)=(.*)$/.exec(pair).slice(1).map(decodeURIComponent)));

test('every saved link opens whole, as a link and as attributes', async ({ open, page }) => {
  const figure = await open('embed.html');
  for (const { link, answer } of SAVED) {
    const { v: _version, lines: _rewritten, ...kept } = keysOf(link);
    await figure.setLink(link);
    expect(await figure.answer(), link).toBe(answer);
    expect(keysOf(await figure.link()), link).toMatchObject(kept);
    await expect(page.locator('.error:not(:empty)')).toHaveCount(0);
    const asAttributes = await page.evaluate(async (keys) => {
      const element = document.createElement('lattice-lab');
      for (const [key, value] of Object.entries({ ...keys, loading: 'eager' })) element.setAttribute(key, value);
      await document.body.appendChild(element).ready;
      const result = [element.link, element.answer];
      element.remove();
      return result;
    }, keysOf(link));
    expect(asAttributes).toEqual([await figure.link(), answer]);
  }
});

test('the element keeps its attributes, properties, events and custom properties', async ({ open, page, site }) => {
  const figure = await open('embed.html');
  const surface = await figure.element.evaluate(async (element) => {
    const events = [];
    for (const type of ['change', 'error']) element.addEventListener(type, () => events.push(type));
    element.link = 'lab=carpet&side=10';
    await element.ready;
    return {
      events,
      attributes: element.constructor.observedAttributes,
      properties: Object.entries(Object.getOwnPropertyDescriptors(element.constructor.prototype)).flatMap(
        ([name, { get }]) => (get ? name : []),
      ),
      styles:
        element.shadowRoot.adoptedStyleSheets
          .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
          .join() + element.shadowRoot.innerHTML,
    };
  });
  expect(surface.events).toEqual(['change', 'error']);
  expect(surface.attributes.sort()).toEqual(words(ATTRIBUTES).sort());
  expect(surface.properties.sort()).toEqual(words(PROPERTIES));
  expect(await figure.element.evaluate((element) => typeof element.judge)).toBe('function');
  for (const name of words(CUSTOM_PROPERTIES)) expect(surface.styles).toContain(`var(--lattice-${name},`);
  for (const file of [...words(SITE_FILES), ...words(ARTICLES).map((name) => `tutorials/${name}.html`)])
    expect((await page.request.get(site + file)).status(), file).toBe(200);
});

test('the element keeps its parts, its slots and the events of pointing and trying', async ({ open, page }) => {
  const figure = await open('embed.html');
  await page.evaluate((types) => {
    window.heard = new Set();
    for (const type of types) addEventListener(type, () => window.heard.add(type), true);
  }, words(EVENTS));
  const parts = [];
  for (const link of ['side=9&cell=1,1', 'side=10', 'side=9&step=1&parts=picture,steps,code', 'side=3&task=answer']) {
    await figure.setLink(link);
    parts.push(...(await page.locator('[part]').evaluateAll((all) => all.map(({ part }) => part.value))));
  }
  await figure.button('Check').click();
  expect(parts).toEqual(expect.arrayContaining(words(PARTS)));
  await expect(page.locator('slot[name=caption]')).toBeAttached();
  expect((await page.evaluate(() => [...window.heard])).sort()).toEqual(words(EVENTS).sort());
});

test('a link with a program, a try or a refused input opens on it', async ({ open, page }) => {
  const figure = await open('#to=end&lab=carpet&side=3&mode=debug&code=python.KyjKzCvRUH-9uUVdkwsA&end=1');
  await expect(page.locator('.work .cm-content')).toHaveText("print('별')");

  await figure.setLink('lab=squares&seed=1&task=answer&try=28;checks=2;peeked');
  expect(await figure.keys()).toMatchObject({ grid: '14x6', task: 'answer', try: '28;checks=2;peeked' });

  const twoReadings = `lab=lines&lines=${encodeURIComponent('- y = 2x\n- x = 4')}`;
  await figure.setLink(twoReadings);
  expect(await figure.answer()).toBe('*\n');
  await figure.setLink(`${twoReadings}&typed=1`);
  expect([await figure.answer(), await figure.text()]).toEqual([null, '- y = 2x\n- x = 4']);
});

test("a prose link adds its keys to the figure, or with reset to the author's figure", async ({ article, page }) => {
  await article(`SCRIPT<lattice-lab id="nine" side="9"></lattice-lab>
    <a href="#cell=1,1" data-lattice-lab="nine">cell</a>
    <a href="#scale=3" data-lattice-lab="nine">scale</a>
    <a href="#reset&step=tile.1" data-lattice-lab="nine">step</a>`);
  const figure = await figureIn(page);
  const follow = async (name) => {
    await page.getByRole('link', { name, exact: true }).click();
    return figure.keys();
  };
  await follow('cell');
  expect(await follow('scale')).toEqual({ lab: 'carpet', side: '9', cell: '1,1', scale: '3' });
  expect(await follow('step')).toEqual({ lab: 'carpet', side: '9', step: 'tile.1' });
});
