// What the element gives an article's author: parts, a fallback, the host's look, prose links and print.
import { expect, figureIn, NINE_BY_NINE, PHONE, swipe, test } from '../support/browser.mjs';

const GAP = '<div style="height:3000px"></div>';
const tag = (attributes, children = '') => `<lattice-lab ${attributes}>${children}</lattice-lab>`;
const partsShown = (figure) =>
  figure.element.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('[part]')]
      .filter((part) => part.getBoundingClientRect().height > 0)
      .map((part) => part.getAttribute('part'))
      .sort()
      .join(' '),
  );

test('parts choose what is shown, and win over controls', async ({ page, article }) => {
  await article(`SCRIPT${tag('lab="squares" controls="full" parts="picture" step="formula.1"')}`);
  const figure = await figureIn(page);
  const cases = {
    picture: 'frame picture',
    'picture,steps': 'frame picture steps',
    'picture,answer,steps,code': 'answer code frame picture steps',
    'input,answer': 'answer frame input',
    sentence: 'frame steps',
  };
  for (const [parts, shown] of Object.entries(cases)) {
    await figure.element.evaluate((element, value) => element.setAttribute('parts', value), parts);
    await expect.poll(() => partsShown(figure), parts).toBe(shown);
  }
  await expect(figure.element.getByRole('button')).toHaveCount(0);
  expect((await figure.element.boundingBox()).height).toBeLessThan(260);
});

test('the link attribute works as the property does, and other attributes add to it', async ({ page, article }) => {
  await article(`SCRIPT${tag('show="stars,answer" link="#lab=lines"')}`);
  const figure = await figureIn(page);
  expect(await figure.answer()).toBe(NINE_BY_NINE);
  expect(await figure.keys()).toMatchObject({ show: 'stars,answer' });
  await figure.element.evaluate((element) => element.setAttribute('link', 'grid=2x2'));
  expect([await figure.link(), await figure.answer()]).toEqual(['lab=squares&grid=2x2', '4\n']);
});

test('a figure that gains a mark and loses it again is as it was', async ({ page, article }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url().split('/').pop()));
  await article(`SCRIPT${tag('lab="carpet" side="9" cell="4,4"')}`);
  const figure = await figureIn(page);
  const [before, answer] = [await figure.picture(), await figure.answer()];
  expect(fetched).toEqual(['lattice-lab.wasm']);
  const atOnce = await figure.element.evaluate((element) => {
    element.setAttribute('marks', 'cell 1,1');
    return element.answer;
  });
  expect(atOnce).toBe(answer);
  expect(await figure.picture()).not.toBe(before);
  expect(await figure.keys()).toEqual({ lab: 'carpet', side: '9', cell: '4,4', marks: 'cell 1,1' });
  await expect(figure.button('Reset')).toHaveCount(0);
  await figure.element.evaluate((element) => element.removeAttribute('marks'));
  expect(await figure.picture()).toBe(before);
  expect(fetched).toEqual(['lattice-lab.wasm']);
});

test('the fallback shows until the figure is drawn, and the caption stays', async ({ page, article }) => {
  const held = [];
  await page.route('**/lattice-lab.wasm', (route) => held.push(route));
  await article(`SCRIPT${tag('lab="lines"', '<p>Five lines</p><p slot="caption">Figure 1</p>')}`);
  await expect(page.getByText('Loading…')).toBeVisible();
  await expect(page.getByText('Five lines')).toBeVisible();
  await held[0].abort();
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await expect(page.getByText('Five lines')).toBeVisible();
  await page.unroute('**/lattice-lab.wasm');
  await page.getByRole('button', { name: 'Retry' }).click();
  const figure = await figureIn(page);
  await expect(page.getByText('Five lines')).toBeHidden();
  await expect(page.getByText('Figure 1')).toBeVisible();
  await figure.setLink('lab=circles');
  await expect(page.getByText('Five lines')).toBeVisible();
});

test('inherit follows the host, where lang and theme are silent', async ({ page, article }) => {
  const style =
    'html.dark{color-scheme:dark} body{transition:background 80ms} body[data-scheme=slate]{background:oklch(.2 0 0)}';
  await page.emulateMedia({ colorScheme: 'dark' });
  await article(`SCRIPT<style>${style}</style><div lang="ko-KR">${tag('inherit lab="carpet"')}</div>`);
  const figure = await figureIn(page);
  const looks = () => figure.element.locator('.app').evaluate((app) => `${app.lang} ${app.matches('.dark')}`);
  const after = async (change, expected) => {
    await page.evaluate(change);
    await expect.poll(looks, change).toBe(expected);
  };
  expect(await looks()).toBe('ko false');
  await after('document.documentElement.className = "dark"', 'ko true');
  await after('document.documentElement.className = ""', 'ko false');
  await after('document.body.dataset.scheme = "slate"', 'ko true');
  await after('document.querySelector("div").removeAttribute("lang")', 'en true');
  await after('document.querySelector("lattice-lab").setAttribute("theme", "light")', 'en false');
  expect(await figure.link()).toBe('lab=carpet&side=27&theme=light');
});

