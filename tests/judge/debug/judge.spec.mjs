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
} from '../../support/browser.mjs';
import { carpetRows } from '../../support/oracles.mjs';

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
  const verdict = page.locator('.verdict');
  return {
    ...figure,
    editor,
    run: figure.element.locator('.runbar .run'),
    judge: figure.element.locator('.runbar .judge'),
    results: page.locator('.pair pre'),
    more: () => page.locator('.verdict-more summary').click(),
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
  await screen.judge.click();
  await screen.judged('Wrong answer');
  await expect(screen.marked).toContainText('board[y - low]');
  await expect(screen.verdict).toContainText(/The picture is upside down\.\s+Line 15 Change “y - low” to “high - y”/);
  await expect(page.locator('.screen')).not.toContainText('flipped-y');
  await expect(screen.button('Zoom in')).toBeHidden();
  const answer = (await screen.answer()).trimEnd().split('\n');
  expect(answer.toReversed()).not.toEqual(answer);

  await expect(screen.results).toHaveText([answer.join('\n'), answer.toReversed().join('\n')]);
  await screen.more();
  await screen.button('See it in the walkthrough').click();
  await expect(page).toHaveURL(/step=/);
  await goBack(page);
  await screen.judged('Wrong answer');
  await goBack(page);
  await expect.poll(screen.text).toBe(OWN_INPUT);
  await screen.button('Show a similar input that passes').click();
  const right = (await screen.answer()).trimEnd().split('\n');
  expect(right.toReversed()).toEqual(right);
  await screen.button('Show this input on the picture').click();
  expect((await screen.answer()).trimEnd().split('\n')).toEqual(answer);

  await screen.put(RIGHT);
  await screen.judge.click();
  await screen.judged('Accepted');
  await expect(screen.marked).toHaveCount(0);
  await expect(page.locator('.results')).toContainText(/4 samples.*extreme inputs.*Yours.*Model solution.*Limit here/s);
  await page.getByRole('button', { name: 'Next problem' }).click();
  expect(await screen.keys()).toMatchObject({ lab: 'squares', mode: 'debug' });
});

/** A program for the carpet, which prints a star wherever `isStar` holds. */
const carpet = (isStar, first = '') => `const n = Number(require('fs').readFileSync(0, 'utf8'));
${first}
const hole = (r, c) => r > 0 && ((r % 3 === 1 && c % 3 === 1) || hole(Math.floor(r / 3), Math.floor(c / 3)));
for (let r = 0; r < n; r++) console.log(Array.from({ length: n }, (_, c) => (${isStar} ? '*' : ' ')).join(''));`;

test('Run leaves the input alone, and shows the prints and errors beside the answer', async ({ open, page }) => {
  const screen = await debugging(open, page, 'lab=carpet&side=9');
  const nine = carpetRows(9).join('\n');
  await screen.put(carpet('!hole(r, c)', "console.log('n is', n); console.error('a warning');"));
  await page.keyboard.press('ControlOrMeta+Enter');
  await screen.judged('Right, apart from other prints');
  await expect(screen.results).toHaveText([nine, `n is 9\n${nine}`]);
  await expect(page.locator('.results .printed')).toContainText('a warning');
  await expect(screen.marked).toHaveCount(0);

  await screen.put(carpet('true'));
  await screen.run.click();
  await screen.judged('Not the expected answer');
  await expect(page.locator('.pair mark')).toHaveCount(81 - 64);
  expect(await screen.text()).toBe('9');

  await screen.input.fill('10');
  await screen.run.click();
  await screen.judged('This input cannot be run');
  await screen.button('Use the first sample').click();
  await screen.judged('Not the expected answer');
  expect(await screen.text()).toBe('27');

  // Run on another input takes the place of a run that is under way.
  await screen.put(carpet('!hole(r, c)', 'while (n === 27) {}'));
  await screen.run.click();
  await expect(screen.button('Cancel')).toBeVisible();
  await screen.input.fill('3');
  await screen.run.click();
  await screen.judged('Right for this input');

  await screen.button('Lines').click();
  await screen.put(RIGHT.replace('{\n', "{\n  console.log('lines:', line.length);\n"));
  await screen.run.click();
  await screen.judged('Right for this input');
  await expect(page.locator('.results .printed pre')).toHaveText('lines: 5');
});

