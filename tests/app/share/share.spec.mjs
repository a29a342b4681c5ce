// The share panel: every snippet is pasted into a page on another origin, and every file is opened.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import {
  clipboard,
  downloaded,
  drag,
  expect,
  figureIn,
  listen,
  PHONE,
  SITE_FOLDER,
  test,
} from '../../support/browser.mjs';

const LINK = 'lab=lines&lines=y=(x%2B1)/2;x=3;y=1&point=3,2&view=-4,-4,8,6&step=flip.1';

async function share(open, link, kind) {
  const page = (await open(`#${link}`)).element.page();
  const figure = await figureIn(page, 'main > lattice-lab');
  const dialog = page.locator('dialog');
  await figure.button('Share').click();
  const choose = async (way) => {
    const embeds = way === 'iframe' || way === 'Script';
    await dialog.getByRole('button', { name: embeds ? 'Embed' : way, exact: true }).click();
    if (embeds) await dialog.getByLabel('Kind of code').selectOption({ label: way });
  };
  await choose(kind);
  return {
    ...figure,
    choose,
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
  await figure.unfold('Markdown');
  await expect(page.locator('dialog')).toContainText('Other people cannot open this address');
  await page.getByLabel('Address of the site').fill('example.org/my(lab)');
  await expect(page.locator('.warning')).toHaveCount(0);
  await figure.button('Copy the Markdown').click();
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
  await figure.unfold('If it cannot load');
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
  await expect(figure.dialog.getByRole('alert')).toContainText('The script needs more than offline.html');
  await figure.choose('iframe');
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
  await figure.unfold('Markdown');
  await expect(figure.snippet).toHaveValue(/task=answer/);
  await figure.button('Mark the figure').click();
  expect(await (await figure.inner()).answer()).toBeNull();
  await figure.button('Close').click();
  await expect(figure.dialog).toHaveCount(0);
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
    await figure.choose(kind);
  };
  await figure.unfold('If it cannot load');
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
  const [width, height] = await sizeOf(page, await downloaded(page, figure.button('Download PNG')), 'image/png');
  expect(width / height).toBeGreaterThan(2);
  expect(width / height).toBeLessThan(3);
});

test('a change to the preview is offered as a link for the prose', async ({ open, page, article }) => {
  const figure = await share(open, 'side=27&chapters=recursion&step=recursion.1', 'Script');
  const link = page.locator('#prose');
  const inner = await figure.inner();
  await expect(link).toHaveCount(0);
  await inner.button('Next').click();
  await expect(link).toHaveValue(/^<a href="#reset&amp;step=recursion.2" data-lattice-lab="carpet-\w+">/);
  await page.getByLabel('The figure’s id').fill('my "calls"');
  await article(`<p>${await link.inputValue()}</p>${await figure.snippet.inputValue()}`);
  const guest = await figureIn(page);
  expect((await guest.keys()).step).toBe('recursion.1');
  await page.getByRole('link', { name: 'your words' }).click();
  await expect.poll(async () => (await guest.keys()).step).toBe('recursion.2');
});

test('each prose link from Share shows what its preview did, whichever was pressed before', async ({
  open,
  page,
  article,
}) => {
  const figure = await share(open, 'lab=lines&point=0,4', 'Script');
  const inner = await figure.inner();
  const actions = [
    () => inner.element.locator('.start').click(),
    () => inner.button('Zoom in').click(),
    () => inner.input.fill('y=x\nx=2'),
    () => inner.button('Next').click(),
  ];
  const previews = [];
  for (const act of actions) {
    await act();
    previews.push({ keys: await inner.keys(), link: await page.locator('#prose').inputValue() });
    await inner.element.locator('.reset').click();
  }
  await article(`<p>${previews.map(({ link }) => link).join(' ')}</p>${await figure.snippet.inputValue()}`);
  const guest = await figureIn(page);
  for (const index of [0, 3, 1, 0, 2, 1, 2, 3]) {
    await page.getByRole('link', { name: 'your words' }).nth(index).click();
    await expect.poll(guest.keys).toEqual(previews[index].keys);
  }
});

test('choices follow a figure through edits and a reload, and all start afresh for another', async ({ open, page }) => {
  const figure = await share(open, 'grid=5x5', 'Script');
  const reopen = async (change) => {
    await page.keyboard.press('Escape');
    await expect(figure.dialog).toHaveCount(0);
    await change();
    await figure.button('Share').click();
    await figure.choose('Script');
  };
  const type = (text) => () => figure.input.fill(text);
  await page.getByLabel('Caption').fill('Mine');
  await figure.unfold('What it shows');
  await figure.tick('Answer').uncheck();
  await (await figure.inner()).button('Zoom in').click();
  await page.getByLabel('The figure’s id').fill('kept');
  await reopen(async () => {
    for (const step of [
      type('5 x'),
      type('6 7'),
      () => expect(page).toHaveURL(/6x7/),
      () => page.reload(),
      type('6 8'),
    ])
      await step();
  });
  await expect(figure.snippet).toHaveValue(/id="kept".*grid="6x8".*show=.*Mine/s);
  await reopen(() => figure.setLink('grid=2x2'));
  await expect(figure.snippet).not.toHaveValue(/kept|show=|Mine/);
  await page.getByLabel('Caption').fill('Other');
  await figure.button('Clear the choices for this figure').click();
  await expect(figure.snippet).not.toHaveValue(/Other/);
});

