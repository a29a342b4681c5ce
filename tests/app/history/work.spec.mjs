// The reader's work survives lab switches, reloads and Back.
import { readFileSync } from 'node:fs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, figureIn, goBack, paste, test, textIn } from '../../support/browser.mjs';
import { crashing, newTab, workIn } from '../../support/history.mjs';

const pressed = (page, group) => page.locator(`.header .${group} [aria-pressed=true]`);

async function reload(page) {
  await page.reload();
  await figureIn(page);
}

test('each lab’s input and view, a pasted output and the reader’s settings come back in a new tab', async ({
  open,
  page,
  context,
  site,
}) => {
  const figure = await open('#lab=lines&lines=x=0');
  await figure.input.fill('x=1  # wall\ny=2');
  await figure.openMore();
  await figure.button('Zoom in').click();
  const { view } = await figure.keys();
  await figure.button('Squares').click();
  await figure.input.fill('3 3');
  await figure.button('Learn').click();
  await figure.button('C++').click();
  await figure.button('Debug').click();
  await page.locator('.work .cm-content').fill('13');
  await figure.button('Switch between light and dark').click();
  await figure.button('한국어').click();
  await page.goto('about:blank');

  const tab = await context.newPage();
  await tab.goto(site);
  const again = await figureIn(tab);
  expect(await again.link()).toBe('lab=squares&grid=3x3&mode=debug');
  await expect(tab.locator('.app')).toHaveClass(/dark/);
  expect(await tab.locator('.work .cm-content').evaluate(textIn)).toBe('13');
  await again.button('살펴보기').click();
  await again.button('교점').click();
  await expect.poll(again.text).toBe('x=1  # wall\ny=2');
  expect((await again.keys()).view).toBe(view);
  await again.button('단계별 풀이').click();
  await expect(again.button('C++')).toHaveAttribute('aria-pressed', 'true');
});

test('a link wins over what is saved, and does not replace it until it is edited', async ({ open, page }) => {
  const figure = await open('#lab=squares');
  await figure.input.fill('7 7');
  await figure.button('한국어').click();
  for (const [link, grid] of [
    ['#lab=squares&grid=2x2&lang=en', '2x2'],
    ['#lab=squares&lang=en', '4x4'],
  ]) {
    await page.goto('about:blank');
    await open(link);
    await figure.openMore();
    await figure.button('Zoom in').click();
    expect((await figure.keys()).grid).toBe(grid);
    await reload(page);
  }
  await page.goto('about:blank');
  await open();
  await expect.poll(figure.text).toBe('7 7');
});

test('neither Back through older figures nor a tab that shows one replaces the saved input', async ({
  open,
  page,
  site,
}) => {
  const figure = await open();
  await figure.button('Squares').click();
  await figure.input.fill('7 7');
  for (const lab of ['Squares', 'Carpet']) {
    await goBack(page);
    await expect(pressed(page, 'labs')).toHaveText(lab);
  }
  await figure.button('Squares').click();
  await expect.poll(figure.text).toBe('7 7');

  const tab = await newTab(page, site);
  await tab.input.fill('8 8');
  await tab.page.goto('about:blank');
  await figure.button('Learn').click();
  await reload(page);
  expect(await (await newTab(page, site)).link()).toBe('lab=squares&grid=8x8');
});

test('Back out of Share keeps what was typed since it was last open', async ({ open, page }) => {
  const figure = await open('#lab=squares');
  await figure.input.fill('7 7');
  await figure.button('Share').click();
  await figure.button('Close').click();
  await figure.input.fill('8 8');
  await figure.button('Share').click();
  await expect(page.locator('dialog')).toBeVisible();
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(0);
  expect(await figure.text()).toBe('8 8');
});

