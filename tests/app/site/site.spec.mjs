// The pages around the element: the address bar, languages, accessibility, the single file and the guides.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, figureIn, goBack, listen, PHONE, SITE_FOLDER, test } from '../../support/browser.mjs';

test('reload and Back restore the state, and switching labs loses no input', async ({ open, page }) => {
  const figure = await open();
  await figure.input.fill('81');
  await expect(page).toHaveURL(/#to=end&lab=carpet&side=81&end=1$/);
  await figure.button('Squares').click();
  await figure.input.fill('3 3');
  await expect(page).toHaveURL(/#to=end&lab=squares&grid=3x3&end=1$/);
  await figure.button('Carpet').click();
  await expect.poll(figure.text).toBe('81');
  await expect(page).toHaveURL(/#to=end&lab=carpet&side=81&end=1$/);
  await goBack(page);
  await expect.poll(figure.text).toBe('3 3');
  await page.reload();
  expect(await figure.answer()).toBe('12\n');
});

for (const [link, message] of [
  ['v=2&lab=carpet&side=9', 'format “2”'],
  ['lab=circles&radius=4', 'no lab called “circles”'],
  ['lab=lines&lines=y=1;x%2', 'damaged'],
  ['lab=carpet&side=9&cell=40,40', 'from 0 to 8'],
  ['lab=lines&pair=1,40', '“pair”'],
  ['to=end&lab=lines&lines=y=1;x=1', 'cut off'],
  ['lab=lines&lines', 'cut off'],
  ['lab=squares%26grid=3x4', 'damaged'],
  ['to=end\\u0026lab=squares\\u0026grid=3x4\\u0026end=1', 'damaged'],
  ['to=end\\u0026amp;lab=squares\\u0026amp;end=1', 'cut off'],
  ['to=end%26lab=squares%26grid=3x4%26end=1&from=chat', 'cut off'],
  ['just-some-words', 'not a link'],
]) {
  test(`the link ${link} says what is wrong, and stays`, async ({ open, page }) => {
    await open(`#${link}`);
    await expect(page.locator('.error:not(:empty)').first()).toContainText(message);
    expect(new URL(page.url()).hash).toBe(`#${link}`);
  });
}

test('the address bar, edited or not, is called cut off when it loses its end', async ({ open, page }) => {
  const figure = await open('#lab=squares&grid=12x34');
  await expect(page).toHaveURL(/#to=end&lab=squares&grid=12x34&end=1$/);
  await figure.input.fill('56 78');
  await expect(page).toHaveURL(/56x78/);
  expect(await figure.link()).toBe('lab=squares&grid=56x78');
  const cut = page.url().slice(0, page.url().indexOf('x78') + 2);
  await page.goto(cut);
  await expect(page.getByRole('alert')).toContainText('cut off');
  await figure.button('Switch between light and dark').click();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('cut off');
});

test('the page says so when the wasm cannot load', async ({ page, site }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole('alert')).toContainText('could not load');
  const outcome = await page.locator('lattice-lab').evaluate((figure) => figure.ready.catch((error) => error.code));
  expect(outcome).toBe('load-failed');
});

test('the site asks no other host for anything', async ({ open, page, site }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const figure = await open('#lab=lines&step=pairs.1');
  await figure.button('Share').click();
  await expect(page.locator('dialog img')).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(site) && !url.startsWith('data:'))).toEqual([]);
});

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations: found } = await page.evaluate(() => window.axe.run());
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
  );
}

for (const [name, settings, language] of [
  ['an English desktop in light', {}, 'en'],
  ['a Korean phone in the dark', { ...PHONE, locale: 'ko-KR', colorScheme: 'dark' }, 'ko'],
]) {
  test.describe(name, () => {
    test.use(settings);

    test('follows the browser’s language and theme', async ({ open, page }) => {
      const figure = await open('#lab=squares');
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(figure.description).toContainText(language === 'ko' ? '28개' : '28 squares');
      const [[red]] = await figure.pixels([[0.001, 0.001]]);
      expect(red < 128).toBe(language === 'ko');
    });

    test('gives axe nothing to find', async ({ open, page }) => {
      const states = [
        '#lab=carpet&cell=4,13&base=3',
        '#lab=lines&lines=y=1;y=x^2',
        '#lab=squares&step=formula.1',
        '#lab=nothing',
        'embed.html#lab=lines',
        'embed.html#lab=carpet&step=recursion.3',
      ];
      for (const address of states) {
        await open(address);
        expect(await violations(page), address).toEqual([]);
      }
      const figure = await open('#lab=lines&mode=debug');
      await expect(page.locator('.work .cm-content')).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await figure.element.locator('.share').click();
      await expect(page.locator('dialog img')).toBeVisible();
      expect(await violations(page)).toEqual([]);
    });
  });
}

