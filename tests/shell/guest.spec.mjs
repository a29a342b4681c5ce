// The element and the iframe as guests in someone else's article, on another origin.
import { gzipSync } from 'node:zlib';
import { drag, expect, figureIn, INK, PHONE, swipe, test } from '../support/browser.mjs';

const FIGURE = '<lattice-lab lab="lines" lines="y=1; x=1; x=-1"></lattice-lab>';
const FILLER = '<div style="height:3000px"></div>';
const scrolled = (page) => page.evaluate(() => scrollY);
const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
  }, count);

test('the plain wheel scrolls the article with a hint, and Ctrl with it zooms', async ({ article, page }) => {
  await article(`SCRIPT${FIGURE}${FILLER}`);
  const figure = await figureIn(page);
  await figure.canvasView.hover();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await figure.keys()).view).toBeDefined();
  expect(await scrolled(page)).toBe(0);
  const zoomed = await figure.link();
  await page.mouse.wheel(0, 60);
  await expect(page.locator('.notice')).toContainText('Ctrl');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  expect(await figure.link()).toBe(zoomed);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers zoom the figure, and one scrolls the article', async ({ article, page }) => {
    await article(`<meta name="viewport" content="width=device-width">SCRIPT${FIGURE}${FILLER}`);
    const figure = await figureIn(page);
    await swipe(
      page,
      [
        [160, 150],
        [110, 120],
      ],
      [
        [200, 190],
        [250, 170],
      ],
    );
    const pinched = await figure.link();
    expect(pinched).toContain('view=');
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
    await swipe(page, [
      [60, 280],
      [60, 80],
    ]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await figure.link()).toBe(pinched);
  });
});

test('the host keeps its keys, title, address, history and styles', async ({ article, page }) => {
  await article(`<input id="before">SCRIPT${FIGURE}<input id="after">`);
  const state = () =>
    page.evaluate(() => [
      document.title,
      location.href,
      history.length,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      document.body.style.cssText,
      localStorage.length,
    ]);
  const before = await state();
  const figure = await figureIn(page);
  await page.evaluate(() =>
    addEventListener(
      'keydown',
      ({ key }) => /^(y|Enter|ArrowLeft)$/.test(key) && Object.assign(document, { title: 'shortcut' }),
    ),
  );
  await figure.input.pressSequentially('y=2;');
  for (const key of ['Enter', 'ArrowLeft']) await figure.input.press(key);
  await figure.button('Zoom in').press('Enter');
  await page.locator('#before').pressSequentially('+ 0-a');
  await expect(page.locator('#before')).toHaveValue('+ 0-a');
  let presses = 0;
  while (presses++ < 30 && (await page.evaluate(() => document.activeElement.id)) !== 'after')
    await page.keyboard.press('Tab');
  expect(presses).toBeLessThan(30);
  expect(await state()).toEqual(before);
});

test('panning rewrites no attribute with the value that it has', async ({ article, page }) => {
  await article(`SCRIPT${FIGURE}`);
  const figure = await figureIn(page);
  await figure.element.evaluate(({ shadowRoot }) => {
    window.rewritten = [];
    const same = ({ target, attributeName, oldValue }) => target.getAttribute(attributeName) === oldValue;
    new MutationObserver((records) =>
      window.rewritten.push(...records.filter(same).map(({ attributeName }) => attributeName)),
    ).observe(shadowRoot, { subtree: true, attributeOldValue: true });
  });
  const { x, y } = await figure.canvasView.boundingBox();
  await drag(page, [x + 30, y + 30], [x + 230, y + 130]);
  await expect.poll(async () => (await figure.keys()).view).toBeDefined();
  expect(await page.evaluate(() => window.rewritten)).toEqual([]);
});

test('the host’s CSS does not reach inside', async ({ article, page }) => {
  await article(`<body style="margin:0">SCRIPT${FIGURE}`);
  const plain = await (await figureIn(page)).element.screenshot();
  await article(`<style>html{font:italic 40px/3 serif;letter-spacing:9px;color:red;text-transform:uppercase;text-align:right;white-space:pre}
    canvas,button,div,textarea,p{display:none!important}*{box-sizing:content-box}</style><body style="margin:0">SCRIPT${FIGURE}`);
  expect((await (await figureIn(page)).element.screenshot()).equals(plain)).toBe(true);
});