test('Back goes from marking to Share, and then out of Share, and the marks stay', async ({ open, page }) => {
  await open('#lab=carpet');
  const figure = await workIn(page);
  await figure.button('Share').click();
  await figure.button('Mark the figure').click();
  await page.getByRole('group', { name: 'Colour', exact: true }).waitFor();
  await page.locator('dialog .canvas-view').click();
  await expect.poll(figure.keys).toHaveProperty('marks');
  const marked = await figure.link();
  await goBack(page);
  await expect(page.getByRole('dialog', { name: 'Share' })).toBeVisible();
  await expect(page).toHaveURL(/marks=/);
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(0);
  expect(await figure.link()).toBe(marked);
});

const { formats, opens } = JSON.parse(readFileSync(new URL('../../saved-work.json', import.meta.url), 'utf8'));

for (const [format, storage] of Object.entries(formats))
  test(`work saved in format ${format} opens whole, and again after a reload`, async ({ open, page }) => {
    await open('embed.html');
    await page.evaluate((items) => Object.assign(localStorage, items), storage);
    await open();
    await reload(page);
    const figure = await workIn(page);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('lattice-lab:1:');
    expect([await figure.link(), await figure.text()]).toEqual([opens.link, opens.input]);
    await expect(page.locator('.app')).toHaveClass(/dark/);
    await figure.restore(/^\s*-y/);
    expect(await figure.keys()).toMatchObject(opens.earlier);
    await figure.button('홀수 정사각형').click();
    expect([await figure.link(), await figure.answer()]).toEqual([opens.squares, '18\n']);
    await figure.button('별 찍기').click();
    expect(await figure.link()).toBe(opens.carpet);
    await figure.button('내 코드 확인').click();
    await expect(page.locator('.work .cm-content')).toContainText(opens.carpetWork);
    await figure.restore('Python');
    await expect.poll(figure.shown).toBe(opens.carpetCode);
    await figure.button('공유').click();
    await figure.button('퍼가기').click();
    await page.getByLabel('코드 종류').selectOption({ label: '스크립트' });
    for (const piece of opens.carpetSnippet)
      await expect.poll(() => page.locator('dialog textarea').inputValue()).toContain(piece);
  });

test('Back goes by figures and screens: not to half a row or another language, and not off the site', async ({
  open,
  page,
}) => {
  const figure = await open('#lab=lines&lines=x=0&lang=en');
  await figure.input.press('ControlOrMeta+End');
  for (const piece of ['\ny=2', 'x', '+', '1']) {
    await page.keyboard.type(piece);
    await figure.ready();
  }
  await figure.button('Learn').click();
  for (let i = 0; i < 2; i++) await figure.button('Next').click();
  await figure.button('한국어').click();
  await figure.button('공유').click();
  await expect(page.locator('dialog')).toBeVisible();
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(pressed(page, 'screens')).toHaveText('단계별 풀이');
  await figure.button('공유').click();
  await figure.button('닫기').click();
  await goBack(page);
  await expect(pressed(page, 'screens')).toHaveText('살펴보기');
  await expect.poll(figure.text).toBe('x = 0\ny=2x+1');
  await goBack(page);
  await expect.poll(figure.text).toBe('x = 0');
  await expect(pressed(page, 'screens')).toHaveText('살펴보기');
});

test('a slow reload keeps what was typed just before it', async ({ open, page, site }) => {
  const figure = await open('#lab=lines&lines=x=0');
  // The address catches up with the typing while the server is still to answer.
  await page.route(site, (route) => setTimeout(() => route.continue(), 1000));
  await figure.input.press('ControlOrMeta+End');
  await page.keyboard.type(' # wall\ny=25');
  await reload(page);
  await expect.poll(figure.text).toBe('x = 0 # wall\ny=25');
});

test('an input too long for the address survives a reload', async ({ open, page }) => {
  const figure = await open('#lab=squares');
  await figure.input.selectText();
  await paste(page, figure.input, `${'2 2\n'.repeat(49_999)}4 4\n0 0\n`);
  await expect(page.getByText('too long for the address bar')).toBeVisible();
  await reload(page);
  expect((await figure.answer()) === `${'4\n'.repeat(49_999)}28\n`).toBe(true);
});

