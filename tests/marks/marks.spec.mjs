// The author's marks and names: in the page, in its exports, and made by pointing in Share.
import { downloaded, drag, expect, figureIn, PHONE, paste, swipe, test } from '../support/browser.mjs';

const VIEW = [0, 0, 9, 9];

async function marking(open, link) {
  const page = (await open(`#${link}`)).element.page();
  const own = await figureIn(page, 'main > lattice-lab');
  await own.button('Share').click();
  await own.button('Mark the figure').click();
  const inner = await figureIn(page, 'dialog lattice-lab');
  await page.getByRole('group', { name: 'Colour', exact: true }).waitFor();
  return {
    own,
    inner,
    press: (name) => page.locator('dialog').getByRole('button', { name, exact: true }).click(),
    at: (x, y) => inner.locate(VIEW, x, y, 1),
    expectKey: (key, value) => expect.poll(async () => (await own.keys())[key]).toBe(value),
  };
}

test('a Korean label stands on its mark, follows a pan, and stays text', async ({ open, page }) => {
  const figure = await open(`embed.html#side=9&controls=none&view=${VIEW}&marks=box 3,3,6,6 "<b>빈칸</b>"`);
  const label = page.locator('.labels text');
  const offset = async () => {
    await figure.ready();
    const { x, y, width, height } = await label.boundingBox();
    const [middleX, middleY] = await figure.locate(VIEW, 4.5, 4.5, 1);
    return [x + width / 2 - middleX, y + height / 2 - middleY].map((pixels) => Math.round(pixels / 10) + 0);
  };
  await expect(label).toHaveText('<b>빈칸</b>');
  expect(await offset()).toEqual([0, 0]);
  await drag(page, [100, 100], [160, 130]);
  expect(await offset()).toEqual([6, 3]);
  await figure.setLink('side=9');
  await expect(label).toHaveCount(0);
});

test('a PNG and a GIF from Share have the Korean label', async ({ open, page }) => {
  const figure = await open(`#side=9&view=${VIEW}&marks=box 3,3,6,6 red "빈칸"`);
  await figure.button('Share').click();
  await figure.button('Picture').click();
  for (const format of ['Download PNG', 'GIF']) {
    const file = await downloaded(page, figure.button(format));
    const red = await page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(80, 80).getContext('2d');
        context.drawImage(image, 40 - image.width / 2, 40 - image.height / 2);
        return context.getImageData(0, 0, 80, 80).data.filter((byte, i, all) => i % 4 === 0 && byte > all[i + 1] + 80)
          .length;
      },
      `data:image/${format};base64,${file.toString('base64')}`,
    );
    expect(red, format).toBeGreaterThan(30);
  }
});

test('a pasted label names its line in the link, and the paste can be undone', async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=x=5');
  await figure.input.click();
  await page.keyboard.press('ControlOrMeta+a');
  await paste(page, figure.input, 'L1: y = x\n밑변: y = 2');
  await expect(page.locator('.labels text')).toHaveText('밑변: y = 2');
  expect(await figure.keys()).toMatchObject({ lines: 'y=x;y=2', names: 'L1;밑변' });
  await page.keyboard.press('ControlOrMeta+z');
  expect(await figure.keys()).toEqual({ lab: 'lines', lines: 'x=5' });
});

test("the gutter has each line's own colour", async ({ open, page }) => {
  const figure = await open('#lab=lines&lines=y=1;y=2;y=3&colours=red;none&view=0,0,9,9&show=lines');
  const swatches = () =>
    page.locator('.gutter .row').evaluateAll((rows) => rows.map(({ style }) => style.getPropertyValue('--swatch')));
  await expect.poll(swatches).toEqual(['#d12a1e', 'none', '#7f50c5']);
  await figure.input.click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Delete');
  await expect.poll(swatches).toEqual(['none', '#04774f']);
});

test('with a mouse, an author adds, labels, colours, moves, deletes and crops', async ({ open, page }) => {
  const { own, press, at, expectKey } = await marking(open, `lab=carpet&side=9&view=${VIEW}`);
  await page.mouse.click(...(await at(2, 1)));
  await expect(page.getByLabel('Label', { exact: true })).toBeFocused();
  await page.keyboard.type('P; "Q"');
  await press('Red');
  await expectKey('marks', 'point 2,1 red "P; \\"Q\\""');
  await page.getByLabel('Label', { exact: true }).fill('a'.repeat(201));
  await expect(page.locator('.foot')).toContainText('limit of 200');
  await press('Arrow');
  await drag(page, await at(1, 7), await at(4, 7));
  await press('Move');
  await drag(page, await at(2.1, 7), await at(3.1, 5));
  await page.mouse.click(...(await at(2, 1)));
  await page.keyboard.press('Delete');
  await expectKey('marks', 'arrow 2,5,5,5 red');
  await page.keyboard.press('ControlOrMeta+z');
  await expectKey('marks', 'point 2,1 red "P; \\"Q\\""; arrow 2,5,5,5 red');
  await press('Redo');
  await press('Crop');
  await drag(page, await at(1, 3), await at(8, 6));
  await press('Done');
  expect(await own.keys()).toEqual({ lab: 'carpet', side: '9', marks: 'arrow 2,5,5,5 red', clip: '1,3,8,6' });
  await expect(page.locator('#snippet')).toHaveValue(/marks=arrow%202,5,5,5%20red&clip=1,3,8,6/);
  await press('Mark the figure');
  await press('Remove the crop');
  await expectKey('clip', undefined);
});

