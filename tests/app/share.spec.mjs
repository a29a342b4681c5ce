// The share panel: every snippet is pasted into a page on another origin, and every file is opened.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { clipboard, downloaded, drag, expect, figureIn, listen, SITE_FOLDER, test } from '../support/browser.mjs';

const LINK = 'lab=lines&lines=y=(x%2B1)/2;x=3;y=1&point=3,2&view=-4,-4,8,6&step=flip.1';

async function share(open, link, kind) {
  const page = (await open(`#${link}`)).element.page();
  const figure = await figureIn(page, 'main > lattice-lab');
  const dialog = page.locator('dialog');
  await figure.button('Share').click();
  await dialog.getByRole('button', { name: kind, exact: true }).click();
  return {
    ...figure,
    dialog,
    snippet: page.locator('#snippet'),
    unfold: (name) => dialog.locator('summary', { hasText: name }).click(),
    tick: (name) => dialog.getByRole('checkbox', { name, exact: true }),
    inner: () => figureIn(page, 'dialog lattice-lab'),
  };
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
    await figure.unfold('What it shows');
    await figure.tick('Grid').uncheck();
    await page.getByLabel('Controls').selectOption('none');
    const previewed = await (await figure.inner()).keys();
    await article(await figure.snippet.inputValue());
    const guest = await figureIn(kind === 'iframe' ? page.frameLocator('iframe') : page);
    expect(await guest.keys()).toEqual({
      ...keys,
      show: 'coordinates,lines,labels,crossings,stars,box,answer',
      controls: 'none',
    });
    expect(await guest.keys()).toEqual(previewed);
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
  const caption = `<b>"별" & 'x'</b> {{ 1 + 1 }} *a* $b$`;
  await figure.unfold('Caption');
  await page.getByLabel('Caption').fill(caption);
  const snippet = await figure.snippet.inputValue();
  expect(snippet).not.toMatch(/[{*$]/);
  await article(snippet);
  expect(await (await figureIn(page)).answer()).toBe('"""\n"<"\n"""\n');
  await expect(page.getByText(caption, { exact: true })).toBeVisible();
});

test('from a host with no CORS header the fallback shows, and keeps a hidden answer hidden', async ({
  open,
  page,
  article,
}) => {
  const { origin, close } = await listen(sirv(SITE_FOLDER));
  const figure = await share(open, 'lab=squares&grid=4x4', 'Script');
  await page.getByLabel('Address of the site').fill(origin);
  await page.getByLabel('Published there').selectOption('whole');
  await expect(figure.dialog).toContainText('Access-Control-Allow-Origin: *');
  await expect(figure.snippet).toHaveValue(/28 squares/);
  await figure.unfold('What it shows');
  await figure.tick('Answer').uncheck();
  await figure.unfold('Caption');
  await figure.tick('Show a picture there too').check();
  await page.getByLabel('Its address').fill(`${origin}/preview.png`);
  await article(await figure.snippet.inputValue());
  await expect(page.locator('lattice-lab')).toHaveText('A grid of 4 × 4 cells. Open the figure');
  await expect(page.locator('img')).toHaveJSProperty('naturalWidth', 1200);
  await page.getByRole('link').click();
  await expect((await figureIn(page)).element.locator('.reveal')).toBeVisible();
  close();
});

test('for a typed address that holds offline.html alone, the iframe works and no script is offered', async ({
  open,
  page,
  article,
}) => {
  const file = readFileSync(join(SITE_FOLDER, 'offline.html'));
  const { origin, close } = await listen(({ url }, response) =>
    url === '/lab/' ? response.setHeader('Content-Type', 'text/html').end(file) : response.writeHead(404).end(),
  );
  const figure = await share(open, 'lab=squares&grid=3x3', 'Script');
  await page.getByLabel('Address of the site').fill(`${origin}/lab`);
  await expect(figure.dialog.getByRole('alert')).toContainText('no script');
  await figure.button('iframe').click();
  await page.getByLabel('Controls').selectOption('parts');
  await article(await figure.snippet.inputValue());
  const guest = await figureIn(page.frameLocator('iframe'));
  expect([await guest.answer(), (await guest.keys()).parts]).toEqual(['12\n', 'picture,steps']);
  await expect(page.locator('figcaption')).toHaveText('A grid of 3 × 3 cells. Open the figure');
  close();
});

