// Exported steps that carry their words, and steps side by side.
import { downloaded, expect, test } from '../support/browser.mjs';

async function picturesOf(open, link) {
  const figure = await open(`#${link}`);
  const page = figure.element.page();
  await figure.button('Share').click();
  await figure.button('Picture').click();
  const save = (name) => downloaded(page, figure.button(name));
  return {
    save,
    /** All the text of the SVG, without its spaces. */
    svgText: async () =>
      page.evaluate(
        (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent.replace(/\s/g, ''),
        String(await save('SVG')),
      ),
  };
}

/** The size of the finished picture that Share shows, and how many dark pixels it has below the row `top`. */
const finished = (page, top) =>
  page.locator('.finished img').evaluate(async (image, from) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(width, height + 1).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, from, width, height + 1 - from);
    return { width, height, ink: data.filter((byte, i) => i % 4 === 0 && byte < 120 && data[i + 3]).length };
  }, top);

test('a step carries its sentence and calls in every format, and each file is shown as it was saved', async ({
  open,
  page,
}) => {
  const { save, svgText } = await picturesOf(open, 'side=9&cell=1,1&step=recursion.4');
  for (const [name, width] of [
    ['Download PNG', 1600],
    ['SVG', 1600],
    ['GIF', 800],
  ]) {
    const file = await save(name);
    await expect
      .poll(async () => (await page.locator('.finished img').getAttribute('src')).endsWith(file.toString('base64')))
      .toBe(true);
    const shown = await finished(page, width * 0.75);
    expect(shown.width, name).toBe(width);
    expect(shown.ink, name).toBeGreaterThan(500);
  }
  expect(await svgText()).toMatch(/thecellisblank.*star\(1,1,9\)→star\(1,1,3\)→star\(1,1,1\)$/);
  await page.getByLabel('Sentence').uncheck();
  expect(await svgText()).toBe('star(1,1,9)→star(1,1,3)→star(1,1,1)');
  await page.getByLabel('Chain of calls').uncheck();
  expect((await save('Download PNG')).readUInt32BE(20)).toBe(1200);
});

test("an exercise's picture carries its question, and not its answer", async ({ open }) => {
  const { svgText } = await picturesOf(open, 'grid=4x4&task=answer');
  expect(await svgText()).toMatch(/Howmany.*4×4/);
  expect(await svgText()).not.toContain('28');
});

test('two steps stand side by side with their sums, unless the answer is hidden', async ({ open, page }) => {
  const { svgText } = await picturesOf(open, 'grid=6x5&step=sums.1&marks=text 1,1 "<script>가"');
  await page.getByLabel('Steps in one picture').selectOption('Steps 1 to 2');
  // 30 + 12 + 2 upright squares, and 2 × 12 + 4 × 2 tilted ones.
  expect(await svgText()).toMatch(/<script>가.*\(7−2i\+1\)\(6−2i\+1\)=44.*2i\(7−2i−1\)\(6−2i−1\)=32$/);
  await page.getByText('What it shows').click();
  await page.locator('dialog').getByLabel('Answer', { exact: true }).uncheck();
  await expect(page.locator('dialog')).toContainText('has no words here');
  expect(await svgText()).not.toMatch(/44|32/);
});

test("a picture's words are in the link's language, and each carpet in an SVG keeps its own holes", async ({
  open,
  page,
}) => {
  const { save } = await picturesOf(open, 'side=27&step=substitution.1');
  await page.getByLabel('Steps in one picture').selectOption('Steps 1 to 2');
  await page.getByText('What it shows').click();
  await page.locator('dialog').getByLabel('Language').selectOption('한국어');
  const svg = String(await save('SVG'));
  expect(svg).toContain('니다');
  const ids = [...svg.matchAll(/<clipPath id="([^"]*)"/g)].map(([, id]) => id);
  expect(ids.length).toBeGreaterThan(3);
  expect([...new Set(ids)]).toEqual([...svg.matchAll(/url\(#([^)]*)\)/g)].map(([, id]) => id));
});
