// A program on the Debug screen, from the paste to the fix. Most are JavaScript, which needs no runtime.
import { pathToFileURL } from 'node:url';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import axe from 'axe-core';
import {
  clipboard,
  downloaded,
  expect,
  figureIn,
  goBack,
  PHONE,
  paste,
  SITE_FOLDER,
  test,
  textIn,
} from '../support/browser.mjs';

const RIGHT = `function solution(line) {
  const stars = new Map();
  for (let i = 0; i < line.length; i++) {
    for (let j = 0; j < i; j++) {
      const [[a, b, e], [c, d, f]] = [line[i], line[j]];
      const det = a * d - b * c;
      if (det === 0) continue;
      const [x, y] = [b * f - e * d, e * c - a * f];
      if (x % det === 0 && y % det === 0) stars.set(x / det + ' ' + y / det, [x / det, y / det]);
    }
  }
  const least = (k, sign) => [...stars.values()].reduce((most, star) => Math.min(most, sign * star[k]), Infinity);
  const [left, right, low, high] = [least(0, 1), -least(0, -1), least(1, 1), -least(1, -1)];
  const board = Array.from({ length: high - low + 1 }, () => Array(right - left + 1).fill('.'));
  for (const [x, y] of stars.values()) board[high - y][x - left] = '*';
  return board.map((row) => row.join(''));
}`;
const UPSIDE_DOWN = RIGHT.replace('board[high - y]', 'board[y - low]');
const CRASHES = 'function solution(line) {\n  const rows = null;\n  return rows.slice(1);\n}';
const ENDLESS = 'function solution(line) {\n  for (;;) {}\n}';
const PYTHON = 'def solution(line):\n    rows = []\n    return [rows[0]]';
const JAVA = 'class Solution {\n  public String[] solution(int[][] line) {\n    return new String[] {"*"};\n  }\n}';
const OWN_INPUT = 'x = 7\ny = 7';

function partsOf(figure, page) {
  const editor = page.locator('.work .cm-content');
  const run = page.locator('.runbar .run');
  const verdict = page.locator('.verdict');
  return {
    ...figure,
    editor,
    run,
    verdict,
    language: page.locator('.work select'),
    marked: page.locator('.cm-line.faulty'),
    shown: () => editor.evaluate(textIn),
    async put(text) {
      await editor.focus();
      await page.keyboard.press('ControlOrMeta+a');
      await paste(page, editor, text);
      await figure.ready();
    },
    async judged(title) {
      await expect(verdict.locator('.headline b')).toHaveText(title, { timeout: 90_000 });
      await expect(page.locator('.runbar progress')).toHaveCount(0, { timeout: 90_000 });
    },
  };
}

const debugging = async (open, page, keys = 'lab=lines') => partsOf(await open(`#${keys}&mode=debug`), page);

test('a wrong program gets its line and a counterexample, and then its fix is accepted', async ({ open, page }) => {
  const screen = await debugging(open, page, 'lab=lines&lines=x=7;y=7');
  await screen.input.fill(OWN_INPUT);
  await screen.put(UPSIDE_DOWN);
  await expect(screen.language).toHaveValue('javascript');
  await page.keyboard.press('ControlOrMeta+Enter');
  await screen.judged('Wrong answer');
  await expect(screen.marked).toContainText('board[y - low]');
  const [fails, passes] = [page.locator('.example.fails'), page.locator('.example.passes')];
  await expect(fails).toHaveAttribute('aria-pressed', 'true');
  const answer = (await screen.answer()).trimEnd().split('\n');
  expect(answer.toReversed()).not.toEqual(answer);

  await screen.button('See it in the walkthrough').first().click();
  await expect(page).toHaveURL(/step=/);
  await goBack(page);
  await screen.judged('Wrong answer');
  await goBack(page);
  await expect.poll(screen.text).toBe(OWN_INPUT);
  await fails.click();
  await passes.click();
  const right = (await screen.answer()).trimEnd().split('\n');
  expect(right.toReversed()).toEqual(right);
  await screen.button('Undo').click();
  await expect.poll(screen.text).toBe(OWN_INPUT);

  await screen.put(RIGHT);
  await screen.run.click();
  await screen.judged('Accepted');
  await expect(screen.marked).toHaveCount(0);
  await expect(page.locator('.report')).toContainText('The model solution');
});