test('twenty figures share one wasm, start when near, shift nothing and then rest', async ({ article, page, site }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
  await page.addInitScript(() => {
    window.seen = { compileStreaming: 0, instantiate: 0, requestAnimationFrame: 0, setTimeout: 0, shift: 0 };
    for (const [owner, name] of [
      [WebAssembly, 'compileStreaming'],
      [WebAssembly, 'instantiate'],
      [window, 'requestAnimationFrame'],
      [window, 'setTimeout'],
    ]) {
      const original = owner[name];
      owner[name] = (...args) => ++window.seen[name] && original.apply(owner, args);
      window[`real_${name}`] = original.bind(owner);
    }
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.seen.shift += value;
    }).observe({ type: 'layout-shift' });
  });
  const figures = Array.from(
    { length: 20 },
    (_, i) =>
      `<lattice-lab lab="squares" grid="1x${i + 1}" style="display:block;height:480px"></lattice-lab><p>Text</p>`,
  );
  await article(`SCRIPT SCRIPT<script type="module" src="${site}lattice-lab.js?again"></script>${figures.join('')}`);
  await figureIn(page, 'lattice-lab >> nth=0');
  expect(await page.locator('canvas').count()).toBeLessThanOrEqual(4);
  for (let i = 0; i < 20; i++) {
    await page
      .locator('lattice-lab')
      .nth(i)
      .evaluate((figure) => figure.scrollIntoView());
    expect(await (await figureIn(page, `lattice-lab >> nth=${i}`)).answer()).toBe(`${i + 1}\n`);
  }
  const idle = () =>
    page.evaluate(async () => {
      for (let i = 0; i < 20; i++) await new Promise(window.real_requestAnimationFrame);
      return window.seen;
    });
  const settled = await idle();
  expect(await idle()).toEqual(settled);
  expect(settled).toMatchObject({ compileStreaming: 1, shift: 0 });
  // A figure that is reached while its instance for printing is being made starts another.
  expect(settled.instantiate).toBeLessThan(25);
  expect(fetched).toHaveLength(1);
});

test('a hidden figure loads nothing, and one at 0 × 0 draws when shown', async ({ article, page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
  await article('SCRIPT<div hidden><lattice-lab lab="carpet" side="1" controls="none" show=""></lattice-lab></div>');
  await frames(page, 10);
  expect(fetched).toEqual([]);
  await page.locator('lattice-lab').evaluate((figure) => figure.setAttribute('loading', 'eager'));
  const figure = await figureIn(page);
  expect(await figure.answer()).toBe('*\n');
  await page.evaluate(() => Object.assign(document.querySelector('div'), { hidden: false, style: 'width:0' }));
  await frames(page);
  await page.evaluate(() => document.querySelector('div').removeAttribute('style'));
  await expect.poll(() => figure.pixels([[0.5, 0.5]])).toEqual([INK]);
});

test('it follows its box and the pixel ratio, and never grows its container', async ({ article, page }) => {
  await article(
    `SCRIPT<div style="display:flex;width:500px;height:300px"><lattice-lab controls="none" style="--lattice-height:100%;--lattice-border:0"></lattice-lab></div>`,
  );
  const figure = await figureIn(page);
  const sizes = () =>
    figure.element.evaluate((element) => {
      const { width, height } = element.shadowRoot.querySelector('canvas');
      return [width, height, element.parentElement.scrollWidth, element.parentElement.scrollHeight];
    });
  expect(await sizes()).toEqual([500, 300, 500, 300]);
  await page.evaluate(() => Object.assign(document.querySelector('div').style, { width: '320px', height: '200px' }));
  await expect.poll(sizes).toEqual([320, 200, 320, 200]);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 1200,
    height: 800,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(sizes).toEqual([640, 400, 320, 200]);
});

test('moving it keeps its state, and 200 mounts leave no instance behind', async ({ article, page }) => {
  await page.addInitScript(() => {
    window.memories = [];
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      if (instance.exports.memory) window.memories.push(new WeakRef(instance.exports.memory));
      return instance;
    };
  });
  await article(`SCRIPT${FIGURE}<aside></aside>`);
  const figure = await figureIn(page);
  await figure.input.fill('x=0;y=0');
  await figure.ready();
  await figure.element.evaluate((element) => document.querySelector('aside').append(element));
  await frames(page);
  expect(await figure.answer()).toBe('*\n');
  expect(await page.evaluate(() => window.memories.length)).toBe(1);

  await page.evaluate(async () => {
    const kept = document.querySelector('lattice-lab');
    kept.remove();
    window.kept = kept;
    for (let i = 0; i < 200; i++) {
      document.body.innerHTML =
        '<lattice-lab loading="eager" lab="lines" style="width:300px;height:240px"></lattice-lab>';
      await document.body.firstChild.ready;
    }
    document.body.innerHTML = '';
  });
  const alive = () =>
    page.evaluate(async () => {
      await window.gc({ type: 'major', execution: 'async' });
      return [window.memories.length, window.memories.filter((memory) => memory.deref()).length];
    });
  await expect.poll(alive).toEqual([201, 0]);
  await page.evaluate(() => document.body.append(window.kept));
  expect(await figure.answer()).toBe('*\n');
});

