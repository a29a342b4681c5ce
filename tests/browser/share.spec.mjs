// The share panel: every snippet is pasted into a page on another origin, and every file is opened.
import { clipboard, downloaded, expect, figureIn, test } from './fixtures.mjs';

const LINK = 'lab=lines&lines=y=(x%2B1)/2;x=3;y=1&point=3,2&view=-4,-4,8,6&step=flip.1';

async function share(open, link, kind) {
  const figure = await open(`#${link}`);
  await figure.button('Share').click();
  await figure.element.locator('dialog').getByRole('button', { name: kind, exact: true }).click();
  return { ...figure, snippet: figure.element.locator('#snippet') };
}

const sizeOf = (page, file, type) =>
  page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      return [image.naturalWidth, image.naturalHeight];
    },
    `data:${type};base64,${file.toString('base64')}`,
  );

for (const kind of ['iframe', 'Script']) {
  test(`the ${kind} snippet brings the whole figure to another site`, async ({ open, page, article }) => {
    const figure = await share(open, LINK, kind);
    const keys = await figure.keys();
    await page.getByLabel('Grid', { exact: true }).uncheck();
    await page.getByLabel('Controls').selectOption('none');
    await article(await figure.snippet.inputValue());
    const guest = await figureIn(kind === 'iframe' ? page.frameLocator('iframe') : page);
    expect(await guest.keys()).toEqual({
      ...keys,
      show: 'coordinates,lines,labels,crossings,stars,box,answer',
      controls: 'none',
    });
  });
}

test('links use the address that the author enters, and copy', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await share(open, 'lab=lines&lines=y=(x%2B1)/2', 'Picture');
  await expect(page.locator('dialog')).toContainText('Other people cannot open this address');
  await page.getByLabel('Address of the site').fill('example.org/my(lab)');
  await expect(page.locator('.warning')).toHaveCount(0);
  await page.locator('dialog .primary').click();
  expect(await clipboard(page)).toBe(
    '[![Stars at crossings](lines.png)](https://example.org/my%28lab%29/#to=end&lab=lines&lines=y=%28x%2B1%29/2&end=1)',
  );
  await figure.button('Copy image').click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(['image/png']);
});

test('quotes and markup in a figure stay text in its snippet', async ({ open, page, article }) => {
  const figure = await share(open, `lab=carpet&side=3&chars=${encodeURIComponent('"<')}`, 'Script');
  await article(await figure.snippet.inputValue());
  expect(await (await figureIn(page)).answer()).toBe('"""\n"<"\n"""\n');
});

test('a link past 8,000 characters gets a warning and a file', async ({ open, page }) => {
  const grids = Array.from({ length: 1500 }, (_, i) => `${i + 1}x7`);
  const figure = await share(open, `lab=squares&grid=${grids.join(';')}`, 'Link');
  await expect(page.locator('dialog')).toContainText('8,000');
  expect(String(await downloaded(page, figure.button('Download the input')))).toBe(
    `${grids.join('\n').replaceAll('x', ' ')}\n`,
  );
});

test('PNG, SVG and GIF files open, and the GIF builds the figure up', async ({ open, page }) => {
  const figure = await share(open, 'lab=carpet&side=27', 'Picture');
  await expect(page.locator('dialog img')).toHaveAttribute('src', /^data:image\/png/);
  expect(await sizeOf(page, await downloaded(page, figure.button('PNG')), 'image/png')).toEqual([1600, 1200]);
  expect(await sizeOf(page, await downloaded(page, figure.button('SVG')), 'image/svg+xml')).toEqual([1600, 1200]);
  const gif = await downloaded(page, figure.button('GIF'));
  const frameCount = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({
      type: 'image/gif',
      data: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)),
    });
    await decoder.tracks.ready;
    await decoder.completed;
    return decoder.tracks.selectedTrack.frameCount;
  }, gif.toString('base64'));
  expect(frameCount).toBe(4);
});

for (const link of ['lab=carpet&side=243&cell=40,100', 'lab=lines', 'lab=squares&grid=9x7']) {
  test(`the SVG of ${link} looks like its PNG`, async ({ open, page }) => {
    const figure = await share(open, link, 'Picture');
    const png = await downloaded(page, figure.button('PNG'));
    const svg = await downloaded(page, figure.button('SVG'));
    const unlike = await page.evaluate(
      async (sources) => {
        const [a, b] = await Promise.all(
          sources.map(async (src) => {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            const context = new OffscreenCanvas(1600, 1200).getContext('2d');
            context.drawImage(image, 0, 0);
            return context.getImageData(0, 0, 1600, 1200).data;
          }),
        );
        return a.filter((byte, i) => Math.abs(byte - b[i]) > 110).length / a.length;
      },
      [`data:image/png;base64,${png.toString('base64')}`, `data:image/svg+xml;base64,${svg.toString('base64')}`],
    );
    expect(unlike).toBeLessThan(0.002);
  });
}

test('a long export shows progress and can be cancelled', async ({ open, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  const figure = await share(open, 'lab=squares&grid=4x4&step=upright.1', 'Picture');
  await figure.button('GIF').click();
  await expect(page.locator('dialog progress')).toBeVisible();
  await figure.button('Cancel').click();
  await expect(page.locator('dialog progress')).toHaveCount(0);
  await downloaded(page, figure.button('SVG'));
  expect(downloads).toEqual(['squares.svg']);
});
