// Checking a pasted output, on the Debug screen.

import { clipboard, expect, NINE_BY_NINE, PHONE, paste, test } from '../../support/browser.mjs';
import { asText, carpetRows, plotRows, starsOf } from '../../support/oracles.mjs';

const ACCENT = [0xc8, 0x24, 0x6c];

async function openCheck(open, page, link) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(`#${link}&mode=debug`);
  await figure.button('Paste output').click();
  await page.locator('.verdict-more summary').click();
  const output = page.getByLabel('Your output', { exact: true });
  const enter = async (text) => {
    await output.press('ControlOrMeta+a');
    await paste(page, output, text);
  };
  return {
    ...figure,
    output,
    enter,
    verdict: page.locator('.verdict'),
    results: page.locator('.results'),
    findings: page.locator('.findings'),
  };
}

const CONSOLE = `테스트 1
입력값 〉\t[[0, 1, -1], [1, 0, -1], [1, 0, 1]]
기댓값 〉\t["*.*"]
실행 결과 〉\t테스트를 통과하였습니다.
테스트 2
입력값 〉\t[[1, 0, 0], [0, 1, 0], [1, 1, -1]]
기댓값 〉\t["*.", "**"]
실행 결과 〉\t실행한 결괏값 [".*","**"]이 기댓값 ["*.","**"]과 다릅니다.
테스트 3
입력값 〉\t[[1, 0, 0], [0, 1, 0]]
기댓값 〉\t["*"]
실행 결과 〉\tZeroDivisionError: division by zero
`;

test('one paste of the console fills in the input, names the cause and leads to its step', async ({ open, page }) => {
  const figure = await openCheck(open, page, 'lab=carpet');
  await figure.enter(CONSOLE);
  await expect(figure.verdict).toContainText('The picture is mirrored');
  await expect(figure.results).toHaveText(/Row 0 .*Expected\*\.Your output\.\*/s);
  await expect(figure.findings).toContainText('1 star missing, 1 extra');
  expect((await figure.keys()).lines).toBe('1,0,0;0,1,0;1,1,-1');
  await figure.button('✗ 테스트 3').click();
  await expect(figure.verdict).toContainText('never divide by B');
  await figure.button('✓ 테스트 1').click();
  await expect(figure.verdict).toContainText('Correct');
  await figure.button('✗ 테스트 2').click();
  await figure.button('See it in the walkthrough').click();
  expect(await figure.keys()).toMatchObject({ step: 'flip.1', point: '0,1' });
});

test('console text pasted as the input goes to the check', async ({ open, page }) => {
  const figure = await open('#lab=lines');
  await paste(page, figure.input, CONSOLE);
  await expect(page.locator('.verdict')).toContainText('The picture is mirrored');
});

test('a test that passed against a wrong expected value is still wrong', async ({ open, page }) => {
  const figure = await openCheck(open, page, 'lab=lines');
  await figure.enter(CONSOLE.slice(0, CONSOLE.indexOf('테스트 2')).replace('*.*', '**'));
  await expect(figure.button('✗ 테스트 1')).toBeVisible();
  await expect(figure.verdict).toContainText('Wrong answer');
});

test('wrong cells are marked on the picture until the output is cleared', async ({ open, page }) => {
  const figure = await openCheck(open, page, 'lab=carpet&side=3');
  await figure.enter('** \n***\n***');
  await expect(figure.verdict).toContainText('The missing star at row 0, column 2');
  expect(await accentAt(figure)).not.toHaveLength(0);
  await figure.button('Clear the editor').click();
  expect(await accentAt(figure)).toHaveLength(0);
  await figure.enter('***\n*\u00a0*\n***');
  await expect(figure.verdict).toContainText('invisible characters');
  await expect(figure.results).toContainText('\\u00A0');
});

/** The places, as fractions of the picture, that have the colour of a wrong cell's mark. */
async function accentAt(
  figure,
  places = Array.from({ length: 6400 }, (_, i) => [(i % 80) / 80, Math.floor(i / 80) / 80]),
) {
  const colours = await figure.pixels(places);
  return places.filter((_, i) => String(colours[i]) === String(ACCENT));
}