test('it works under default-src none with the two documented directives', async ({ article, page, site }) => {
  const complaints = [];
  page.on('console', (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()));
  const { origin } = new URL(site);
  await article(`SCRIPT${FIGURE}`, {
    'Content-Security-Policy': `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`,
  });
  const figure = await figureIn(page);
  expect(await figure.answer()).toBe('*.*\n');
  await figure.button('Walkthrough').click();
  await expect(figure.sentence).toContainText('lattice point');
  expect((await figure.element.boundingBox()).height).toBe(520);
  expect(complaints).toEqual([]);
});

test('attributes are live, and changes and errors are announced', async ({ article, page }) => {
  await article(`SCRIPT${FIGURE}`);
  const figure = await figureIn(page);
  const seen = await figure.element.evaluate(async (element) => {
    const events = [];
    element.addEventListener('change', () => events.push('change'));
    element.addEventListener('error', ({ detail }) =>
      events.push(`${detail.name} ${detail.code} ${detail.line}:${detail.column}`),
    );
    const first = element.ready;
    element.setAttribute('lab', 'squares');
    element.setAttribute('grid', '3x3');
    const renewed = element.ready !== first;
    await element.ready;
    const good = [element.link, element.answer];
    element.setAttribute('grid', '3 3\n4');
    await element.ready;
    return { renewed, good, bad: element.answer, events };
  });
  expect(seen).toEqual({
    renewed: true,
    good: ['lab=squares&grid=3x3', '12\n'],
    bad: null,
    events: ['change', 'change', 'LatticeError wrong-count 2:1'],
  });
});

test('custom properties set its colours, and Reset goes back to the author’s state', async ({ article, page }) => {
  await article(
    'SCRIPT<lattice-lab lab="carpet" side="1" show="answer" style="--lattice-ink:rgb(10,120,30)"></lattice-lab>',
  );
  const figure = await figureIn(page);
  expect(await figure.pixels([[0.5, 0.5]])).toEqual([[10, 120, 30]]);
  await figure.element.evaluate((element) => element.style.setProperty('--lattice-ink', 'hwb(0 0% 0%)'));
  await expect.poll(() => figure.pixels([[0.5, 0.5]])).toEqual([[255, 0, 0]]);
  const authored = await figure.link();
  await expect(figure.button('Reset')).toHaveCount(0);
  await figure.input.fill('9');
  await drag(page, [600, 200], [700, 260]);
  await figure.button('Reset').click();
  expect(await figure.link()).toBe(authored);
});

test('a sandboxed 320 × 240 iframe fits, reports its height, and still copies', async ({ article, page, site }) => {
  await article(`<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe sandbox="allow-scripts" width="320" height="240" src="${site}embed.html#lab=squares&grid=3x3"></iframe>`);
  const frame = page.frameLocator('iframe');
  const figure = await figureIn(frame);
  expect(await figure.answer()).toBe('12\n');
  const outside = await figure.element.evaluate((element) =>
    [...element.shadowRoot.querySelectorAll('button, canvas, textarea')]
      .map((part) => [part.title || part.tagName, part.getBoundingClientRect()])
      .filter(([, box]) => box.right > innerWidth || box.bottom > innerHeight)
      .map(([name]) => name),
  );
  expect(outside).toEqual([]);
  await expect(frame.getByRole('link', { name: 'Open in Lattice Lab' })).toHaveAttribute(
    'href',
    './#lab=squares&grid=3x3',
  );
  expect(await page.evaluate(() => window.heard)).toEqual([{ type: 'lattice-lab:height', height: expect.any(Number) }]);

  await figure.element.evaluate(() => {
    document.execCommand = () => false;
  });
  await figure.button('Copy').click();
  const selected = frame.locator('.uncopied textarea');
  expect(await selected.evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd))).toBe('12\n');
});

test('the bar’s buttons stay clear of one another at any width', async ({ article, page }) => {
  await article(`SCRIPT${FIGURE}`);
  const { element } = await figureIn(page);
  const overlapping = () =>
    element.locator('.bar :is(button, input):visible').evaluateAll((controls) => {
      const boxes = controls.map((control) => control.getBoundingClientRect());
      return boxes.filter((box, i) => box.right > boxes[i + 1]?.left + 0.5).length;
    });
  for (const width of [320, 480, 560, 610, 650, 700]) {
    await element.evaluate((figure, size) => figure.setAttribute('style', `width:${size}px;height:360px`), width);
    await frames(page);
    expect(await overlapping(), `${width} px`).toBe(0);
  }
});