test('the simple thing is said first, and the picture follows each new counterexample', async ({ open, page }) => {
  const screen = await debugging(open, page, 'lab=carpet');
  for (const [source, said, side] of [
    [carpet('!hole(r, c) && n < 729'), 'Input 729', '729'],
    [carpet('true'), 'Input 3', '3'],
    ["const n = require('fs').readFileSync(0, 'utf8');", 'The program printed nothing.', '3'],
    ["console.log('***');", 'never reads its input', '3'],
    [carpet('!hole(r, c)', 'console.log(n);'), /prints other things too\.\s+Line 2 /, '3'],
  ]) {
    await screen.put(source);
    await screen.judge.click();
    await expect(screen.verdict).toContainText(said, { timeout: 30_000 });
    await screen.judged('Wrong answer');
    expect(await screen.text()).toBe(side);
  }
});

test('copied code is cleaned with one press, and a fence, a console or another language is recognised', async ({
  open,
  page,
}) => {
  const screen = await debugging(open, page);
  await screen.put(RIGHT.replace("'*'", '‘*’'));
  await screen.run.click();
  await screen.judged('Compile error');
  await screen.button('Clean up the code').click();
  await screen.judged('Right for this input');
  expect(await screen.shown()).toBe(RIGHT);

  const commented = `${CRASHES}\n/*\n테스트 1\n입력값 〉 [[1,0,0],[0,1,0]]\n기댓값 〉 ["*"]\n실행 결과 〉 테스트를 통과하였습니다.\n*/`;
  await screen.put(commented);
  await screen.run.click();
  await screen.judged('Runtime error');

  await screen.put(`Try this:\n\`\`\`python\n${PYTHON}\n\`\`\`\n`);
  await expect(screen.language).toHaveValue('python');
  expect((await screen.shown()).trim()).toBe(PYTHON);

  await screen.put('class Solution {\n  fun solution(line: Array<IntArray>): Array<String> = arrayOf("*")\n}');
  await screen.judge.click();
  await screen.judged('Kotlin cannot run on this page');
  await screen.button('Paste its output').click();
  await expect(page.getByLabel('Your output', { exact: true })).toBeVisible();
});

test('a download that stalls says so', async ({ open, page }) => {
  await page.clock.install();
  await page.route(/runtimes\/(?!manifest)/, () => {});
  const screen = await debugging(open, page);
  await screen.put(PYTHON);
  await screen.judged('Python needs a download');
  await screen.run.click();
  await expect(screen.verdict).toContainText('Downloading');
  await page.clock.fastForward(11_000);
  await expect(screen.verdict).toContainText('The download has stalled');
  await screen.button('Retry').click();
  await expect(screen.verdict).toContainText('Downloading');
});

test('a line where a mistake only shows waits behind the disclosure, and is the stepper’s too', async ({
  open,
  page,
}) => {
  const screen = await debugging(open, page);
  await screen.put(RIGHT.replace('=== 0) continue', '=== 0) break'));
  await screen.judge.click();
  await screen.judged('Wrong answer');
  await expect(screen.marked).toHaveText(/det === 0\) break/);
  await expect(screen.button('Line 9')).toBeHidden();
  await screen.more();
  await expect(screen.button('Line 9')).toBeVisible();
  await screen.button('Step through').click();
  await screen.button('First wrong step').click();
  await expect(page.locator('.own .listing .current')).toContainText('stars.set');
  await expect(screen.sentence).toContainText('The verdict points to line 7.');
});

test('an input, another input’s answer and another lab’s program each go where they belong', async ({ open, page }) => {
  const screen = await debugging(open, page, 'lab=carpet&side=9');
  await screen.put(RIGHT);
  await screen.put('27');
  await expect.poll(screen.text).toBe('27');
  await expect.poll(screen.shown).toBe(RIGHT);

  await screen.put('***\n* *\n***');
  await screen.judged('Right for another input');
  await expect(page.locator('.findings')).toHaveCount(0);
  await screen.verdict.getByRole('button').click();
  await expect(screen.verdict.locator('.headline.good')).toBeVisible();

  await screen.button('Code').click();
  await screen.judge.click();
  await screen.button('Take it there').click();
  await screen.judged('Accepted');
  expect((await screen.keys()).lab).toBe('lines');
});