test('an author draws a line, writes a text and drags it by its words', async ({ open, page }) => {
  const { press, at, expectKey } = await marking(open, `lab=carpet&side=9&view=${VIEW}`);
  await press('Segment');
  await drag(page, await at(1, 7), await at(4, 7));
  await expectKey('marks', 'segment 1,7,4,7');
  await press('Text');
  await page.mouse.click(...(await at(4, 2)));
  await expect(page.locator('.marking li')).toHaveCount(2);
  await expect(page.getByLabel('Label', { exact: true })).toBeFocused();
  await page.keyboard.type('a text that is wider than two cells');
  await press('Move');
  await drag(page, await at(5, 2), await at(6, 4));
  await expectKey('marks', 'segment 1,7,4,7; text 5,4 "a text that is wider than two cells"');
});

test('Escape leaves a label, then the marking, and then Share', async ({ open, page }) => {
  const { at, expectKey } = await marking(open, `lab=carpet&side=9&view=${VIEW}`);
  const label = page.getByLabel('Label', { exact: true });
  await page.mouse.click(...(await at(2, 1)));
  await expect(label).toBeFocused();
  await page.keyboard.type('P');
  await page.keyboard.press('Escape');
  await expect(label).not.toBeFocused();
  await expect(label).toHaveValue('P');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Share' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await expectKey('marks', 'point 2,1 "P"');
});

test('a label with no room is reported while marking and under every preview, until it has room', async ({
  open,
  page,
}) => {
  const { press } = await marking(open, `side=9&marks=point 4,4 "<b>${'%0Aa'.repeat(60)}"`);
  const warning = page.locator('.unplaced');
  await expect(warning).toContainText('no room for the label “<b>');
  await press('Done');
  for (const way of ['Web page', 'Embed', 'Picture']) {
    await press(way);
    await expect(warning).toContainText('no room for the label “<b>');
  }
  await press('Mark the figure');
  await page.locator('.marking li button').first().click();
  await page.getByLabel('Label', { exact: true }).fill('short');
  await expect(warning).toHaveCount(0);
  await press('Done');
  await expect(warning).toHaveCount(0);
});

test('Share renames and hides a line, and undoes each', async ({ open, page }) => {
  const { own, press, expectKey } = await marking(open, 'lab=lines&lines=L1: y=x;x=1');
  await expect(page.locator('dialog').getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();
  await page.getByLabel('Name of y = x').fill('');
  await expectKey('names', undefined);
  await page.getByLabel('Name of y = x').pressSequentially('my line');
  await page.getByLabel('Colour of x = 1').selectOption('Hidden');
  await expectKey('colours', ';none');
  await press('Undo');
  await expectKey('colours', undefined);
  await expectKey('names', 'my line');
  await press('Done');
  expect(await own.text()).toBe('y = x\nx = 1');
});

test('an exercise is marked without giving its answer away', async ({ open, page }) => {
  const { own, inner, expectKey } = await marking(open, 'lab=lines&lines=y=x;x=1&task=answer');
  expect(await inner.answer()).toBeNull();
  await inner.canvasView.click();
  await expectKey('marks', 'point 0,0');
  expect(await own.keys()).not.toHaveProperty('try');
  await expect(page.locator('dialog').getByRole('button', { name: 'Check' })).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger adds, moves and deletes marks', async ({ open, page }) => {
    const { press, at, expectKey } = await marking(open, `lab=carpet&side=9&view=${VIEW}`);
    await press('Cell');
    await page.touchscreen.tap(...(await at(1.5, 4.5)));
    await expectKey('marks', 'cell 4,1');
    await swipe(page, [await at(1.5, 4.5), await at(1.5, 1.5)]);
    await press('Box');
    await swipe(page, [await at(3, 6), await at(6, 3)]);
    await page.touchscreen.tap(...(await at(7, 7)));
    await page.touchscreen.tap(...(await at(8, 8)));
    await expectKey('marks', 'cell 1,1; box 3,6,6,3; box 7,7,8,8');
    await press('Delete Box 3,6,6,3');
    await expectKey('marks', 'cell 1,1; box 7,7,8,8');
  });
});

test('Undo brings back the marks and the crop that an example took away', async ({ open }) => {
  const { own, press, at, expectKey } = await marking(open, `side=9&clip=${VIEW}&view=${VIEW}`);
  await own.element.page().mouse.click(...(await at(3, 3)));
  await expectKey('marks', 'point 3,3');
  await press('Close');
  await own.button('243').click();
  await expectKey('marks', undefined);
  await own.openMore();
  await own.button('Undo').click();
  expect(await own.keys()).toMatchObject({ marks: 'point 3,3', clip: String(VIEW) });
});

test("a semicolon in a line's name is refused in words", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { expectKey } = await marking(open, 'lines=y=1;x=1');
  await page.getByPlaceholder('Name').first().pressSequentially('a;b');
  await expectKey('names', 'ab');
  await expect(page.locator('.row-styles').getByText('cannot hold a semicolon')).toBeInViewport();
});

test('on a phone, a name finds room beside a line that is crowded with stars', async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open('#lab=lines&lang=ko&names=;;수평선 y=1');
  await expect(page.locator('.labels text')).toContainText('수평선 y=1');
});

test('marking leaves a step on which no mark would show', async ({ open }) => {
  const { inner } = await marking(open, 'side=27&step=tile.1');
  await expect.poll(async () => (await inner.keys()).step).toBeUndefined();
});