test('where storage is denied the site works, keeps the work through a reload, and says what it cannot keep', async ({
  open,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
  });
  const figure = await open('#lab=squares');
  await figure.input.fill('3 3');
  await expect(page.locator('.notice')).toContainText('would not save');
  const work = await workIn(page);
  await work.input.fill('5 5');
  await work.restore('3 3');
  for (const lab of ['Carpet', 'Squares']) await figure.button(lab).click();
  await expect(page).toHaveURL(/grid=3x3/);
  await reload(page);
  expect(await figure.answer()).toBe('12\n');
});

test('an embed neither reads nor writes the saved work', async ({ open, page }) => {
  const figure = await open('#lab=squares');
  await figure.input.fill('3 3');
  await figure.button('한국어').click();
  await open('embed.html#lab=squares&controls=full');
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await expect.poll(figure.text).toBe('4 4');
  await figure.input.fill('5 5');
  await figure.button('Carpet').click();
  await reload(page);
  expect(await stored()).toBe(before);
});

const LABS = {
  Lines: { text: 'x = 0', row: (n) => `y=${n}x+1` },
  Squares: { text: '4 4', row: (n) => `${n} 3` },
};

for (const seed of [1]) {
  test(`random typing, pasting, undoing, switching, Back and reloading keep what was entered (seed ${seed})`, async ({
    open,
    page,
  }) => {
    const generator = xoroshiro128plus(seed * 7919);
    const choose = (items) => items[uniformInt(generator, 0, items.length - 1)];
    const figure = await open('#lab=lines&lines=x=0');
    // The model: each lab's last edit, how it was left by its tab, and its texts for Undo; and the history's entries.
    const saved = { Lines: LABS.Lines.text, Squares: LABS.Squares.text };
    let [left, texts] = [{}, { Lines: [saved.Lines], Squares: [] }];
    const entries = [{ lab: 'Lines', screen: 'Explore', text: saved.Lines, edited: false }];
    const here = () => entries.at(-1);
    const arrive = () => {
      const { lab, text } = Object.assign(here(), { edited: false });
      left[lab] = undefined;
      if (texts[lab].at(-1) !== text) texts[lab].push(text);
    };
    const edit = (text) => {
      if (!here().edited) entries.push({ ...here(), edited: true });
      here().text = saved[here().lab] = text;
    };
    const append = (text) => {
      edit(here().text + text);
      texts[here().lab].push(here().text);
    };
    const move = async (key, name) => {
      if (here()[key] === name) return;
      await figure.button(name).click();
      left[here().lab] = here().text;
      const next = { ...here(), [key]: name };
      entries.push({ ...next, text: left[next.lab] ?? saved[next.lab] });
      arrive();
    };
    const actions = {
      async type(row) {
        await figure.input.press('ControlOrMeta+End');
        await page.keyboard.type(`\n${row} #`);
        append(`\n${row} #`);
      },
      async paste(row) {
        await figure.input.press('ControlOrMeta+End');
        await paste(page, figure.input, row);
        append(`\n${row}`);
      },
      async undo() {
        if (texts[here().lab].length < 2) return;
        await figure.button('Undo').click();
        texts[here().lab].pop();
        edit(texts[here().lab].at(-1));
      },
      lab: () => move('lab', choose(Object.keys(LABS))),
      screen: () => move('screen', choose(['Explore', 'Learn', 'Debug'])),
      async back() {
        if (entries.length < 2) return;
        await goBack(page);
        entries.pop();
        arrive();
      },
      async reload() {
        await reload(page);
        [left, texts] = [{}, { Lines: [], Squares: [] }];
        arrive();
      },
    };
    const done = [];
    for (let turn = 1; turn <= 30; turn++) {
      const editing = here().screen === 'Explore' ? ['type', 'type', 'paste', 'paste', 'undo', 'undo'] : ['screen'];
      const name = choose([...editing, 'lab', 'screen', 'back', 'reload']);
      await actions[name](LABS[here().lab].row(turn));
      done.push(name);
      await expect(pressed(page, 'labs'), String(done)).toHaveText(here().lab);
      await expect(pressed(page, 'screens'), String(done)).toHaveText(here().screen);
      if (here().screen === 'Explore') await expect.poll(figure.text, { message: String(done) }).toBe(here().text);
    }
  });
}