test('a mark follows its line, and goes when the line is changed', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(CRASHES);
  await screen.judge.click();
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
  await expect(screen.button('Paste output')).toHaveAttribute('aria-pressed', 'true');
  await expect(screen.verdict.locator('.headline.bad')).toBeVisible();
  await page.reload();
  await expect.poll(screen.shown).toBe('***\n***\n***');
  await screen.button('Code').click();
  await expect.poll(screen.shown).toBe(program);
  await expect(screen.button('Begin with a starter')).toHaveCount(0);
  await screen.button('Paste output').click();
  await screen.put(JAVA);
  await expect(screen.language).toHaveValue('java');
  await screen.button('Undo in the editor').click();
  await expect.poll(screen.shown).toBe(program);
  await screen.button('Paste output').click();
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
  await screen.judge.click();
  await screen.button('Carpet').click();
  await screen.judged('Write a solution, and test it here');
  await goBack(page);
  await screen.button('Cancel').click();
  await screen.judged('Cancelled');
  await expect(page.locator('iframe')).toHaveCount(0);
  await screen.judge.click();
  await page.reload();
  await screen.judged('Ready to run');

  const before = await screen.answer();
  await screen.put(CRASHES);
  await screen.judge.click();
  await screen.button('Explore').click();
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(await screen.answer()).toBe(before);
  await screen.button('Debug').click();
  await screen.judged('Runtime error');
  expect(await screen.answer()).not.toBe(before);
});

test('a large counterexample is described, and offered as a file', async ({ open, page }) => {
  const screen = await debugging(open, page);
  await screen.put(RIGHT.replace('{\n', "{\n  if (line.length > 40) throw new Error('too many');\n"));
  await screen.judge.click();
  await screen.judged('Runtime error');
  await screen.more();
  const lines = JSON.parse(await downloaded(page, screen.button('Download the input')));
  expect(lines.length).toBeGreaterThan(40);
  await expect(page.locator('.its-input')).toContainText(`${lines.length} lines`);
});

test('a link holds the code, runs nothing, and leaves the saved code alone', async ({ open, page, site }) => {
  const screen = await debugging(open, page);
  const shared = `// 한글 <b>\n${CRASHES}`;
  await screen.put(shared);
  await screen.judge.click();
  await screen.judged('Runtime error');
  await screen.more();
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
  await screen.judge.click();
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
  await screen.judge.click();
  await screen.judged('No verdict');
  online = true;
  await screen.button('Retry').click();
  await expect.poll(() => page.locator('iframe').count(), { timeout: 60_000 }).toBe(1);
  await page.reload();
  await screen.judged('Ready to run');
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
  await screen.judge.click();
  await expect(page.locator('.trip textarea')).toBeVisible();
  await screen.put(`import mine.Pair;\n${JAVA}`);
  await screen.judge.click();
  await screen.judged('Compile error');
  await screen.put(PYTHON);
  await screen.judged('Python needs a download');
  await expect(page.locator('.trip')).toHaveCount(0);
});

test('the single file judges JavaScript, and names the command that judges Python', async ({ page }) => {
  await page.goto(`${pathToFileURL(SITE_FOLDER)}/offline.html#lab=lines&mode=debug`);
  const screen = partsOf(await figureIn(page), page);
  await screen.editor.fill(CRASHES);
  await screen.judge.click();
  await screen.judged('Runtime error');
  await screen.button('Clear the editor').click();
  await screen.editor.fill(PYTHON);
  await screen.judge.click();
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
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'ko-KR', colorScheme: 'dark' });

  test('shows the sentence with the picture, keeps Judge in one place, and gives axe nothing to find', async ({
    open,
    page,
  }) => {
    const screen = await debugging(open, page);
    const place = await screen.judge.boundingBox();
    await screen.put(UPSIDE_DOWN);
    await screen.judge.tap();
    await screen.judged('틀렸습니다');
    await expect(screen.verdict).toBeInViewport({ ratio: 0.99 });
    const picture = await screen.canvasView.boundingBox();
    expect(picture.y + picture.height).toBeLessThanOrEqual(place.y);
    await screen.button('15번째 줄').tap();
    await expect(page.locator('.fault-note')).toBeInViewport();
    await screen.more();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`)).toEqual([]);
    await screen.input.scrollIntoViewIfNeeded();
    expect(await screen.judge.boundingBox()).toEqual(place);
  });
});