test('an iframe’s first picture takes less than 200 kB gzipped, with no panel’s code', async ({ open, page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await open('embed.html#lab=lines');
  const files = await Promise.all(bodies);
  expect(files.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(200_000);
  expect(files.filter((body) => /Mirror images|cm-editor|Copy image/.test(body))).toEqual([]);
});

test('a figure that is put back keeps its language, the reader’s state and Reset, and leaves full screen', async ({
  article,
  page,
}) => {
  await article('SCRIPT<lattice-lab lang="ko-KR"></lattice-lab>');
  const figure = await figureIn(page);
  await figure.setLink('lab=carpet&side=9');
  await figure.input.fill('81');
  await figure.button('전체 화면').click();
  await figure.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(element);
  });
  expect(await figure.link()).toBe('lab=carpet&side=81');
  await expect(page.locator('.app')).not.toHaveClass(/fullscreen/);
  await figure.button('처음 상태로').click();
  expect(await figure.link()).toBe('lab=carpet&side=9');
});

test('an exercise stays one, and keeps its answer hidden, when the page gives it another link', async ({
  article,
  page,
}) => {
  await article('SCRIPT<lattice-lab link="grid=3x3" task="answer"></lattice-lab>');
  const figure = await figureIn(page);
  await figure.element.evaluate((element) => element.setAttribute('link', 'grid=4x4'));
  expect(await figure.link()).toBe('lab=squares&grid=4x4&task=answer');
  await figure.setLink('to=end&grid=5x5&end=1');
  expect(await figure.link()).toBe('lab=squares&grid=5x5&task=answer');
  await expect(figure.element.locator('.answer pre')).toHaveCount(0);
  await figure.element.evaluate((element) => element.removeAttribute('task'));
  await figure.setLink('grid=4x4');
  await expect(figure.element.locator('.answer pre')).toHaveText('28');
});

test('attributes set after loading give what they would have given before', async ({ article, page }) => {
  await article('SCRIPT<lattice-lab></lattice-lab>');
  const figure = await figureIn(page);
  const after = (keys) =>
    figure.element.evaluate(async (element, changes) => {
      let events = 0;
      element.addEventListener('change', () => events++);
      for (const [key, value] of Object.entries(changes)) element.setAttribute(key, value);
      await element.ready;
      return [element.link, events];
    }, keys);
  expect(await after({ lines: 'y=1;x=1', pair: '1,2' })).toEqual(['lab=lines&lines=y=1;x=1&pair=1,2', 1]);
  expect(await after({ lines: 'y=1' })).toEqual(['lab=lines&lines=y=1', 1]);
  expect(await after({ lines: 'y=1;x=1' })).toEqual(['lab=lines&lines=y=1;x=1&pair=1,2', 1]);
  expect(await after({ lines: 'y=1;x=1' })).toEqual(['lab=lines&lines=y=1;x=1&pair=1,2', 0]);
});

test.describe('a compact embed on a phone', () => {
  test.use(PHONE);

  test('gives a step the room of the input and answer, and keeps Reset off its picture', async ({ page, article }) => {
    await article('<meta name="viewport" content="width=device-width">SCRIPT<lattice-lab lab="lines"></lattice-lab>');
    const figure = await figureIn(page);
    await page.locator('.start').tap();
    await figure.button('Next').tap();
    await expect(figure.input).toHaveCount(0);
    expect((await figure.canvasView.boundingBox()).height).toBeGreaterThan(320);
    await expect(page.locator('.picture .reset')).toHaveCount(0);
    await figure.button('More').tap();
    await figure.button('Reset').tap();
    await expect(figure.input).toBeVisible();
  });
});

test('Reset is off a step’s picture when the sentence is beside it and there are no buttons', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 380 });
  const figure = await open('embed.html#side=9&step=recursion.2&parts=picture,sentence');
  await expect(page.locator('.walkthrough.beside')).toBeVisible();
  await figure.canvasView.press('+');
  const [picture, reset] = [await figure.canvasView.boundingBox(), await figure.button('Reset').boundingBox()];
  expect(reset.x).toBeGreaterThan(picture.x + picture.width);
  await figure.button('Reset').click();
  await expect(figure.button('Reset')).toHaveCount(0);
});