for (const seed of [1, 2]) {
  test(`in two tabs, with links, examples, marks and verdicts, all that was entered is in History (seed ${seed})`, async ({
    open,
    page,
    site,
  }) => {
    test.slow();
    const generator = xoroshiro128plus(seed * 104_729);
    const choose = (items) => items[uniformInt(generator, 0, items.length - 1)];
    await open('#lab=lines');
    const tabs = [await workIn(page), await newTab(page, `${site}#lab=lines`)];
    // The model is the rule. Typing here only adds to a text, so an entry that starts with the text holds it.
    const entered = [];
    const inScreen = (tab, screen) => tab.button(screen).click();
    const keepInput = async (tab) => entered.push({ text: await tab.text() });
    const actions = {
      async type(tab, turn) {
        await inScreen(tab, 'Explore');
        await tab.input.press('ControlOrMeta+End');
        await tab.page.keyboard.type(`\nx=${100 + turn}`);
        await keepInput(tab);
      },
      async typeOver(tab, turn) {
        await inScreen(tab, 'Explore');
        await tab.input.press('ControlOrMeta+a');
        await tab.page.keyboard.type(`x=${turn}\ny=${turn}`);
        await keepInput(tab);
      },
      async example(tab) {
        await inScreen(tab, 'Explore');
        await tab.example();
      },
      async mark(tab, turn) {
        await actions.typeOver(tab, turn);
        entered.push({ text: await tab.text(), marks: await tab.mark() });
      },
      async program(tab, turn) {
        await inScreen(tab, 'Debug');
        await tab.put(crashing(`rows${turn}`));
        entered.push({ text: await tab.shown() });
      },
      async comment(tab, turn) {
        await inScreen(tab, 'Debug');
        await tab.editor.press('ControlOrMeta+End');
        await tab.page.keyboard.type(`//${turn}`);
        entered.push({ text: await tab.shown() });
      },
      async verdict(tab, turn) {
        await actions.program(tab, turn);
        await tab.findCounterexample();
      },
      link: (tab, turn) => tab.page.goto(`${site}#lab=lines&lines=x=0;y=${-turn}`),
      async back(tab, turn) {
        await actions.link(tab, turn);
        await goBack(tab.page);
      },
      reload: (tab) => reload(tab.page),
    };
    // Each action comes once in a random order, and as many more are chosen freely.
    const names = Object.keys(actions);
    const done = names.map(() => choose(names.filter((name) => !['mark', 'verdict'].includes(name))));
    for (const name of names) done.splice(uniformInt(generator, 0, done.length), 0, name);
    for (const [index, name] of done.entries()) {
      const tab = choose(tabs);
      await tab.page.bringToFront();
      await actions[name](tab, index + 1);
      await tab.ready();
    }
    for (const tab of tabs) await tab.page.goto('about:blank');

    await open('#lab=lines');
    const [reader] = tabs;
    const kept = [];
    // Restoring an entry brings it to the top, so restoring the last one each time goes through them all.
    for (let left = (await reader.listed()).length; left > 0; left--) {
      await inScreen(reader, 'Explore');
      await reader.openHistory();
      await reader.rows.last().click();
      const { mode, marks } = await reader.keys();
      kept.push({ text: await (mode === 'debug' ? reader.shown() : reader.text()), marks });
    }
    const isKept = ({ text, marks }) => kept.some((it) => it.text.startsWith(text) && (!marks || it.marks === marks));
    expect(
      entered.filter((work) => !isKept(work)),
      String(done),
    ).toEqual([]);
  });
}