test('a line where a mistake only shows is not marked as faulty, and is the stepper’s too', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(RIGHT.replace('=== 0) continue', '=== 0) break'));
  await screen.run.click();
  await screen.judged('Wrong answer');
  await expect(screen.marked).toHaveText(/det === 0\) break/);
  await expect(page.locator('.cm-line.shows')).toContainText('stars.set');
  await expect(screen.button('Shows at line 9')).toBeVisible();
  await screen.button('Step through').click();
  await screen.button('First wrong step').click();
  await expect(page.locator('.own .listing .current')).toContainText('stars.set');
  await expect(screen.sentence).toContainText('The verdict traces it to line 7.');
});

test('an input, another input’s answer and another lab’s program each go where they belong', async ({ open, page }) => {
  const screen = await debugging(open, page, 'lab=carpet&side=9');
  await screen.put(RIGHT);
  await screen.put('27');
  await expect.poll(screen.text).toBe('27');
  await expect.poll(screen.shown).toBe(RIGHT);

  await screen.put('***\n* *\n***');
  await screen.judged('Right for another input');
  await expect(page.locator('.cause')).toHaveCount(0);
  await screen.verdict.getByRole('button').click();
  await expect(screen.verdict.locator('.headline.good')).toBeVisible();

  await screen.run.click();
  await screen.button('Run it there').click();
  await screen.judged('Accepted');
  expect((await screen.keys()).lab).toBe('lines');
});

test('a mark follows its line, and goes when the line is changed', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(CRASHES);
  await screen.run.click();
  await screen.judged('Runtime error');
  await expect(screen.button('Line 3')).toBeVisible();
  await screen.editor.press('ControlOrMeta+Home');
  await page.keyboard.press('Enter');
  await expect(screen.verdict).toContainText('The code has changed');
  await expect(screen.button('Line 4')).toBeVisible();
  await expect(screen.marked).toContainText('rows.slice');
  await screen.marked.click();
  await page.keyboard.type('x');
  await expect(screen.marked).toHaveCount(0);
  await screen.put(CRASHES);
  await expect(screen.verdict).not.toContainText('The code has changed');
  await expect(screen.marked).toHaveCount(1);
});

test('code and output are told apart, and neither takes the place of the other', async ({ open, page }) => {
  const screen = await debugging(open, page, 'lab=carpet&side=3');
  const program = 'n = int(input())\nfor row in range(n):\n    print("*" * n)';
  await screen.put(program);
  await screen.put('***\n***\n***');
  await expect(screen.button('Output')).toHaveAttribute('aria-pressed', 'true');
  await expect(screen.verdict.locator('.headline.bad')).toBeVisible();
  await page.reload();
  await expect.poll(screen.shown).toBe('***\n***\n***');
  await screen.button('Code').click();
  await expect.poll(screen.shown).toBe(program);
  await expect(screen.button('Begin with a starter')).toHaveCount(0);
  await screen.button('Output').click();
  await screen.put(JAVA);
  await expect(screen.language).toHaveValue('java');
  await screen.button('Undo in the editor').click();
  await expect.poll(screen.shown).toBe(program);
  await screen.button('Output').click();
  await expect.poll(screen.shown).toBe('***\n***\n***');
});