test("the author's choices outlast a stray release, closing and a reload, and stay with their lab", async ({
  open,
  page,
}) => {
  await open('#lab=lines');
  const figure = await share(open, 'lab=squares', 'Link');
  const hidden = /show=grid,squares,box,labels,coordinates,chart&/;
  await figure.unfold('What it shows');
  await figure.tick('Answer').uncheck();
  const { x, y } = await figure.snippet.boundingBox();
  await drag(page, [x + 20, y + 10], [2, 2]);
  await expect(figure.snippet).toHaveValue(hidden);
  await page.mouse.click(2, 2);
  await expect(figure.dialog).toHaveCount(0);
  await page.reload();
  await figure.button('Share').click();
  await expect(figure.tick('Answer')).not.toBeChecked();
  await expect(figure.snippet).toHaveValue(hidden);
  await page.evaluate(() => history.go(-2));
  await expect(page).toHaveURL(/lab=lines/);
  await figure.button('Share').click();
  await expect(figure.snippet).toHaveValue(/lab=lines&lines=[^&]*&end=1$/);
});

test('on Debug, Share says that the code is left out, and includes it when asked', async ({ open, page, browser }) => {
  const figure = await open('#lab=squares&mode=debug');
  await page.locator('.cm-content').first().fill('console.log("mine");');
  await figure.button('Share').click();
  await expect(page.locator('dialog')).toContainText('without your code');
  await expect(page.locator('#snippet')).not.toHaveValue(/code=/);
  await page.getByLabel('Include my code').check();
  const reader = await browser.newPage();
  await reader.goto(await page.locator('#snippet').inputValue());
  await expect(reader.locator('.cm-content').first()).toHaveText('console.log("mine");');
  await reader.close();
});

test('Share opens without an earlier notice, and offers no exercise that is too large', async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  const figure = await open('#lab=lines&lines=y=0;x=0;x=500');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await figure.button('Copy').click();
  await expect(page.locator('.notice')).toHaveText('Copied');
  await figure.button('Share').click();
  await expect(page.locator('.foot [role=status]')).toHaveText('');
  await page.locator('summary', { hasText: 'Exercise' }).click();
  await page.getByLabel('Ask the reader').check();
  await expect(page.locator('dialog').getByRole('alert').last()).toContainText('too large');
  await expect(page.locator('#snippet')).toHaveCount(0);
});

test('Share shows no answer that the figure withholds, and offers a checked try', async ({ open, page }) => {
  const figure = await share(open, 'grid=4x4&task=answer', 'Link');
  await expect(figure.tick('Ask the reader for the answer')).toBeDisabled();
  await expect(figure.dialog).toContainText('until it is solved');
  await expect(figure.dialog.locator('lattice-lab')).toHaveAttribute('inert');
  await expect(figure.tick('Include my answer')).toHaveCount(0);
  await figure.button('Picture').click();
  await expect(figure.snippet).toHaveValue(/task=answer/);
  await figure.button('Mark the figure').click();
  expect(await (await figure.inner()).answer()).toBeNull();
  await page.keyboard.press('Escape');
  await page.locator('.exercise input').fill('5');
  await page.keyboard.press('Enter');
  await figure.button('Share').click();
  await figure.button('Link').click();
  await expect(figure.dialog).toContainText('without your answer');
  await expect(figure.snippet).not.toHaveValue(/try=/);
  await figure.tick('Include my answer').check();
  expect(await figure.snippet.inputValue()).toContain(`try=${(await figure.keys()).try}`);
});

test('a caption, a poster and a class list stay with their input', async ({ open, page }) => {
  const figure = await share(open, 'side=27', 'Script');
  const reopen = async (link, kind) => {
    await page.keyboard.press('Escape');
    await figure.setLink(link);
    await figure.button('Share').click();
    await figure.button(kind).click();
  };
  await figure.unfold('Caption');
  await page.getByLabel('Caption').fill('The strip');
  await figure.tick('Show a picture there too').check();
  await page.getByLabel('Controls').selectOption('none');
  await reopen('side=9', 'Script');
  await expect(figure.snippet).toHaveValue(/side="9" controls="none"/);
  await expect(figure.snippet).not.toHaveValue(/The strip|<img/);
  await reopen('side=3^3', 'Script');
  await expect(figure.snippet).toHaveValue(/<img.*The strip/s);
  await figure.button('Link').click();
  await figure.unfold('Exercise');
  await figure.tick('Ask the reader for the answer').check();
  await figure.tick('A different input for each student').check();
  await expect(figure.snippet).toHaveValue(/seed=30/);
  await reopen('side=9', 'Link');
  await expect(figure.snippet).toHaveValue(/^[^\n]*side=9&end=1$/);
});