test('offline.html works from disk, and says that its address is private', async ({ page }) => {
  await page.goto(`${pathToFileURL(join(SITE_FOLDER, 'offline.html'))}#lab=squares&step=formula.4`);
  const figure = await figureIn(page);
  expect(await figure.answer()).toBe('28\n');
  await expect(figure.sentence).toContainText('Upright plus tilted');
  await figure.button('Share').click();
  await expect(page.locator('dialog')).toContainText('Other people cannot open this address');
});

test('offline.html alone, as index.html, hosts its own links and iframes', async ({ page, article }) => {
  const file = readFileSync(join(SITE_FOLDER, 'offline.html'));
  const { origin, close } = await listen((request, response) =>
    request.url === '/lab/' ? response.setHeader('Content-Type', 'text/html').end(file) : response.writeHead(404).end(),
  );
  await page.goto(`${origin}/lab/#lab=squares&grid=3x3`);
  const figure = await figureIn(page);
  await figure.button('Share').click();
  await expect(page.locator('#snippet')).toHaveValue(`${origin}/lab/#to=end&lab=squares&grid=3x3&end=1`);
  await figure.button('Embed').click();
  await article(await page.locator('#snippet').inputValue());
  const frame = page.frameLocator('iframe');
  expect(await (await figureIn(frame)).answer()).toBe('12\n');
  await expect(frame.getByRole('button', { name: 'Share' })).toHaveCount(0);
  await expect(frame.getByRole('link', { name: 'Open in Lattice Lab' })).toHaveAttribute(
    'href',
    '/lab/#lab=squares&grid=3x3',
  );
  close();
});

for (const guide of ['embedding.html', 'embedding.ko.html']) {
  test(`every figure and link in ${guide} is live`, async ({ page, site }) => {
    await page.goto(`${site}guide/${guide}`);
    await expect(page.locator('lattice-lab')).toHaveCount(3);
    for (const index of [0, 1, 2]) {
      await page.locator('lattice-lab').nth(index).scrollIntoViewIfNeeded();
      expect(await (await figureIn(page, `lattice-lab >> nth=${index}`)).answer()).toMatch(/[*\d]/);
    }
    await page.locator('iframe').scrollIntoViewIfNeeded();
    expect(await (await figureIn(page.frameLocator('iframe'))).answer()).toHaveLength(27 * 28);
    for (const address of await page
      .locator('main > * a[href]:not(lattice-lab a)')
      .evaluateAll((links) => links.map(({ href }) => href))) {
      expect((await page.request.get(address)).status(), address).toBe(200);
    }
  });
}

test('a change of language keeps a bad link and its error', async ({ open, page }) => {
  for (const link of ['garbage', 'lab=carpet&side=9&cell=50,50', 'lab=carpet&side=9&step=tile.9']) {
    const figure = await open(`#${link}`);
    await figure.button('한국어').click();
    await expect(page.locator('.error:not(:empty)').first()).toContainText(/[가-힣]/);
    expect(await figure.link()).toContain(link);
    await figure.button('English').click();
  }
});

test('a panel that cannot be fetched leaves the figure working', async ({ open, page }) => {
  const figure = await open();
  await page.route('**/chunk-*', (route) => route.abort());
  await figure.button('Share').click();
  await expect(page.getByRole('alert')).toContainText('could not load');
  await figure.input.fill('3');
  expect(await figure.answer()).toBe('***\n* *\n***\n');
  await expect(page).toHaveURL(/side=3&end=1$/);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), figure.button('Retry').click()]);
  expect(await figure.answer()).toBe('***\n* *\n***\n');
  await figure.button('Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});
