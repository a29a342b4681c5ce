// Typing, pasting and pressing in the orders that people do: each fault lay between two features.
import { drag, expect, PHONE, paste, test } from '../../support/browser.mjs';

const FAR = '#lab=lines&lines=100000,1,100000;99999,1,-100000';

test('a pasted row leaves the text around it alone, and typing goes on after it', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=x=0');
  await figure.input.fill('x=1  # wall\ny=5');
  await figure.input.press('ControlOrMeta+Home');
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  await paste(page, figure.input, 'y=2x');
  await page.keyboard.type('+1');
  await expect.poll(figure.text).toBe('x=1  # wall\ny=2x+1\ny=5');
  await expect(figure.element.locator('.skipped')).toHaveText('# wall');
  // The stars are (1, 3), (1, 5) and (2, 5).
  expect(await figure.answer()).toBe('**\n..\n*.\n');
});

test('a row pasted with its line break is followed by another row', async ({ open, page }) => {
  const figure = await open('#lab=lines');
  await figure.openMore();
  await figure.button('Clear').click();
  await paste(page, figure.input, 'y = 3\n');
  await page.keyboard.type('x = 2');
  await expect.poll(figure.text).toBe('y = 3\nx = 2');
});

for (const [name, pasted] of Object.entries({
  plain: '2 2\n3 3',
  listed: '[[2,2],[3,3]]',
  closed: '2 2\r\n3 3\r\n0 0',
})) {
  test(`a ${name} batch pasted after a row makes new rows, and more can be typed`, async ({ open, page }) => {
    const figure = await open('#lab=squares');
    await figure.input.press('ControlOrMeta+End');
    await paste(page, figure.input, pasted);
    await page.keyboard.type('\n1 1');
    await expect.poll(figure.text).toBe('4 4\n2 2\n3 3\n1 1');
    expect(await figure.answer()).toBe('28\n4\n12\n1\n');
  });
}

test('a paste completes a row that is not yet whole', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=y=0');
  await figure.input.press('ControlOrMeta+End');
  await page.keyboard.type('\nx+');
  await paste(page, figure.input, 'y=2');
  await expect.poll(figure.text).toBe('y = 0\nx+y=2');
});

test('a piece of a row is pasted into that row, and a row after a comment is a row', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=3x-y+4=0');
  await figure.input.press('ControlOrMeta+Home');
  for (let i = 0; i < 2; i++) await page.keyboard.press('Shift+ArrowRight');
  await paste(page, figure.input, '5x');
  await expect.poll(figure.text).toBe('5x - y + 4 = 0');
  await figure.input.press('ControlOrMeta+End');
  await page.keyboard.type('\ny = 2');
  await paste(page, figure.input, 'x + 1');
  await page.keyboard.type(' # steep');
  await paste(page, figure.input, 'y = 7');
  await paste(page, figure.input, 'x = 3');
  await expect.poll(figure.text).toBe('5x - y + 4 = 0\ny = 2x + 1 # steep\ny = 7\nx = 3');
});

test('an example is the problem’s own, whatever area was chosen before', async ({ open, page }) => {
  const figure = await open('#lab=squares&area=even');
  await page.reload();
  await figure.button('The sample').click();
  expect(await figure.answer()).toBe('4\n12\n28\n');
});

test('Clear, or another problem, leaves no old pick, mark or message, and Undo brings the marks back', async ({
  open,
  page,
}) => {
  const ways = [
    (figure) => figure.openMore().then(() => figure.button('Clear').click()),
    (figure) => figure.input.press('ControlOrMeta+a'),
    async (figure) => {
      await figure.input.press('ControlOrMeta+a');
      await paste(page, figure.input, 'y=9\n');
    },
  ];
  for (const way of ways) {
    const figure = await open('#lab=lines&lines=x=0;y=0&line=1&colours=red&clip=0,0,4,4&marks=point 1,1;blob');
    await expect(figure.messages).toContainText('blob');
    await way(figure);
    await page.keyboard.type('x=2\ny=3');
    expect(Object.keys(await figure.keys())).toEqual(['lab', 'lines']);
    await expect(figure.messages).toHaveText('');
  }
  const figure = await open('#lab=carpet&side=27&cell=4,13&marks=cell 1,1');
  await figure.input.selectText();
  await page.keyboard.type('81');
  expect(await figure.link()).toBe('lab=carpet&side=81');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await figure.keys()).toMatchObject({ side: '27', marks: 'cell 1,1' });
});

test('a drawn line can be dragged at once', async ({ open, page }) => {
  const view = [-6, -6, 6, 6];
  const figure = await open(`#lab=lines&lines=y=0&view=${view}`);
  await figure.button('Draw a line').click();
  await drag(page, await figure.locate(view, 1, 1), await figure.locate(view, 3, 3));
  await expect(figure.button('Draw a line')).toHaveAttribute('aria-pressed', 'false');
  await drag(page, await figure.locate(view, 3, 3), await figure.locate(view, 1, 4));
  await expect.poll(figure.text).toBe('y = 0\nx - 1 = 0');
});

