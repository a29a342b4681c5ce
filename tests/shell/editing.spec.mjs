// Typing, pasting and files; bad input; input that is very large.
import { EQUATIONS, expect, NINE_BY_NINE, paste, test } from '../support/browser.mjs';

test('a bad row is marked and explained, and the good rows are still drawn', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=x=1;y=2&view=-5,-5,5,5&show=lines,stars');
  const good = await figure.picture();
  await figure.input.press('ControlOrMeta+End');
  await page.keyboard.type('\ny=x^2');
  await expect(figure.messages).toContainText('Line 3, column 3: “x^2” is not linear');
  await expect(figure.element.locator('.gutter .row').nth(2)).toHaveClass(/bad/);
  await expect.poll(figure.text).toBe('x = 1\ny = 2\ny=x^2');
  expect(await figure.answer()).toBeNull();
  expect(await figure.picture()).toBe(good);
  await figure.button('한국어').click();
  await expect(figure.messages).toContainText('일차식이 아닙니다');
});

test('a bad size keeps the last picture and names the nearest two', async ({ open }) => {
  const figure = await open('#lab=carpet&side=81');
  const good = await figure.picture();
  await figure.input.fill('100');
  await expect(figure.messages).toContainText('81 and 243');
  expect(await figure.picture()).toBe(good);
});

test('a half-typed row shows no error and leaves the camera alone', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=x=0;y=0&show=grid,coordinates');
  await figure.input.press('ControlOrMeta+End');
  const before = await figure.picture();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of ['Enter', ...'y=500x+900+']) {
    await page.keyboard.press(key);
    await page.clock.runFor(200);
    await expect(figure.messages).toHaveText('');
    expect(await figure.element.evaluate((element) => element.shadowRoot.querySelector('canvas').toDataURL())).toBe(
      before,
    );
  }
  await page.clock.resume();
  await expect(figure.messages).toContainText('Something is missing');
  expect(await figure.picture()).toBe(before);
});

test('a pasted list becomes equations, and a table stays as it is, with what was skipped dimmed', async ({
  open,
  page,
}) => {
  const figure = await open('#lab=lines&lines=x=7');
  await paste(page, figure.input, 'int[][] line = {{2,-1,4},{-2,-1,4},{0,-1,1},{5,-8,-12},{5,8,12}};');
  await expect.poll(figure.text).toBe(EQUATIONS.join('\n'));
  expect(await figure.answer()).toBe(NINE_BY_NINE);
  await figure.button('Undo').click();
  await expect.poll(figure.text).toBe('x = 7');
  await figure.openMore();
  await figure.button('Clear').click();
  await paste(page, figure.input, 'My lines\nA;B;C\n1;0;-1\n0;1;-2\n');
  await expect.poll(figure.text).toBe('My lines\nA;B;C\n1;0;-1\n0;1;-2\n');
  expect((await figure.keys()).lines).toBe('1,0,-1;0,1,-2');
  await expect(figure.element.locator('.skipped')).toHaveText('My lines');
  await expect(figure.messages).toContainText('Skipped “My lines” as a title');
});

test('files open from the picker and from a drop, in CP949 and UTF-16', async ({ open, page }) => {
  const figure = await open('#lab=squares');
  await figure.openMore();
  const korean = Buffer.concat([Buffer.from('b0a1b7ce2cbcbcb7ce', 'hex'), Buffer.from('\r\n2,2\r\n3,3\r\n')]);
  await figure.element
    .locator('[type=file]')
    .setInputFiles({ name: 'grids.csv', mimeType: 'text/csv', buffer: korean });
  await expect.poll(figure.answer).toBe('4\n12\n');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'grids.txt'));
      return transfer;
    },
    [...Buffer.from('\ufeff4\t4\r\n', 'utf16le')],
  );
  await figure.canvasView.dispatchEvent('drop', { dataTransfer });
  await expect.poll(figure.answer).toBe('28\n');
});

test('markup in an input stays text', async ({ open, page }) => {
  const markup = '</script><img src=x onerror="document.title=1">';
  const figure = await open(`#lab=lines&lines=${encodeURIComponent(markup)}`);
  await expect.poll(figure.text).toBe(markup);
  await figure.setLink(`lab=${encodeURIComponent(markup)}`);
  await expect(page.getByRole('alert')).toContainText(markup);
  await expect(page.locator('img')).toHaveCount(0);
});

const mesh = (size) => Array.from({ length: size }, (_, i) => `1,0,${-i};0,1,${-i}`).join(';');

test('a long solve shows progress, and is dropped when the input changes', async ({ open }) => {
  const figure = await open('#lab=lines');
  const seen = await figure.element.evaluate(async (element, lines) => {
    element.link = `lab=lines&lines=${lines}`;
    await new Promise((resolve) => setTimeout(resolve));
    const during = { answer: element.answer, progress: element.shadowRoot.querySelector('progress') !== null };
    element.link = 'lab=lines&lines=x=0;y=0';
    await element.ready;
    return { ...during, after: element.answer };
  }, mesh(1900));
  expect(seen).toEqual({ answer: null, progress: true, after: '*\n' });
});

test('millions of stars still pan, and 10,000 rows still scroll', async ({ open, page }) => {
  const figure = await open('#lab=lines');
  await figure.setLink(`lab=lines&lines=${mesh(1900)}`);
  await expect(figure.description).toContainText('3,610,000 stars');
  const before = await figure.picture();
  await figure.canvasView.press('Shift+ArrowRight');
  expect(await figure.picture()).not.toBe(before);

  await figure.setLink(`lab=lines&lines=${mesh(5000)}`);
  await expect(figure.messages).toContainText('4,000,000');
  await figure.input.press('ControlOrMeta+End');
  await expect(page.locator('.gutter')).toContainText('10000');
  await expect(page.getByText('too long for the address bar')).toBeVisible();
});

test('a batch of 100,000 grids is edited in place, and only the rows in view are laid out', async ({ open, page }) => {
  const figure = await open('#lab=squares');
  await figure.input.selectText();
  await paste(page, figure.input, `${'2 2\r\n'.repeat(99_999)}4 4`);
  const rest = `${'4\n'.repeat(99_999)}28\n`;
  expect((await figure.answer()) === rest).toBe(true);
  expect(await figure.element.locator('.cm-line').count()).toBeLessThan(500);

  await figure.input.press('ControlOrMeta+Home');
  await page.keyboard.type('1 1\n');
  expect((await figure.answer()) === `1\n${rest}`).toBe(true);

  await figure.input.press('ControlOrMeta+a');
  await page.keyboard.type('4 4');
  expect(await figure.answer()).toBe('28\n');
  await figure.input.press('ControlOrMeta+z');
  expect((await figure.answer()) === `1\n${rest}`).toBe(true);
});

test('the page’s limit of 2 MiB holds for attributes and links, and keeps the text', async ({ open }) => {
  const figure = await open('#lab=squares');
  const grids = '10x10;'.repeat(400_000);
  await figure.element.evaluate((element, text) => element.setAttribute('grid', text), grids);
  await expect(figure.messages).toContainText('command line');
  expect(await figure.answer()).toBeNull();
  await figure.setLink('lab=squares&grid=2x2');
  expect(await figure.answer()).toBe('4\n');
  await figure.setLink(`lab=squares&grid=${grids}`);
  await expect(figure.messages).toContainText('2 MiB');
  expect((await figure.link()).endsWith(grids)).toBe(true);
});