test('a cross sits where the program put its star, though its box differs, and stays during the step', async ({
  open,
  page,
}) => {
  const figure = await openCheck(open, page, 'lab=lines');
  // The top star is lost, so every row has moved up by three; and there is a star too many at (2, -2).
  await figure.enter(asText(NINE_BY_NINE.split('\n').slice(3, 9).with(3, '......*..')));
  await expect(figure.findings).toContainText('The missing star (0, 4) is where lines 1 and 2 cross.');
  const crossed = async () => {
    await figure.element.evaluate((element) => element.setAttribute('view', '-6,-6,6,6'));
    await figure.ready();
    const [x, y] = await figure.locate([-6, -6, 6, 6], 2, -2);
    const box = await figure.canvasView.boundingBox();
    return accentAt(figure, [[(x - box.x) / box.width, (y + 5 - box.y) / box.height]]);
  };
  expect(await crossed()).toHaveLength(1);
  await figure.element.evaluate((element) => element.removeAttribute('view'));
  await figure.button('See it in the walkthrough').click();
  await expect(figure.sentence).toContainText('(0, 4)');
  expect(await crossed()).toHaveLength(1);
});

test('a batch lists its wrong rows, and the walkthrough opens on the first', async ({ open, page }) => {
  const figure = await openCheck(open, page, 'lab=squares&grid=2x2;3x3;4x4');
  await figure.enter('4\n10\n20\n');
  await expect(figure.results.locator('p')).toHaveText([/Output line 2: expected 12/, /Output line 3: expected 28/]);
  await expect(figure.verdict).toContainText('Only upright squares');
  await figure.button('See it in the walkthrough').click();
  expect(await figure.keys()).toMatchObject({ row: '2', step: 'tilted.1' });
});

test('it offers inputs whose answers copy as Programmers wants them', async ({ open, page }) => {
  const figure = await openCheck(open, page, 'lab=lines');
  await figure.enter('*');
  for (const symptom of ['Wrong answer', 'Runtime error', 'Too slow']) {
    await figure.button(symptom).click();
    await figure.button('Copy input').first().click();
    const lines = JSON.parse(await clipboard(page));
    await figure.button('Copy answer').first().click();
    const rows = JSON.parse(await clipboard(page));
    expect(rows.join('').replaceAll('.', '')).toHaveLength(starsOf(lines).length);
  }
});

test('a right output for a copied input is right, the verdict names that input, and the cards stay', async ({
  open,
  page,
}) => {
  const figure = await openCheck(open, page, 'lab=carpet');
  await figure.enter('*');
  await figure.button('Copy input').first().click();
  await expect(figure.verdict).toContainText('Replace your output');
  const nine = asText(carpetRows(Number(await clipboard(page))));
  await figure.enter(nine);
  await expect(figure.verdict).toHaveText(/Correct\s+for the input\s+9/);
  await figure.button('Copy input').last().click();
  await expect(figure.verdict).not.toContainText('Wrong answer');
  await figure.enter(nine);
  await expect(figure.verdict).toHaveText(/Wrong answer\s+for the input\s+3/);
  await figure.button('Check it on that input').click();
  await expect(figure.verdict).toHaveText(/Correct\s+for the input\s+9/);
});

test('an output is not diagnosed against an input that it was not for', async ({ open, page }) => {
  const figure = await openCheck(open, page, 'lab=lines');
  await figure.enter('실행한 결괏값 ["**","*."]이 기댓값 ["*.","**"]과 다릅니다.');
  await expect(figure.verdict).toContainText('for another input');
  await figure.enter('테스트 1 〉 통과 (0.05ms, 10.2MB)\n테스트 2 〉 실패 (런타임 에러)');
  await expect(figure.verdict).toContainText('shows no input or output');
  await expect(figure.button('Runtime error')).toHaveAttribute('aria-pressed', 'true');
  await figure.enter(CONSOLE);
  await expect(figure.verdict).toContainText('The picture is mirrored');
  await figure.button('Show it').first().click();
  await expect(figure.verdict).toContainText('no longer this test’s');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('several causes come with an input that leaves one of them', async ({ open, page }) => {
    const figure = await openCheck(open, page, 'lab=lines&lines=1,0,0;0,1,0;1,1,-1');
    await figure.enter('**\n*.');
    await expect(figure.findings).toContainText('one of these');
    await expect(figure.findings.locator('.cause')).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await figure.findings.getByRole('button', { name: 'Copy input' }).click();
    await figure.enter(asText(plotRows(JSON.parse(await clipboard(page))).toReversed()));
    await expect(figure.verdict).toContainText('upside down');
  });
});