test('an exercise asks about the cropped part, or Share says why it does not', async ({ open, page }) => {
  const figure = await share(open, 'side=27&clip=30,12,18,9', 'Link');
  const ask = async (link) => {
    await page.keyboard.press('Escape');
    await figure.setLink(link);
    await figure.button('Share').click();
    await figure.unfold('Exercise');
    await figure.tick('Ask the reader for the answer').check();
  };
  await ask('side=27&clip=30,12,18,9');
  await expect(figure.snippet).toHaveValue(/window=9,11,18,26&/);
  await expect(figure.dialog).not.toContainText('crop');
  await ask('side=81&clip=0,0,27,27');
  await expect(figure.dialog).toContainText('The cropped part is too large');
  await ask('lab=lines&clip=0,0,3,3');
  await expect(figure.dialog).toContainText('does not use the crop');
});

test('a path on a disk is refused as the address of the site', async ({ open, page }) => {
  const figure = await share(open, 'side=3', 'Link');
  const address = page.getByLabel('Address of the site');
  for (const path of [
    'C:\\lab\\offline.html',
    'C:/lab',
    '/home/me/lab',
    '~/lab',
    '../lab',
    'offline.html',
    'me@example.org',
  ]) {
    await address.fill(path);
    await expect(figure.button('Copy the link'), path).toBeDisabled();
    await expect(figure.dialog.getByRole('alert')).toContainText('not a web address');
  }
  await address.fill('example.org:8080/lab/offline.html');
  await expect(figure.snippet).toHaveValue(/^https:..example.org:8080.lab.offline.html#/);
  const file = await figure.dialog.getByRole('link', { name: 'offline.html' }).getAttribute('href');
  expect((await page.request.head(file)).status()).toBe(200);
});

test('an iframe far down a page prints its figure', async ({ open, page, article }) => {
  const figure = await share(open, 'side=27', 'iframe');
  await article(`<div style="height:9000px"></div>${await figure.snippet.inputValue()}`);
  await figureIn(page.frameLocator('iframe'));
  const widths = [...(await page.pdf()).toString('latin1').matchAll(/\/Subtype \/Image\s*\/Width (\d+)/g)];
  expect(Math.max(...widths.map(([, width]) => Number(width)))).toBeGreaterThan(300);
});

test.describe('a figure as a web page', () => {
  const MARKED = `side=9&marks=${encodeURIComponent('box 3,3,6,6 red "</script>빈칸 $& {{link}}"')}`;
  const CAPTION = `</title><b>"별" & 'x'</b> $& {{wasm}}`;

  test('is what the command writes, and works from disk and in a frame with no request', async ({
    open,
    page,
    article,
  }, info) => {
    const figure = await share(open, MARKED, 'Web page');
    await page.getByLabel('Caption').fill(CAPTION);
    const keys = await (await figure.inner()).keys();
    const file = await downloaded(page, figure.button('Download as a web page'));
    const path = info.outputPath('figure.html');
    execFileSync(process.execPath, [
      join(SITE_FOLDER, '../cli.js'),
      'render',
      MARKED,
      '-o',
      path,
      '--caption',
      CAPTION,
    ]);
    expect(file.equals(readFileSync(path))).toBe(true);
    expect(file.length).toBeLessThan(700_000);

    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(String(pathToFileURL(path)));
    const saved = await figureIn(page);
    expect(await saved.keys()).toEqual(keys);
    await expect(page).toHaveTitle(CAPTION);
    await expect(page.getByText(CAPTION, { exact: true })).toBeVisible();
    await saved.setLink('side=9&step=fill.3&parts=picture,steps,code');
    await expect(page.locator('.listing')).toContainText('fill');
    await expect(page.locator('.error:not(:empty)')).toHaveCount(0);
    expect(requests).toEqual([String(pathToFileURL(path))]);

    const host = await listen((_, response) => response.setHeader('Content-Type', 'text/html').end(file));
    await article(
      `<iframe sandbox="allow-scripts" src="${host.origin}/figure.html" width="700" height="500"></iframe>`,
    );
    const framed = await figureIn(page.frameLocator('iframe'));
    await framed.input.fill('3');
    expect(await framed.answer()).toBe('***\n* *\n***\n');
    host.close();
  });

  test('comes from offline.html too, and its exercise sends an answer to its own address', async ({
    page,
    context,
  }) => {
    await page.goto(`${pathToFileURL(join(SITE_FOLDER, 'offline.html'))}#grid=3x3&task=answer`);
    const figure = await figureIn(page, 'main > lattice-lab');
    for (const name of ['Share', 'Web page']) await figure.button(name).click();
    const file = await downloaded(page, figure.button('Download as a web page'));
    const host = await listen((_, response) => response.setHeader('Content-Type', 'text/html').end(file));
    await page.goto(`${host.origin}/quiz.html`);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByLabel('Your count').fill('12');
    for (const name of ['Check', 'Copy a link to this answer']) await figure.button(name).click();
    await page.goto(await clipboard(page));
    await expect(page.getByLabel('Your count')).toHaveValue('12');
    await expect(page.locator('.grade')).toContainText('Correct');
    host.close();
  });

  test('is offered by a script with no site beside it, which can make no link', async ({ page, article }) => {
    await page.route('**/embed.html', (route) =>
      route.fulfill({ status: 404, headers: { 'Access-Control-Allow-Origin': '*' } }),
    );
    await article('SCRIPT<lattice-lab id="own" side="9" controls="full" style="height:700px"></lattice-lab>');
    const figure = await figureIn(page, '#own');
    await figure.button('Share').click();
    await expect(page.locator('dialog').getByRole('alert')).toContainText('no Lattice Lab site');
    await expect(page.locator('dialog a')).toHaveCount(0);
    await figure.button('Web page').click();
    expect(String(await downloaded(page, figure.button('Download as a web page')))).toContain(
      'link="lab=carpet&amp;side=9"',
    );
  });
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
  expect(await sizeOf(page, await downloaded(page, figure.button('Download PNG')), 'image/png')).toEqual([1600, 1200]);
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
  await figure.unfold('Markdown');
  await expect(figure.snippet).toHaveValue(/\(carpet\.gif\)/);
});

test('a GIF keeps the pale colour of the box around the stars', async ({ open, page }) => {
  const figure = await share(open, 'lab=lines', 'Picture');
  await page.getByLabel('Size').selectOption('800x600');
  /** The colour of one pixel inside the box and clear of the lines, in a file's last frame. */
  const colourIn = async (name, type) =>
    page.evaluate(
      async ([bytes, format]) => {
        const decoder = new ImageDecoder({ type: format, data: Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)) });
        await decoder.tracks.ready;
        await decoder.completed;
        const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
        const context = new OffscreenCanvas(800, 600).getContext('2d');
        context.drawImage(image, 0, 0);
        return [...context.getImageData(225, 150, 1, 1).data];
      },
      [(await downloaded(page, figure.button(name))).toString('base64'), type],
    );
  const [png, gif] = [await colourIn('Download PNG', 'image/png'), await colourIn('GIF', 'image/gif')];
  expect(png[0] - png[2]).toBeGreaterThan(10);
  for (const channel of [0, 1, 2]) expect(Math.abs(gif[channel] - png[channel])).toBeLessThanOrEqual(1);
});

