// The first screen: its question, how few controls it has, the problem's statement, and what is said where.
import { drag, expect, figureIn, goBack, PHONE, test } from '../../support/browser.mjs';

const LABS = ['carpet', 'lines', 'squares'];

/** Runs in the page. The picture counts as a control too. */
const countControlsInSight = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('button, a, input, select, textarea, summary, [contenteditable], [tabindex="0"]')]
    .concat([...document.querySelectorAll('footer a')])
    .map((control) => control.getBoundingClientRect())
    .filter(({ width, top }) => width > 1 && top < innerHeight).length;

async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height - 0.5 && b.y < a.y + a.height - 0.5;
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('each lab shows the name, its question and answer, and at most 16 controls', async ({ open, page }) => {
    // 8 × 8 × 8 stars, Programmers' first example, and the last of BOJ's sample.
    const answers = { carpet: '512', lines: '5', squares: '28' };
    const figure = await open();
    for (const lab of LABS) {
      for (const language of ['en', 'ko']) {
        await figure.setLink(`lab=${lab}&lang=${language}`);
        await expect(page.locator('.ask h2')).toHaveText(/\?$/);
        await expect(page.locator('.result b')).toHaveText(answers[lab]);
        for (const part of ['.brand span', '.ask', '.canvas-view', '.readout', '.ways .primary'])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        expect(await figure.element.evaluate(countControlsInSight), lab).toBeLessThanOrEqual(16);
      }
    }
  });

  test('the problem is one press away on every screen, and Back closes it', async ({ open, page }) => {
    const figure = await open('#lab=squares');
    for (const screen of ['Explore', 'Learn', 'Debug']) {
      await figure.button(screen).tap();
      await page.locator('.read-problem').tap();
      await expect(page.getByRole('dialog')).toContainText(/100,000.*Sample output.*BOJ has closed/s);
      await goBack(page);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(figure.button(screen)).toHaveAttribute('aria-pressed', 'true');
    }
  });

  test('Zoom to it acts in sight', async ({ open, page }) => {
    const figure = await open('#lab=carpet&side=243');
    await figure.openMore();
    await page.getByLabel('Find a cell').fill('4,13');
    await figure.button('Zoom to it').tap();
    expect((await figure.keys()).view).toBeDefined();
    await expect(figure.canvasView).toBeInViewport({ ratio: 0.99 });
  });

  test('a link’s cell that is out of range is explained in sight, beside its field', async ({ open, page }) => {
    await open('#lab=carpet&side=9&cell=40,40');
    await expect(page.getByText('each from 0 to 8')).toBeInViewport({ ratio: 0.99 });
  });

  test('a message about the input does not resize the picture', async ({ open }) => {
    const figure = await open('#lab=carpet');
    const before = await figure.canvasView.boundingBox();
    await figure.input.fill('100');
    await expect(figure.messages).toContainText('81 and 243');
    expect(await figure.canvasView.boundingBox()).toEqual(before);
  });

  for (const address of ['#', 'embed.html#']) {
    test(`neither the readout nor a notice covers the picture or the input at ${address}`, async ({ open, page }) => {
      const figure = await open(`${address}lab=lines&point=0,4`);
      await expect(page.locator('.readout')).toContainText('(0, 4)');
      await page.keyboard.press('Tab');
      await figure.canvasView.focus();
      await expect(page.locator('.notice')).toContainText('Arrows move');
      for (const words of ['.readout', '.notice'])
        for (const subject of ['.canvas-view', '.editor'])
          expect(await overlap(page.locator(words), page.locator(subject)), `${words} ${subject}`).toBe(false);
    });
  }
});

test('the statements’ samples have the answers that the labs give', async ({ open, page }) => {
  const figure = await open();
  for (const lab of LABS) {
    await figure.setLink(`lab=${lab}`);
    await page.locator('.read-problem').click();
    const [input, output] = await page.locator('dialog .sample pre').allTextContents();
    await figure.button('Close').click();
    await figure.input.fill(input);
    expect(await figure.answer()).toBe(`${lab === 'lines' ? JSON.parse(output).join('\n') : output}\n`);
  }
});

test('a bare picture puts its readout on the half that the pointer is not in', async ({ open, page }) => {
  const figure = await open('embed.html#lab=carpet&controls=none');
  const { x, y, width, height } = await figure.canvasView.boundingBox();
  for (const part of [0.1, 0.9]) {
    await page.mouse.move(x + width / 2, y + height * part);
    await figure.ready();
    expect(Math.abs((await page.locator('.chip').boundingBox()).y - y - height * part)).toBeGreaterThan(height / 2);
  }
});