test('every starter is recognised as its language, and a correction is kept', async ({ open, page }) => {
  const screen = await debugging(open, page);
  for (const lab of ['Carpet', 'Lines', 'Squares']) {
    await screen.button(lab).click();
    await screen.button('Begin with a starter').click();
    const starters = {};
    for (const language of ['java', 'c', 'javascript', 'cpp', 'python']) {
      await screen.language.selectOption(language);
      await screen.ready();
      starters[language] = await screen.shown();
    }
    for (const [language, source] of Object.entries(starters)) {
      await screen.button('Clear the editor').click();
      await screen.put(source);
      await expect(screen.language, `${lab} in ${language}`).toHaveValue(language);
    }
  }
  await page.locator('.work [type=file]').setInputFiles({ name: 'a.c', mimeType: '', buffer: Buffer.from('int x;') });
  await expect(screen.language).toHaveValue('c');
  await screen.language.selectOption('cpp');
  await page.reload();
  await expect(screen.language).toHaveValue('cpp');
  await expect.poll(screen.shown).toBe('int x;');
});

test('a run outlives a change of lab or screen, and ends with Cancel or a reload', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(ENDLESS);
  await screen.run.click();
  await screen.button('Carpet').click();
  await screen.judged('Find the line that is wrong');
  await goBack(page);
  await screen.button('Cancel').click();
  await screen.judged('Cancelled');
  await expect(page.locator('iframe')).toHaveCount(0);
  await screen.run.click();
  await page.reload();
  await screen.judged('Ready to run');

  const before = await screen.answer();
  await screen.put(CRASHES);
  await screen.run.click();
  await screen.button('Explore').click();
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(await screen.answer()).toBe(before);
  await screen.button('Debug').click();
  await screen.judged('Runtime error');
  await expect(page.locator('.example.fails')).toHaveAttribute('aria-pressed', 'true');
});

test('a large counterexample is described, and offered as a file', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(RIGHT.replace('{\n', "{\n  if (line.length > 40) throw new Error('too many');\n"));
  await screen.run.click();
  await screen.judged('Runtime error');
  const lines = JSON.parse(await downloaded(page, screen.button('Download the input')));
  expect(lines.length).toBeGreaterThan(40);
  await expect(page.locator('.example.fails')).toContainText(`${lines.length} lines`);
});

test('a link holds the code, runs nothing, and leaves the saved code alone', async ({ open, page, site }) => {
  const screen = await debugging(open, page);
  const shared = `// 한글 <b>\n${CRASHES}`;
  await screen.put(shared);
  await screen.run.click();
  await screen.judged('Runtime error');
  await screen.button('Copy a link with this code').click();
  await expect.poll(() => clipboard(page)).toMatch(/#to=end&.*&end=1$/);
  const link = await clipboard(page);
  const [, packed] = /code=javascript\.([\w-]+)/.exec(link);
  expect(String(inflateRawSync(Buffer.from(packed, 'base64url')))).toBe(shared);

  await screen.put(PYTHON);
  const follow = async (address) => {
    await page.goto('about:blank');
    await page.goto(address);
  };
  await follow(link);
  await screen.judged('Ready to run');
  await expect.poll(screen.shown).toBe(shared);
  await expect(page.locator('iframe')).toHaveCount(0);
  await screen.button('History').click();
  await page.locator('.history li button', { hasText: 'Python' }).click();
  await expect.poll(screen.shown).toBe(PYTHON);

  const bomb = deflateRawSync('x'.repeat(2 ** 24)).toString('base64url');
  for (const code of [`javascript.${packed.slice(0, -9)}`, `python.${bomb}`, 'cobol.AwA']) {
    await follow(`${site}#lab=lines&mode=debug&code=${code}`);
    await expect(page.getByRole('alert')).toContainText('damaged');
    await expect.poll(screen.shown).toBe(PYTHON);
  }

  await follow(link);
  await screen.run.click();
  await screen.judged('Runtime error');
  expect((await screen.keys()).code).toBeUndefined();
  await screen.button('Undo in the editor').click();
  await expect.poll(screen.shown).toBe(PYTHON);
});

test('a runtime is fetched only after its size is stated, and can be tried again', async ({ open, page }) => {
  const fetched = [];
  let online = false;
  await page.route(/runtimes\/(?!manifest)/, (route) => {
    fetched.push(route.request().url());
    return online ? route.continue() : route.abort();
  });
  const screen = await debugging(open, page);
  await screen.put(PYTHON);
  await expect(screen.verdict).toContainText(/\d\.\d MB/);
  expect(fetched).toEqual([]);
  await screen.button('Download and run').click();
  await screen.judged('No verdict');
  online = true;
  await screen.button('Retry').click();
  await expect.poll(() => page.locator('iframe').count(), { timeout: 60_000 }).toBe(1);
  await page.reload();
  await screen.judged('Ready to run');
  await expect(screen.button('Run')).toBeVisible();
});

test('a busy host is not taken for one without runtimes', async ({ open, page }) => {
  await page.route(/manifest\.json/, (route) => route.fulfill({ status: 429 }), { times: 1 });
  const screen = await debugging(open, page);
  await screen.put(PYTHON);
  await screen.judged('No verdict');
  await screen.button('Retry').click();
  await screen.judged('Python needs a download');
});

test('Java, and no other language, takes the round trip', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(JAVA);
  await screen.judged('Java cannot run on this page');
  await screen.run.click();
  await expect(page.locator('.trip textarea')).toBeVisible();
  await screen.put(PYTHON);
  await screen.judged('Python needs a download');
  await expect(page.locator('.trip')).toHaveCount(0);
});

