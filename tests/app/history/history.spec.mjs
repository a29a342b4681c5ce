// Nothing that the reader entered is overwritten until it is in History.
import { deflateRawSync } from 'node:zlib';
import { expect, goBack, test } from '../../support/browser.mjs';
import { crashing, newTab, workIn } from '../../support/history.mjs';

const LINES = 'x=1  # wall\ny=2';
const OWN = crashing('mine');
const FRIENDS = `#lab=lines&mode=debug&code=javascript.${deflateRawSync(crashing('theirs')).toString('base64url')}`;

const start = async (open, page, address) => {
  await open(address);
  return workIn(page);
};

test('typed lines outlast an example and a new tab, and the example makes no entry', async ({ open, page, site }) => {
  const work = await start(open, page, '#lab=lines');
  await work.input.press('ControlOrMeta+a');
  await page.keyboard.type(LINES);
  await work.example();
  const tab = await newTab(page, site);
  expect(await tab.listed()).toEqual(['x=1  # wall']);
  await tab.openHistory();
  await expect(tab.rows.locator('time')).toHaveText('just now');
  await tab.rows.click();
  await expect.poll(tab.text).toBe(LINES);
});

test('an input outlasts edits of two links, and an untouched link makes no entry', async ({ open, page }) => {
  const work = await start(open, page, '#lab=squares');
  await work.input.fill('7 7');
  for (const side of [2, 3, 5]) {
    await open(`#lab=squares&grid=${side}x${side}`);
    await expect.poll(work.text).toBe(`${side} ${side}`);
    await work.input.press('End');
    if (side < 5) await page.keyboard.type('1');
  }
  expect(await work.listed()).toEqual(['3 31', '2 21', '7 7']);
  await work.restore('7 7');
  await expect.poll(work.text).toBe('7 7');
  await goBack(page);
  await expect.poll(work.text).toBe('5 5');
});

test('the reader’s program outlasts running a friend’s, clearing it, and a reload', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines&mode=debug');
  await work.put(OWN);
  for (const act of [work.findCounterexample, () => work.button('Clear the editor').click()]) {
    await open(FRIENDS);
    await expect.poll(work.shown).toContain('theirs');
    await act();
    await page.reload();
    expect(await work.listed()).toEqual(['function solution(line) {']);
    await work.restore('mine');
    await expect.poll(work.shown).toBe(OWN);
    await expect(page.locator('.work select')).toHaveValue('javascript');
  }
});

test('versions of one program are listed by the line where they differ', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines&mode=debug');
  const version = (sign, last) =>
    `function solution(line) {\n  for (let row = 0, column = 0; row ${sign} 9; row++);\n  return ${last};\n}`;
  for (const program of [version('<', 1), version('<', 2), version('>', 2)]) await work.put(program);
  expect(await work.listed()).toEqual(['…= 0, column = 0; row > 9; row++);', 'return 2;', 'return 1;']);
  await work.restore('line 3 of 4');
  await expect.poll(work.shown).toBe(version('<', 2));
});

test('a key pressed after a fenced paste does not erase the program', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines&mode=debug');
  await work.put(OWN);
  await work.put(`\`\`\`js\n${crashing('fenced')}\n\`\`\``);
  await expect.poll(work.shown).toContain('fenced');
  await page.keyboard.type(';');
  await expect.poll(async () => (await work.shown()).replace(/[\s;]+$/, '')).toBe(crashing('fenced'));
});

test('Kotlin is named in the menu, and is not kept as one of the five languages', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines&mode=debug');
  const language = page.locator('.work select');
  await work.put(OWN);
  await expect(language).toHaveValue('javascript');
  await work.put('fun main() {\n    val n = readln().toInt()\n    println(n)\n}');
  await expect(language).toHaveValue('Kotlin');
  await work.openHistory();
  await expect(work.rows.first().locator('small')).toHaveText('On screen · Code · 4 lines');
  await page.keyboard.press('Escape');
  await work.button('Clear the editor').click();
  await expect(language).toHaveValue('javascript');
});