test.describe('under 380 pixels high', () => {
  test.use({ viewport: { width: 844, height: 340 } });

  test('an entry of History is as tall as on a laptop', async ({ open, page }) => {
    const figure = await open('#lab=squares');
    await page.locator('#input').fill('5 6');
    await figure.button('History').click();
    const height = async () => (await page.locator('.history li').boundingBox()).height;
    const sideways = await height();
    await page.setViewportSize({ width: 1366, height: 700 });
    expect(sideways / (await height())).toBeGreaterThan(0.9);
  });

  test('More stays whole beside the longest title of an input', async ({ open, page }) => {
    const figure = await open('#lab=squares');
    await expect(figure.button('More')).toBeInViewport({ ratio: 0.99 });
    await page.locator('#input').fill('5 6');
    await expect(figure.button('Undo')).toBeVisible();
    await expect(figure.button('More')).toBeInViewport({ ratio: 0.99 });
  });

  for (const address of ['#', 'embed.html#']) {
    test(`a refused drawing says why at ${address}`, async ({ open, page }) => {
      // A line through these two points needs a constant near 2 × 10^10.
      const view = [1e10, 0, 1e10 + 8, 8];
      const figure = await open(`${address}lab=lines&lines=y=0&view=${view}`);
      await figure.button('Draw a line').click();
      await drag(page, await figure.locate(view, 1e10 + 1, 1), await figure.locate(view, 1e10 + 4, 3));
      await expect(page.locator('.readout')).toContainText('No line can go there');
      await expect(page.locator('.readout')).toBeInViewport({ ratio: 0.99 });
    });
  }
});

test('a presenter poses their own input as an exercise and reveals it at once, in full screen too', async ({
  open,
  page,
}) => {
  const figure = await open('#lab=squares&grid=3x3');
  for (const fullScreen of [false, true]) {
    if (fullScreen) await figure.button('Full screen').click();
    await figure.button('Try it yourself').click();
    expect(await figure.answer()).toBeNull();
    await expect(page.locator('.app')).not.toContainText('12');
    await expect(figure.button('Leave the exercise')).toHaveCount(0);
    await figure.button('Reveal the answer').click();
    await expect(page.locator('.result b')).toHaveText('12');
    expect(await figure.link()).toBe('lab=squares&grid=3x3');
  }
});

test('the problem’s sample does not give an exercise’s answer away', async ({ open, page }) => {
  await open('#lab=squares&grid=4x4&task=answer');
  await page.locator('.read-problem').click();
  await expect(page.getByRole('dialog')).toContainText('Limits');
  await expect(page.getByRole('dialog')).not.toContainText('28');
});

test('a revealed exercise is recorded as seen, and a right answer leads on to Debug', async ({ open, page }) => {
  const figure = await open('#lab=squares&grid=3x3&task=answer');
  await figure.button('Reveal the answer').click();
  await figure.button('Try it yourself').click();
  await page.getByLabel('Your count').fill('12');
  await figure.button('Check').click();
  await expect(page.locator('.record')).toContainText('solution seen');
  await figure.button('Now check your own code').click();
  expect((await figure.keys()).mode).toBe('debug');
});

test.describe('the carpet', () => {
  /** Records each picture that is drawn, as the number of pixels of paper along a diagonal of the canvas's middle. */
  const recordFrames = (page) =>
    page.addInitScript(() => {
      window.drawn = [];
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
        const { data, width, height } = image;
        let paper = 0;
        for (let i = -150; i < 150; i++) paper += data[4 * (((height >> 1) + i) * width + (width >> 1) + i)] === 255;
        if (height > 300) window.drawn.push(paper);
        return putImageData.call(this, image, ...rest);
      };
    });
  const takePictures = (page) => page.evaluate(() => [...new Set(window.drawn.splice(0))]);

  test('does not grow when motion is reduced', async ({ open, page }) => {
    await recordFrames(page);
    await open('#lab=carpet&side=81');
    expect(await takePictures(page)).not.toContain(0);
  });

  test.describe('with motion', () => {
    test.use({ contextOptions: { reducedMotion: 'no-preference' } });

    test('grows on arrival at the site, at any depth, and is whole once it is ready', async ({ open, page }) => {
      await recordFrames(page);
      const figure = await open('#lab=carpet&side=3^39');
      const pictures = await takePictures(page);
      expect(pictures).toContain(0);
      const grown = await figure.picture();
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.reload();
      expect(await (await figureIn(page)).picture()).toBe(grown);
    });

    test('is whole at once in an embed', async ({ open, page }) => {
      await recordFrames(page);
      await open('embed.html#lab=carpet&side=9');
      expect(await takePictures(page)).not.toContain(0);
    });

    test('keeps its holes while the camera draws back to a larger side, and grows anew after a leap', async ({
      open,
      page,
    }) => {
      await recordFrames(page);
      const figure = await open('#lab=carpet&side=9');
      for (const enlarge of [() => figure.button('Larger').click(), () => figure.input.fill('81')]) {
        await takePictures(page);
        await enlarge();
        await figure.ready();
        const pictures = await takePictures(page);
        expect(pictures.length).toBeGreaterThan(1);
        expect(pictures).not.toContain(0);
      }
      await figure.button('3³⁹').click();
      await figure.ready();
      const pictures = await takePictures(page);
      expect(pictures[0]).toBeLessThan(pictures.at(-1));
    });
  });
});