test('a prose link previews its keys, sets them when pressed, and leaves the address alone', async ({
  page,
  article,
}) => {
  const links = '<a href="#cell=4,13" data-lattice-lab="f">hole</a> <a href="#side=3" data-lattice-lab="f">tile</a>';
  await article(`SCRIPT<p>${links}</p>${tag('id="f" lab="carpet" side="27"')}`);
  const figure = await figureIn(page);
  await figure.element.evaluate((element) => {
    window.heard = [];
    element.addEventListener('change', () => window.heard.push('change'));
    element.addEventListener('point', ({ detail }) => window.heard.push([detail.say, detail.row, detail.col].join()));
  });
  const [picture, link] = [await figure.picture(), await figure.link()];
  for (const name of ['hole', 'tile']) {
    await page.getByRole('link', { name }).hover();
    await expect.poll(figure.picture).not.toBe(picture);
    expect(await figure.link()).toBe(link);
    await page.mouse.move(900, 5);
    await expect.poll(figure.picture).toBe(picture);
  }
  expect(await page.evaluate('heard')).toEqual(['blank,4,13', ',,']);
  await page.getByRole('link', { name: 'hole' }).click();
  await page.mouse.move(900, 5);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await expect.poll(figure.link).toBe(`${link}&cell=4,13`);
  expect(page.url()).not.toContain('#');
  await figure.button('Reset').click();
  expect(await figure.link()).toBe(link);
});

test('printing starts the figures that were never scrolled to, with no task in between', async ({ page, article }) => {
  const far = ['lab="lines" step="pairs.2" parts="picture,steps,code"', 'lab="carpet" marks="cell 1,1"'];
  await page.emulateMedia({ colorScheme: 'dark' });
  await article(`SCRIPT${tag('lab="squares"')}${GAP}${far.map((attributes) => tag(attributes)).join('')}`);
  await figureIn(page, 'lattice-lab >> nth=0');
  const print = () =>
    page.evaluate(() => {
      dispatchEvent(new Event('beforeprint'));
      const figures = [...document.querySelectorAll('lattice-lab')].map(({ shadowRoot }) => {
        const canvas = shadowRoot.querySelector('canvas');
        const pixels = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        const light = pixels.filter((byte) => byte === 255).length > pixels.length / 3;
        return light && new Set(pixels).size > 10 && !shadowRoot.querySelector('.loading');
      });
      dispatchEvent(new Event('afterprint'));
      return figures;
    });
  await expect.poll(print).toEqual([true, true, true]);
  await expect(page.locator('.app.dark')).toHaveCount(3);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a PDF of an article, or of any screen, has its text and its pictures', async ({ page, article, open }) => {
  const expectPrinted = async (what) => {
    const pdf = (await page.pdf()).toString('latin1');
    for (const sign of ['/Subtype /Image', '/Type /Font']) expect(pdf.includes(sign), `${sign} in ${what}`).toBe(true);
  };
  await article(`SCRIPT<p>Prose</p>${tag('lab="lines"')}${tag('side="27"')}`);
  await figureIn(page, 'lattice-lab >> nth=0');
  await expectPrinted('the article');
  for (const mode of ['explore', 'learn', 'debug']) {
    await (await open(`?${mode}#lab=lines&mode=${mode}`)).ready();
    await expectPrinted(mode);
  }
});

test('a prose link scrolls only as far as the parts that it changes', async ({ page, article }) => {
  const link = (keys) => `<a href="#${keys}" data-lattice-lab="f" style="position:fixed;top:0">${keys}</a>`;
  const attributes = 'id="f" lab="lines" parts="picture,sentence" step="bounds.1" style="height:400px;margin:0"';
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await article(`SCRIPT${link('step=bounds.2')}<div style="height:100vh"></div>${tag(attributes)}${GAP}`);
  // Most of the figure is in sight, but not its sentence.
  await page.evaluate('scrollTo(0, 310)');
  const figure = await figureIn(page);
  await page.evaluate('scrollTo(0, 310)');
  await page.getByRole('link').click();
  await expect(figure.sentence).toBeInViewport({ ratio: 0.98 });
  expect(await page.evaluate('scrollY')).toBeLessThan(440);
  await page.evaluate('scrollTo(0, 500)');
  await page.getByRole('link').click();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.evaluate('scrollY')).toBe(500);
});

test('a readout covers a bare picture after a tap, but not after a prose link', async ({ page, article }) => {
  await article(`SCRIPT<a href="#cell=4,13" data-lattice-lab="f">hole</a>${tag('id="f" side="27" parts="picture"')}`);
  const figure = await figureIn(page);
  await page.getByRole('link').click();
  await expect(figure.button('Reset')).toBeVisible();
  await expect(page.locator('.chip')).toHaveCount(0);
  await figure.element.evaluate((element) => element.ready);
  await figure.canvasView.click();
  await expect.poll(figure.link).not.toContain('cell=4,13');
  await page.mouse.move(900, 790);
  await expect(page.locator('.chip')).toBeVisible();
});

