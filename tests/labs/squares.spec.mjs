// The squares under a finger, and the grid that their lesson opens on.
import { expect, PHONE, swipe, test } from '../support/browser.mjs';

test.use(PHONE);

test('a finger turns a square by its corner, and slides it by its middle', async ({ open, page }) => {
  const view = [-1, -6, 9, 8];
  const figure = await open(`#grid=8x7&square=3,2,1,1&show=grid,squares,box,labels&view=${view}`);
  const move = async (from, to) => swipe(page, [await figure.locate(view, ...from), await figure.locate(view, ...to)]);
  await move([3, 1], [5, 1]);
  await expect.poll(async () => (await figure.keys()).square).toBe('1,4,1,1');
  await move([3.5, 3.5], [5.5, 2.5]);
  await expect.poll(figure.keys).toMatchObject({ square: '1,4,3,0', view: String(view) });
});

test('Learn replaces the untouched example with a larger grid, and a link with no grid stays 4 × 4', async ({
  open,
}) => {
  const figure = await open('#lab=squares');
  await figure.button('Learn').click();
  expect(await figure.keys()).toMatchObject({ grid: '8x7', step: 'boxes.1' });
  await figure.setLink('lab=squares&step=boxes.1');
  expect(await figure.answer()).toBe('28\n');
});