test('new lines are in sight after a far view is cleared, or typed over', async ({ open, page }) => {
  for (const empty of [(figure) => figure.button('Clear').click(), (figure) => figure.input.press('ControlOrMeta+a')]) {
    const figure = await open(`${FAR}&show=stars`);
    await figure.openMore();
    await figure.button('Zoom in').click();
    expect((await figure.keys()).view).toBeDefined();
    await empty(figure);
    await page.keyboard.type('x=2\ny=3');
    expect(await figure.keys()).toEqual({ lab: 'lines', lines: 'x=2;y=3', show: 'stars' });
    expect((await figure.pixels([[0.5, 0.5]]))[0]).not.toEqual((await figure.pixels([[0.01, 0.01]]))[0]);
    await page.goto('about:blank');
  }
});

test('a press straight after typing is not lost to the message that it brings', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open('#lab=lines&lines=x=0;y=0');
  const { x, y } = await figure.button('Copy').boundingBox();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await figure.input.press('ControlOrMeta+End');
  await page.keyboard.type(';2x=0;3x=0');
  await page.mouse.click(x + 10, y + 10, { delay: 50 });
  await expect(page.locator('.notice')).toHaveText('Copied');
  await expect(figure.messages).toContainText('the same line');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const address of ['#lab=squares', 'embed.html#lab=squares']) {
    test(`three taps on Next at ${address} give squares 1, 2 and 3`, async ({ open, page }) => {
      const figure = await open(address);
      if (address.startsWith('#')) await figure.openMore();
      await figure.button('Next').scrollIntoViewIfNeeded();
      const { x, y, width, height } = await figure.button('Next').boundingBox();
      expect(x + width).toBeLessThanOrEqual(360);
      for (const square of ['1,0', '1,0,1,0', '1,0,2,0']) {
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await expect.poll(async () => (await figure.keys()).square).toBe(square);
      }
    });
  }
});

test('typing 100 over 27 keeps 27’s picture, pick and answer, however slowly, and Undo gives 27', async ({
  open,
  page,
}) => {
  const figure = await open('#lab=carpet&side=27&cell=4,13');
  const [picture, preview] = [await figure.picture(), await page.locator('.answer pre').textContent()];
  await figure.input.selectText();
  for (const digit of '100') {
    await page.keyboard.type(digit);
    await figure.ready();
  }
  await expect(figure.messages).toContainText('81 and 243');
  expect(await figure.picture()).toBe(picture);
  expect(await page.locator('.answer pre').textContent()).toBe(preview);
  await figure.openMore();
  await figure.button('Undo').click();
  expect(await figure.link()).toBe('lab=carpet&side=27&cell=4,13');
});

test('the side steps up and down, to its ends', async ({ open }) => {
  const figure = await open('#lab=carpet&side=3');
  await figure.button('Larger').click();
  await expect.poll(figure.text).toBe('9');
  for (const side of ['3', '1']) {
    await figure.button('Smaller').click();
    await expect.poll(figure.text).toBe(side);
  }
  await expect(figure.button('Smaller')).toBeDisabled();
});

test('a cell out of range is told its range, beside its own field', async ({ open, page }) => {
  const figure = await open('#lab=carpet&side=27');
  await figure.openMore();
  const field = page.getByLabel('Cell: row,column');
  await field.fill('4,99');
  await expect(field).toHaveAccessibleDescription(/from 0 to 26/);
  await expect(figure.messages).toHaveText('');
  for (const cell of ['(4, 9)', '4 9']) {
    await field.fill(cell);
    await expect(field).toHaveAttribute('aria-invalid', 'false');
  }
  await figure.button('Zoom to it').click();
  expect((await figure.keys()).view).toBe('5,1,14,8');
});

test('a Korean keyboard gets a hint, and Enter while composing adds no row to a side', async ({ open, page }) => {
  const session = await page.context().newCDPSession(page);
  const compose = (text) => session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  const figure = await open('#lab=lines&lines=x=0');
  await figure.input.fill('ㅛ=1');
  await expect(figure.messages).toContainText(/Korean/);
  await figure.button('Carpet').click();
  await figure.input.press('End');
  await compose('ㄱ');
  await session.send('Input.insertText', { text: 'ㄱ' });
  await page.keyboard.press('Enter');
  await expect.poll(figure.text).toBe('27ㄱ');
});

test('an embed takes typing and a paste before its editor has loaded, and if it never does', async ({ open, page }) => {
  const figure = await open('embed.html#lab=squares');
  await page.route('**/chunk-*', (route) => route.abort());
  await figure.input.press('ControlOrMeta+End');
  await paste(page, figure.input, '2 2');
  await page.keyboard.type('\n3 3');
  expect(await figure.answer()).toBe('28\n4\n12\n');
});