test('a program outlasts one that is moved to its lab, and an output outlasts the next', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines&mode=debug');
  await work.put(OWN);
  await work.button('Carpet').click();
  for (const output of ['***\n***\n***', '***\n*.*\n***']) await work.put(output);
  await work.restore('*** ***  ***');
  await expect.poll(work.shown).toBe('***\n***\n***');
  await work.put(crashing('moved'));
  await work.button('Judge').click();
  await work.button('Take it there').click();
  await expect.poll(async () => (await work.keys()).lab).toBe('lines');
  await work.button('Explore').click();
  await work.restore('mine');
  await expect.poll(work.shown).toBe(OWN);
});

test('an input outlasts two counterexamples, which make no entry', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines');
  await work.input.fill(LINES);
  await work.button('Debug').click();
  await work.put(OWN);
  await work.findCounterexample();
  const first = await work.link();
  await work.put(crashing('late').replace('{\n', "{\n  if (line.length < 3) return ['*'];\n"));
  await work.button('Judge').click();
  await expect.poll(work.link, { timeout: 30_000 }).not.toBe(first);
  await page.reload();
  expect(await work.listed()).toEqual(["if (line.length < 3) return ['*'];", 'const mine = null;', 'x=1  # wall']);
  await work.restore('wall');
  await work.button('Explore').click();
  await expect.poll(work.text).toBe(LINES);
});

test('two tabs that edit one program each keep theirs, also after a reload', async ({ open, page, site }) => {
  const work = await start(open, page, '#lab=lines&mode=debug');
  await work.put(OWN);
  const tab = await newTab(page, site);
  await tab.editor.press('ControlOrMeta+End');
  await tab.page.keyboard.type(' // second');
  await tab.page.goto('about:blank');
  await page.reload();
  await expect.poll(work.shown).toBe(OWN);
  await work.editor.press('ControlOrMeta+End');
  await page.keyboard.type(' ');
  await expect.poll(work.shown).toBe(`${OWN} `);
  await work.restore('second');
  await expect.poll(work.shown).toBe(`${OWN} // second`);
});

test('marks and a clip outlast the lab’s bare link', async ({ open, page, site }) => {
  const work = await start(open, page, '#lab=carpet&clip=0,0,18,18');
  const marks = await work.mark();
  const tab = await newTab(page, `${site}#lab=carpet`);
  await tab.canvasView.press('+');
  await tab.restore('with marks');
  expect(await tab.keys()).toMatchObject({ side: '27', marks, clip: '0,0,18,18' });
});

test('an input that is typed over is kept, however like it the next one is', async ({ open, page }) => {
  const work = await start(open, page, '#lab=lines');
  for (const text of ['x=1;y=1', 'x=1;y=2']) {
    await work.input.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }
  expect(await work.listed()).toEqual(['x=1;y=2', 'x=1;y=1']);
});

test('Back closes History and changes nothing', async ({ open, page }) => {
  const work = await start(open, page, '#lab=squares');
  await work.input.fill('7 7');
  await work.openHistory();
  await expect(work.rows).toContainText('On screen');
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(0);
  expect(await work.text()).toBe('7 7');
});

test('in an embed with all its controls, History lasts as long as the element', async ({ article, page }) => {
  await article('SCRIPT<lattice-lab lab="squares" controls="full" style="height:700px"></lattice-lab>');
  const work = await workIn(page);
  await work.input.fill('7 7');
  await work.example();
  await work.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(element);
  });
  expect(await work.listed()).toEqual(['7 7']);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  expect(await work.listed()).toEqual([]);
});

test('a write that a full storage refuses is said, and succeeds once there is room', async ({ open, page, site }) => {
  const work = await start(open, page, '#lab=squares');
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = filler + 'x'.repeat(size);
        filler = localStorage.filler;
      } catch {}
    }
  });
  await work.input.fill('7 7');
  await expect(page.locator('.notice')).toContainText('would not save');
  await work.openHistory();
  await expect(page.locator('.history footer')).toContainText('would not save');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('7 7');
  expect(await (await newTab(page, site)).text()).toBe('7 7');
});
