// Stepping through a learner's own program, and the round trip's panel. All but one are JavaScript, which needs no runtime.
import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { clipboard, expect, goBack, INK, PHONE, paste, test } from '../../support/browser.mjs';

/** It draws the picture upside down. */
const LINES = `function solution(line) {
  const stars = [];
  for (const [a, b, e] of line) {
    for (const [c, d, f] of line) {
      const det = a * d - b * c;
      const [x, y] = [(b * f - e * d) / det, (e * c - a * f) / det];
      if (Number.isInteger(x) && Number.isInteger(y)) stars.push([x, y]);
    }
  }
  const span = (k) => stars.reduce(([low, high], p) => [Math.min(low, p[k]), Math.max(high, p[k])], [1e99, -1e99]);
  const [[left, right], [low, high]] = [span(0), span(1)];
  const board = Array.from({ length: high - low + 1 }, () => Array(right - left + 1).fill('.'));
  for (const [x, y] of stars) board[y - low][x - left] = '*';
  return board.map((row) => row.join(''));
}`;

/** It fills the board with stars and clears the holes, but only the largest. */
const CARPET = `n = int(input())
board = [['*'] * n for _ in range(n)]
def clear(top, size):
    for row in range(top, top + size):
        for col in range(top, top + size):
            board[row][col] = ' '
clear(n // 3, n // 3)
for row in board:
    print(''.join(row))`;

/** It counts the upright squares alone. */
const SQUARES = `for (const row of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) {
  const [m, n] = row.split(' ').map(Number);
  let total = 0;
  for (let side = 1; side <= Math.min(m, n); side += 2) total += (m - side + 1) * (n - side + 1);
  if (m > 0) console.log(total);
}`;

async function run(open, page, keys, source) {
  const figure = await open(`#${keys}&mode=debug`);
  await paste(page, page.locator('.work .cm-content'), source);
  await figure.ready();
  await page.locator('.runbar .judge').click();
  return figure;
}

/** Judges the program, puts an input on the picture, and opens the steps. */
async function stepping(open, page, lab, source, input, label = 'Step through') {
  const figure = await run(open, page, `lab=${lab}${label === 'Step through' ? '' : '&lang=ko'}`, source);
  await expect(figure.button(label)).toBeVisible({ timeout: 90_000 });
  await expect(page.locator('.runbar progress')).toHaveCount(0, { timeout: 90_000 });
  if (input) await figure.input.fill(input);
  await figure.ready();
  await figure.button(label).click();
  await figure.ready();
  return { ...figure, line: page.locator('.own .listing .current'), count: page.locator('.own .count') };
}

test('one press goes to the first wrong step, and the keys and slider move from there', async ({ open, page }) => {
  // The stars are (0, 0), (0, 1) and (2, 2), so the right top row is “..*”.
  const steps = await stepping(open, page, 'lines', LINES, 'x = 0\ny = x\nx - 2y + 2 = 0');
  await expect(steps.count).toHaveText(/^1 \//);
  const blank = await steps.picture();
  await steps.button('First wrong step').click();
  await expect(steps.line).toContainText('board[y - low]');
  await expect(steps.sentence).toContainText('board[0][0] gets “*”, where the answer has “.”');
  await expect(steps.line.locator('.variables')).toContainText('x = 0');
  await expect(page.locator('.own .frames')).toContainText('solution');
  expect(await steps.picture()).not.toBe(blank);

  const at = Number.parseInt(await steps.count.textContent(), 10);
  await page.keyboard.press('ArrowLeft');
  await expect(steps.sentence).toContainText(`It first goes wrong at step ${at}.`);
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(steps.count).toHaveText(new RegExp(`^${at + 1} /`));
  await page.locator('.own [type=range]').fill('0');
  expect(await steps.picture()).toBe(blank);

  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  await goBack(page);
  await expect(page.locator('.verdict')).toContainText('Wrong answer');
});

test('an input that the judge could not ask is refused, and one that is right has no wrong step', async ({
  open,
  page,
}) => {
  const steps = await stepping(open, page, 'lines', LINES, 'x = 0\nx = 1');
  await expect(steps.sentence).toContainText('could not ask');
  await steps.button('Use the first sample').click();
  await expect(steps.sentence).toContainText('It first goes wrong');
  await page.keyboard.press('Escape');
  await steps.input.fill('x = 1\ny = 1');
  await steps.button('Step through').click();
  await expect(steps.sentence).toContainText('gets this input right');
  await steps.button('Last step').click();
  await expect(steps.line).toContainText('return board');
});

test('a Python grid is drawn as it fills, and is not called wrong while it may still change', async ({
  open,
  page,
}) => {
  test.slow();
  const steps = await stepping(open, page, 'carpet', CARPET, '9');
  // The middle of the picture is the middle of the largest hole.
  const middle = async () => (await steps.pixels([[0.5, 0.52]]))[0];
  await steps.button('Next').click();
  await expect(page.locator('.own .key')).toContainText('board');
  await expect(page.locator('.own .key .extra')).toHaveCount(0);
  await expect.poll(middle).toEqual(INK);
  await steps.button('First wrong step').click();
  await expect(steps.sentence).toContainText('board[1][1] still holds “*”, where the answer has a space');
  await expect(page.locator('.own .key .extra')).toBeVisible();
  await expect.poll(middle).not.toEqual(INK);
});

test.describe('on a phone, in Korean', () => {
  test.use(PHONE);

  test('printed numbers stand against those due, and the buttons never move', async ({ open, page }) => {
    const steps = await stepping(open, page, 'squares', SQUARES, '2 2\n3 3\n4 4', '한 줄씩 실행');
    const place = await steps.button('다음').boundingBox();
    await steps.button('처음 틀린 곳').tap();
    await expect(page.locator('.tally tbody tr')).toHaveText([/2 2\s*4\s*4\s*✓/, /3 3\s*12\s*10\s*✗/, /4 4\s*28\s*$/]);
    await steps.button('변수').tap();
    await expect(page.locator('.own .frames')).toContainText('total10');
    expect(await steps.button('다음').boundingBox()).toEqual(place);
    expect(place.y + place.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });

  test('long numbers stand one over the other, with the digits that differ in sight', async ({ open, page }) => {
    const source = SQUARES.replace('(m - side', 'side * (m - side');
    const steps = await stepping(open, page, 'squares', source, '28965 46341', '한 줄씩 실행');
    await steps.button('처음 틀린 곳').tap();
    await expect(page.locator('.tally')).toContainText('64523285581568121');
    await expect(page.locator('.tally mark').last()).toBeInViewport({ ratio: 1 });
  });
});

test('a round trip’s program is copied, run elsewhere, and its console judged', async ({ open, page }) => {
  const source = 'public class Main { public static void main(String[] a) { System.out.println("***\\n* *\\n***"); } }';
  const figure = await run(open, page, 'lab=carpet', source);
  await figure.button('Copy the program').click();
  const input = await clipboard(page);
  const cwd = test.info().outputPath();
  const printed = execFileSync('sh', ['-c', 'cat > Main.java && javac Main.java && java Main'], {
    input,
    cwd,
    encoding: 'utf8',
  });
  const field = page.locator('.trip textarea');
  await paste(page, field, printed.slice(printed.lastIndexOf('@')));
  await expect(page.locator('.trip .problem')).toContainText('start of the console is missing');
  await paste(page, field, printed);
  await expect(page.locator('.verdict')).toContainText('Wrong answer');
});