for (const link of ['lab=carpet&side=243&cell=40,100', 'lab=lines', 'lab=squares&grid=9x7']) {
  test(`the SVG of ${link} looks like its PNG`, async ({ open, page }) => {
    const figure = await share(open, link, 'Picture');
    const png = await downloaded(page, figure.button('Download PNG'));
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

test('a caption stands under a picture as the text that was typed', async ({ open, page }) => {
  const figure = await share(open, 'lab=carpet&side=3', 'Picture');
  await page.getByLabel('Caption').fill('a *b* `c` <d>');
  expect(String(await downloaded(page, figure.button('SVG')))).toContain('>a *b* `c` &#60;d&#62;</text>');
  const [, height] = await sizeOf(page, await downloaded(page, figure.button('Download PNG')), 'image/png');
  expect(height).toBeGreaterThan(1200);
});

test('a saved picture is put away when another way of sharing is chosen', async ({ open, page }) => {
  const figure = await share(open, 'lab=carpet&side=3', 'Picture');
  await downloaded(page, figure.button('SVG'));
  await expect(figure.button('Put the picture away')).toBeVisible();
  await figure.choose('Link');
  await expect(figure.button('Put the picture away')).toBeHidden();
});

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

test('a question in Learn keeps its choices in a row after Share has been open', async ({ open, page }) => {
  const figure = await share(open, 'lab=carpet&side=9&step=tiling.2', 'Link');
  await page.keyboard.press('Escape');
  await figure.button('Next').click();
  const [yes, no] = [await figure.button('Yes').boundingBox(), await figure.button('No').boundingBox()];
  expect(no.y).toBe(yes.y);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the preview shows whole equations, several at a time', async ({ open }) => {
    const { input } = await (await share(open, 'lab=lines', 'Web page')).inner();
    expect(await input.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
    expect((await input.boundingBox()).height).toBeGreaterThan(3 * 26);
  });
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