test('the single file judges JavaScript, and names the command that judges Python', async ({ page }) => {
  await page.goto(`${pathToFileURL(SITE_FOLDER)}/offline.html#lab=lines&mode=debug`);
  const screen = partsOf(await figureIn(page), page);
  await screen.editor.fill(CRASHES);
  await screen.run.click();
  await screen.judged('Runtime error');
  await screen.button('Clear the editor').click();
  await screen.editor.fill(PYTHON);
  await screen.run.click();
  await screen.judged('Python cannot run on this page');
  await expect(page.locator('.verdict code')).toHaveText('lattice-lab judge lines solution.py');
});

test("an element's judge gives a report, or says why it cannot", async ({ article, page }) => {
  await article('SCRIPT<p style="height:9000px"></p><lattice-lab lab="lines"></lattice-lab>');
  const [report, ...refusals] = await page.evaluate(
    async ([source, endless]) => {
      await customElements.whenDefined('lattice-lab');
      const judge = (request) => document.querySelector('lattice-lab').judge(request);
      const why = (request) =>
        judge(request).catch((error) => (error.name === 'TimeoutError' ? 'aborted' : error.code));
      return [
        await judge({ language: 'javascript', source }),
        await why({ language: 'java', source }),
        await why({ language: 'constructor', source }),
        await why({ language: 'javascript', source: ' '.repeat(2 ** 18 + 1) }),
        await why({ language: 'javascript' }),
        await why({ language: 'javascript', source: endless, signal: AbortSignal.timeout(300) }),
      ];
    },
    [CRASHES, ENDLESS],
  );
  expect(report).toMatchObject({ verdict: 'runtime-error', reach: 'sample', places: [{ line: 3 }] });
  expect(refusals).toEqual(['no-runtime', 'no-runtime', 'unsupported', 'bad-argument', 'aborted']);
});

test.describe('a Korean phone in the dark', () => {
  test.use({ ...PHONE, locale: 'ko-KR', colorScheme: 'dark' });

  test('keeps Run in one place, and gives axe nothing to find', async ({ open, page }) => {
    const screen = await debugging(open, page);
    const place = await screen.run.boundingBox();
    await screen.put(UPSIDE_DOWN);
    await screen.run.tap();
    await screen.judged('틀렸습니다');
    await expect(page.locator('.fault-note').first()).toBeInViewport();
    await expect(screen.verdict.locator('.headline')).toBeInViewport();
    await expect(screen.verdict.locator('.its-input')).toBeInViewport();
    await screen.button('반례와 이유 보기 ↓').tap();
    await expect(page.locator('.example.fails')).toBeInViewport();
    await expect(page.locator('.cause')).toBeInViewport();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`)).toEqual([]);
    await screen.input.scrollIntoViewIfNeeded();
    expect(await screen.run.boundingBox()).toEqual(place);
  });
});
