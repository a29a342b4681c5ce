// The three labs, with a mouse, a finger and a keyboard.

import {
  clipboard,
  downloaded,
  drag,
  EQUATIONS,
  expect,
  INK,
  NINE_BY_NINE,
  PAPER,
  PHONE,
  STAR,
  swipe,
  test,
} from '../support/browser.mjs';
import { carpetRows } from '../support/oracles.mjs';

const spanOf = ({ view }) => {
  const [x1, , x2] = view.split(',').map(BigInt);
  return Number(x2 - x1);
};

test('a carpet of 2187 zooms down to its cells, and copies whole', async ({ open, page, context }) => {
  const figure = await open();
  await figure.input.fill('2187');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await figure.button('Copy').click();
  const text = `${carpetRows(2187).join('\n')}\n`;
  expect((await clipboard(page)) === text).toBe(true);
  await figure.openMore();
  expect(String(await downloaded(page, figure.button('Download'))) === text).toBe(true);
  expect((await figure.element.locator('.answer pre').textContent()).length).toBeLessThan(100_000);

  const box = await figure.canvasView.boundingBox();
  await page.mouse.move(box.x + box.width / 2 - 200, box.y + 100);
  for (let i = 0; i < 12; i++) await page.mouse.wheel(0, -300);
  await expect.poll(async () => spanOf(await figure.keys())).toBeLessThan(8);
  await page.mouse.down();
  await page.mouse.up();
  const [row, column] = (await figure.keys()).cell.split(',').map(Number);
  await expect(figure.description).toContainText(`Row ${row}, column ${column}`);
  await expect(figure.description).toContainText(text[row * 2188 + column] === '*' ? 'a star' : 'blank');
});

test('single cells of level 39 have the right pixels at the deepest zoom', async ({ open }) => {
  const corner = 3n ** 38n - 2n;
  const isBlank = (row, column) =>
    row > 0n && ((row % 3n === 1n && column % 3n === 1n) || isBlank(row / 3n, column / 3n));
  const figure = await open(
    `embed.html#lab=carpet&side=3^39&controls=none&show=&view=${corner},${corner},${corner + 3n},${corner + 3n}`,
  );
  const { width, height } = await figure.canvasView.boundingBox();
  const cells = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => [row, column]));
  const colours = await figure.pixels(
    cells.map(([row, column]) => [0.5 + ((column - 1) * height) / 3 / width, (row + 0.5) / 3]),
  );
  expect(colours).toEqual(
    cells.map(([row, column]) => (isBlank(corner + BigInt(row), corner + BigInt(column)) ? PAPER : INK)),
  );
  expect(new Set(colours.map(String)).size).toBe(2);
});

test('the star at y = 19999900000 is in the middle of the picture', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=100000,1,100000;99999,1,-100000');
  expect(await figure.pixels([[0.5, 0.5]])).toEqual([STAR]);
  await figure.canvasView.hover();
  await expect(page.locator('.readout')).toContainText('(−200000, 19999900000)');
});

test('typing the five equations gives the 9 × 9 answer', async ({ open }) => {
  const figure = await open('#lab=lines&lines=x=0');
  await figure.input.clear();
  await figure.input.pressSequentially(EQUATIONS.join('\n'));
  expect(await figure.answer()).toBe(NINE_BY_NINE);
  await expect(figure.element.locator('.answer pre')).toHaveText(NINE_BY_NINE);
  await expect(figure.description).toContainText('5 lines on a grid, with 5 stars');
});

test('pointing at a crossing gives its exact fractions', async ({ open, page }) => {
  const figure = await open('#lab=lines&view=-6,-6,6,6');
  await page.mouse.click(...(await figure.locate([-6, -6, 6, 6], -1.5, 1)));
  await expect(page.locator('.readout')).toContainText('Lines 1 and 3 cross at (−3/2, 1)');
  expect((await figure.keys()).pair).toBe('1,3');
});

test('a line can be drawn, dragged by its handle, undone and redone', async ({ open, page }) => {
  const view = [-6, -6, 6, 6];
  const figure = await open(`#lab=lines&lines=y=0&view=${view}`);
  const at = (x, y) => figure.locate(view, x, y);
  await figure.button('Draw a line').click();
  await drag(page, await at(1.1, 1.2), await at(2.9, 3.1));
  await expect.poll(figure.text).toBe('y = 0\nx - y = 0');
  await drag(page, await at(3, 3), await at(1, 4));
  await expect.poll(figure.text).toBe('y = 0\nx - 1 = 0');
  await figure.button('Undo').click();
  await expect.poll(figure.text).toBe('y = 0\nx - y = 0');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(figure.text).toBe('y = 0');
  await figure.button('Redo').click();
  await expect.poll(figure.text).toBe('y = 0\nx - y = 0');
});