test('a prose link’s preview changes neither the answer nor Undo, and shows marks the first time', async ({
  page,
  article,
}) => {
  const link = (keys, text) => `<p><a href='#${keys}' data-lattice-lab="f">${text}</a></p>`;
  await article(
    `SCRIPT${link('grid=3x3', 'smaller')}${link('marks=point 1,1 "가"', 'marked')}${tag('id="f" grid="4x4"')}`,
  );
  const figure = await figureIn(page);
  await page.getByText('smaller', { exact: true }).hover();
  await expect(page.locator('.answer pre')).toHaveText('12');
  expect(await figure.answer()).toBe('28\n');
  await page.getByText('marked', { exact: true }).hover();
  await expect(page.locator('.labels text')).toHaveText('가');
  await page.mouse.move(900, 790);
  await figure.canvasView.press('ControlOrMeta+z');
  expect(await figure.link()).toBe('lab=squares&grid=4x4');
});

test('hidden hides a snippet, and "false" turns an attribute off', async ({ page, article }) => {
  await article(`SCRIPT${tag('standalone="false"')}${GAP}`);
  const figure = await figureIn(page);
  await figure.canvasView.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  await figure.element.evaluate((element) => Object.assign(element, { hidden: true, style: 'display:block' }));
  await expect(figure.element).toBeHidden();
});

test('Reset stops Play, and the whole app has one too', async ({ page, article }) => {
  await page.clock.install();
  await article(`SCRIPT${tag('lab="carpet" controls="full" step="tile.1" style="height:700px"')}`);
  const figure = await figureIn(page);
  await figure.button('Next').click();
  await figure.button('Back').click();
  await figure.button('More').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await figure.button('Play').click();
  await figure.button('Reset').click();
  await page.clock.runFor(20_000);
  await page.clock.resume();
  expect((await figure.keys()).step).toBe('tile.1');
  await expect(figure.button('Play')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe that starts on a slider, the answer or the input scrolls the article', async ({ page, article }) => {
    const lines = Array.from({ length: 60 }, (_, i) => `y=${i}`).join(';');
    const figures = tag('lab="carpet" step="recursion.1"') + tag(`lines="x=0;${lines}" loading="eager"`);
    await article(`<meta name="viewport" content="width=device-width">SCRIPT${figures}${GAP}`);
    const [walk, list] = [await figureIn(page, 'lattice-lab >> nth=0'), await figureIn(page, 'lattice-lab >> nth=1')];
    await walk.button('More').click();
    const slider = walk.element.getByRole('slider');
    for (const start of [slider, list.element.locator('.answer pre'), list.element.locator('.editor')]) {
      await start.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const [{ x, y, width, height }, before] = [await start.boundingBox(), await page.evaluate('scrollY')];
      const from = [x + width * 0.8, y + height / 2];
      await swipe(page, [from, [from[0], from[1] - 150]]);
      await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(before + 60);
    }
    expect((await walk.keys()).step).toBe('recursion.1');
    await slider.tap({ position: { x: (await slider.boundingBox()).width - 4, y: 10 } });
    await expect.poll(async () => (await walk.keys()).step).not.toBe('recursion.1');
  });

  test('a 27 × 27 answer is whole, and a bad link says so during a step', async ({ page, article }) => {
    await article(`<meta name="viewport" content="width=device-width">SCRIPT${tag('side="27"')}`);
    const figure = await figureIn(page);
    const hidden = (pre) => [pre.scrollWidth - pre.clientWidth, pre.scrollHeight - pre.clientHeight];
    for (const width of [360, 760]) {
      await page.setViewportSize({ width, height: 700 });
      await expect.poll(() => figure.element.locator('.answer pre').evaluate(hidden)).toEqual([0, 0]);
    }
    await page.setViewportSize(PHONE.viewport);
    await figure.setLink('lab=lines&step=pairs.2&view=nowhere');
    await expect(figure.element.locator('.overlay .error')).toBeInViewport({ ratio: 1 });
  });

  test('with no full screen, the figure covers the window, or says that it cannot', async ({ page, article, site }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    const frame = `<iframe src="${site}embed.html#lab=carpet" height="520"></iframe>`;
    await article(
      `<meta name="viewport" content="width=device-width">SCRIPT<main style="transform:scale(1)">${tag('')}${frame}${GAP}</main>`,
    );
    const figure = await figureIn(page);
    await figure.button('Full screen').tap();
    await expect.poll(() => figure.element.locator('.app').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    await figure.button('Full screen').tap();
    await expect.poll(async () => (await figure.element.locator('.app').boundingBox()).height).toBe(520);
    const framed = await figureIn(page.frameLocator('iframe'));
    await framed.button('Full screen').tap();
    await expect(framed.element.locator('.notice')).toHaveText(/no full screen/);
    await expect(framed.element.locator('.app')).not.toHaveClass(/fullscreen/);
  });
});