test("a snippet's height and a picture's size follow the crop", async ({ open, page }) => {
  const figure = await share(open, 'side=27&clip=0,0,27,9', 'Script');
  await page.getByLabel('Controls').selectOption('none');
  const [, pixels] = /inherit style="height:(\d+)px/.exec(await figure.snippet.inputValue());
  expect(Number(pixels)).toBeLessThan(697 / 2);
  expect(Number(pixels)).toBeGreaterThan(697 / 3);
  await figure.button('Picture').click();
  const [width, height] = await sizeOf(page, await downloaded(page, figure.button('PNG')), 'image/png');
  expect(width / height).toBeGreaterThan(2);
  expect(width / height).toBeLessThan(3);
});

test('a change to the preview is offered as a link for the prose', async ({ open, page, article }) => {
  const figure = await share(open, 'side=27&chapters=recursion&step=recursion.1', 'Script');
  const link = page.locator('#prose');
  const inner = await figure.inner();
  await expect(link).toHaveCount(0);
  await inner.button('Next').click();
  await expect(link).toHaveValue(/^<a href="#step=recursion.2" data-lattice-lab="carpet-\w+">/);
  await page.getByLabel('The figure’s id').fill('my "calls"');
  await article(`<p>${await link.inputValue()}</p>${await figure.snippet.inputValue()}`);
  const guest = await figureIn(page);
  expect((await guest.keys()).step).toBe('recursion.1');
  await page.getByRole('link', { name: 'your words' }).click();
  await expect.poll(async () => (await guest.keys()).step).toBe('recursion.2');
});

test('a bad link is not offered', async ({ open, page }) => {
  for (const link of ['lab=carpet&side=10', 'lab=carpet&side=9&cell=50,50', 'garbage']) {
    await (await open(`#${link}`)).button('Share').click();
    await expect(page.locator('.notice')).toContainText('no figure to share');
    await expect(page.locator('dialog')).toHaveCount(0);
  }
});

test('chapters and parts are chosen by name, and the preview is shared only when asked', async ({ open, page }) => {
  const figure = await share(open, 'lab=lines&step=setup.1', 'Script');
  await page.getByLabel('Controls').selectOption('parts');
  await figure.unfold('What it shows');
  const chapters = figure.dialog.getByRole('group', { name: 'Chapters' }).getByRole('checkbox');
  for (const index of [0, 1, 3, 4, 5]) await chapters.nth(index).uncheck();
  await chapters.nth(2).click();
  const inner = await figure.inner();
  expect(await inner.keys()).toMatchObject({ parts: 'picture,steps', chapters: 'pairs', step: 'pairs.1' });
  await inner.button('Next').click();
  await expect(figure.snippet).toHaveValue(/step="pairs.1"/);
  await figure.button('Share it as it is now').click();
  await expect(figure.snippet).toHaveValue(/step="pairs.2"/);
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
  await expect(figure.snippet).toHaveValue(/\(carpet\.gif\)/);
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

test('a long export shows progress, goes on beside another, and can be cancelled', async ({ open, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  const figure = await share(open, 'lab=squares&grid=4x4&step=upright.1', 'Picture');
  await figure.button('GIF').click();
  await expect(page.locator('dialog progress')).toBeVisible();
  await downloaded(page, figure.button('SVG'));
  await expect(page.locator('.saving')).toContainText('GIF');
  await figure.button('Cancel').click();
  await expect(page.locator('dialog progress')).toHaveCount(0);
  expect(downloads).toEqual(['squares.svg']);
});

for (const first of ['Share', 'Debug']) {
  test(`Share and Debug keep their layouts when ${first} is opened first`, async ({ open, page }) => {
    const figure = await open(first === 'Debug' ? '#lab=lines&mode=debug' : '#lab=lines');
    const [preview, editor] = [page.locator('dialog .preview'), page.locator('.work .editor')];
    if (first === 'Debug') await expect(editor).toBeVisible();
    await figure.button('Share').click();
    await expect(preview).toBeVisible();
    await page.keyboard.press('Escape');
    await page.locator('.screens').getByRole('button', { name: 'Debug' }).click();
    expect((await editor.boundingBox()).height).toBeGreaterThan(
      (await page.locator('.work').boundingBox()).height * 0.7,
    );
    await figure.button('Share').click();
    const [picture, tabs] = [await preview.boundingBox(), await page.locator('dialog .kinds').boundingBox()];
    expect(picture.x + picture.width).toBeLessThanOrEqual(tabs.x);
  });
}