test('dragging pans, and Fit comes back', async ({ open, page }) => {
  const figure = await open('#lab=lines&view=-6,-6,6,6');
  await drag(page, await figure.locate([-6, -6, 6, 6], 5, 5), await figure.locate([-6, -6, 6, 6], 5, 2));
  const [, low, , high] = (await figure.keys()).view.split(',');
  expect([low, high]).toEqual(['-3', '9']);
  await figure.button('Fit').click();
  expect((await figure.keys()).view).toBeUndefined();
});

test('a 4 × 4 grid has 28 squares, and its corner resizes it', async ({ open, page }) => {
  const view = [-1, -1, 11, 7];
  const figure = await open(`#lab=squares&grid=4x4&view=${view}`);
  await expect(figure.element.locator('.result b')).toHaveText('28');
  await drag(page, await figure.locate(view, 4, 4), await figure.locate(view, 2.2, 2.9));
  expect(await figure.answer()).toBe('6\n');
  await figure.button('Undo').click();
  expect(await figure.answer()).toBe('28\n');
});

test('a row of a batch can be picked, and its squares scrubbed to the last of 10^34', async ({ open }) => {
  const figure = await open('#lab=squares&grid=2x2;1000000000x1000000000');
  await figure.input.click({ position: { x: 60, y: 45 } });
  expect((await figure.keys()).row).toBe('2');
  await figure.openMore();
  await figure.button('Next').click();
  expect((await figure.keys()).square).toBe('1,0');
  await figure.element.getByRole('slider').press('End');
  expect((await figure.keys()).square).toBe('1,999999998,1,1');
});

test('the keyboard alone moves, zooms, picks and draws', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=x=2;y=1&view=-6,-6,6,6');
  await figure.canvasView.focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter');
  expect((await figure.keys()).point).toBe('2,1');
  await press('Space', 'ArrowRight', 'ArrowUp', 'Space');
  await expect.poll(figure.text).toBe('x = 2\ny = 1\nx - y - 1 = 0');
  const before = spanOf(await figure.keys());
  await press('-');
  expect(spanOf(await figure.keys())).toBeGreaterThan(before * 1.7);
  await press('0', 'Escape');
  expect(Object.keys(await figure.keys())).toEqual(['lab', 'lines']);
});

test('what-if controls change the question', async ({ open }) => {
  const figure = await open('#lab=carpet&side=3');
  await figure.openMore();
  await figure.element.getByLabel('Split into').selectOption('5');
  await figure.element.getByLabel('Hole in the middle').selectOption('3');
  await figure.element.getByLabel('Characters').fill('01');
  expect(await figure.answer()).toBe('00000\n01110\n01110\n01110\n00000\n');
  await figure.button('Squares').click();
  await figure.element.getByLabel('What if').selectOption('even');
  expect(await figure.answer()).toBe('22\n');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch zooms, a finger pans and a tap picks', async ({ open, page }) => {
    const view = [0, 0, 27, 27];
    const figure = await open(`#lab=carpet&side=27&view=${view}`);
    await page.touchscreen.tap(...(await figure.locate(view, 13.5, 4.5, 1)));
    expect((await figure.keys()).cell).toBe('4,13');
    await swipe(
      page,
      [
        [160, 180],
        [100, 180],
      ],
      [
        [200, 180],
        [260, 180],
      ],
    );
    const pinched = await figure.keys();
    expect(spanOf(pinched)).toBeLessThan(14);
    await swipe(page, [
      [100, 180],
      [250, 180],
    ]);
    expect(Number.parseInt((await figure.keys()).view, 10)).toBeLessThan(Number.parseInt(pinched.view, 10) - 2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('stepping back from the first star leaves no trace', async ({ open }) => {
  const figure = await open('#lab=lines');
  const link = await figure.link();
  await figure.openMore();
  for (const name of ['Next', 'Previous']) await figure.button(name).click();
  expect(await figure.link()).toBe(link);
});
