// The articles: every figure starts, every prose link points at something, and there is something to see without them.
import { expect, PHONE, test } from '../../support/browser.mjs';

const LABS = ['carpet', 'lines', 'squares'];

test.use(PHONE);

/** Whether a touch 17 pixels from a link's middle, to either side, still lands on it. */
function thumbHits(link) {
  link.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = link.getBoundingClientRect();
  return [-17, 17].every(
    (off) => document.elementFromPoint(x + width / 2 + off, y + height / 2)?.closest('a') === link,
  );
}

for (const name of LABS.flatMap((lab) => [lab, `${lab}.ko`])) {
  test(`${name}: the figures and the links into them work, within a phone's width`, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${site}tutorials/${name}.html`);
    const start = (figure) =>
      figure.evaluate(async (element) => {
        await customElements.whenDefined('lattice-lab');
        element.scrollIntoView();
        await element.ready;
      });
    for (const figure of await page.locator('lattice-lab').all()) await start(figure);
    const faults = page.locator('.error:not(:empty), .app.empty');
    await expect(faults).toHaveCount(0);
    await expect(page.locator(`.app:not([lang=${name.endsWith('.ko') ? 'ko' : 'en'}])`)).toHaveCount(0);
    const links = await page.locator('a[data-lattice-lab]').all();
    expect(links.length).toBeGreaterThan(5);
    const keysOf = (link) => Object.fromEntries(new URLSearchParams(link.replace('#', '').replaceAll('+', '%2B')));
    for (const link of links) {
      const figure = page.locator(`#${await link.getAttribute('data-lattice-lab')}`);
      if (await link.evaluate(({ textContent }) => textContent.length <= 3))
        expect(await link.evaluate(thumbHits)).toBe(true);
      await link.dispatchEvent('click');
      await expect
        .poll(async () => keysOf(await figure.evaluate((element) => element.link)))
        .toMatchObject(keysOf(await link.getAttribute('href')));
      await expect(figure.locator('.picture')).toBeInViewport({ ratio: 0.98 });
      await expect(faults).toHaveCount(0);
    }
    expect(page.url()).not.toContain('#');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
}

test('each lab links to its article, which ends in its Debug screen', async ({ open, page }) => {
  for (const lab of LABS) {
    const figure = await open(`#lab=${lab}&step=start`);
    await figure.button('More').click();
    await page.locator('.article a').click();
    await expect(page).toHaveURL(new RegExp(`/tutorials/${lab}.html$`));
    await page.locator('main > p a').last().click();
    await expect(page.locator('.app.debug')).toBeVisible();
    expect(page.url()).toContain(`lab=${lab}`);
  }
});

test.describe('with no JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every figure is a picture or a sentence', async ({ page, site }) => {
    for (const lab of LABS) {
      await page.goto(`${site}tutorials/${lab}.ko.html`);
      const figures = page.locator('lattice-lab');
      await expect(figures.filter({ has: page.locator('img, p:not([slot])') })).toHaveCount(await figures.count());
      expect(await page.locator('img').count()).toBeGreaterThan(3);
      for (const image of await page.locator('img').all()) {
        const response = await page.request.get(`${site}tutorials/${await image.getAttribute('src')}`);
        expect(await response.text()).toContain('<svg');
      }
    }
  });
});
