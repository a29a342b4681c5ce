// Less is drawn while a gesture lasts. What the reader is left with must not show it.
import { expect, PHONE, test } from '../support/browser.mjs';

const LINES = Array.from({ length: 300 }, (_, i) => `${i - 150},${37 + (i % 50)},${(i * 97) % 400}`).join(';');

/** Draws all of the picture afresh, and leaves the camera alone. */
async function pictureIn(theme, figure) {
  await figure.element.evaluate((element, name) => element.setAttribute('theme', name), theme);
  return figure.picture();
}

test('a pan of many lines shows any other change at once, and ends on an exact frame', async ({ open, page }) => {
  const figure = await open(`embed.html#lab=lines&controls=none&view=-9,-9,9,9&show=lines&lines=${LINES}`);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(160.25, 130.25, { steps: 4 });
  expect((await figure.keys()).view).not.toBe('-9,-9,9,9');
  const light = await figure.picture();
  expect((await pictureIn('dark', figure)) === light).toBe(false);
  await page.mouse.move(180.5, 110.5, { steps: 4 });
  await page.mouse.up();
  const rested = await figure.picture();
  await pictureIn('light', figure);
  expect((await pictureIn('dark', figure)) === rested).toBe(true);
});

test.describe('on a dense screen', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  const densityOf = async (figure) => {
    await figure.ready();
    return figure.element.locator('canvas').evaluate(({ width, clientWidth }) => width / clientWidth);
  };

  test('a square is drawn at two pixels to one while a finger turns it, and in full afterwards', async ({
    open,
    page,
  }) => {
    const view = [-1, -6, 9, 8];
    const figure = await open(`embed.html#controls=none&grid=8x7&square=3,2,1,1&show=grid,squares&view=${view}`);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...places) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
    await touch('touchStart', await figure.locate(view, 3, 1));
    await touch('touchMove', await figure.locate(view, 5, 1));
    await expect.poll(() => densityOf(figure)).toBe(2);
    await touch('touchEnd');
    await expect.poll(() => densityOf(figure)).toBe(3);
    expect((await figure.keys()).square).toBe('1,4,1,1');
  });

  for (const end of ['touchEnd', 'touchCancel']) {
    test(`a pinch is drawn at two pixels to one, and in full after ${end}`, async ({ open, page }) => {
      const figure = await open('embed.html#lab=carpet&controls=none&side=243');
      const density = () => densityOf(figure);
      const session = await page.context().newCDPSession(page);
      const touch = (type, places) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: places.map((x, id) => ({ id, x, y: 300 })) });
      await touch('touchStart', [150, 210]);
      await touch('touchMove', [100, 260]);
      await expect.poll(density).toBe(2);
      await touch(end, []);
      await expect.poll(density).toBe(3);
      const rested = await figure.picture();
      await pictureIn('dark', figure);
      expect((await pictureIn('light', figure)) === rested).toBe(true);
    });
  }
});
