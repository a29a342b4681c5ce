// The walkthroughs, as a reader steps through them.
import { clipboard, expect, PHONE, test } from '../support/browser.mjs';

const FIGURES = {
  'lab=carpet&side=27': ['tile', 'tiling', 'substitution', 'recursion', 'digits', 'print'],
  'lab=carpet&side=125&base=5&hole=3&cell=0,7': ['tile', 'tiling', 'substitution', 'recursion', 'digits', 'print'],
  'lab=carpet&side=1': ['print'],
  'lab=lines&lines=x=0;x=2;2x=0;y=0;y=x;2y=1;50000,50000,-100000;0,50000,-100000': [
    'goal',
    'setup',
    'pairs',
    'bounds',
    'flip',
    'rows',
  ],
  'lab=lines&lines=x=0;x=1': ['goal', 'setup', 'pairs', 'bounds'],
  'lab=squares&grid=7x6&area=even': ['points', 'upright', 'tilted', 'matrix', 'mirror', 'sums', 'formula'],
  'lab=squares&grid=2x2': ['points', 'upright', 'tilted', 'sums', 'formula'],
};

for (const [link, chapters] of Object.entries(FIGURES)) {
  for (const lang of ['en', 'ko']) {
    test(`every step of ${link} has a sentence and a line of code in ${lang}`, async ({ open, page }) => {
      const figure = await open(`#${link}&lang=${lang}`);
      await page.locator('.screens button').nth(1).click();
      const visited = [];
      for (let { step } = await figure.keys(); step; { step } = await figure.keys()) {
        visited.push(step.split('.')[0]);
        const sentence = await figure.sentence.innerText();
        expect(sentence, step).not.toMatch(/undefined|NaN|\[object/);
        expect(sentence, step).toMatch(lang === 'ko' ? /[가-힣]{2}/ : /^[^가-힣]{20,}$/);
        expect(await page.locator('.solution mark').count(), step).toBeGreaterThan(0);
        await page.locator('.walk .primary').click();
      }
      expect([...new Set(visited)]).toEqual(chapters);
    });
  }
}

test('the tutorial’s cell (1, 1) of 9 is tested at 9, 3 and 1', async ({ open, page }) => {
  const figure = await open('#lab=carpet&side=9&cell=1,1&step=recursion.4');
  await expect(page.locator('.stack li')).toHaveText(['star(1, 1, 9)', 'star(1, 1, 3)', 'star(1, 1, 1)']);
  await expect(figure.sentence).toContainText('the cell is blank');
  await expect(page.locator('.solution mark')).toHaveText('return " "');
});

test('the formulas show the reader’s numbers, and the write-up’s wrong sum', async ({ open, page }) => {
  const figure = await open('#lab=squares&grid=2x2&step=formula.2');
  await expect(page.locator('.maths')).toHaveText(/=36≠4$/);
  await figure.setLink('lab=squares&grid=4x4&step=formula.4');
  await expect(page.locator('.maths')).toHaveText('20+8=28');
});

test('the last of half a million pairs is one key away, and names an overflow', async ({ open, page }) => {
  const lines = Array.from({ length: 1000 }, (_, i) => `${99000 + i},${50000 + 2 * i},0`);
  const figure = await open(`#lab=lines&lines=${lines.join(';')}&step=pairs.1`);
  await figure.button('More').click();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  expect((await figure.keys()).step).toBe('pairs.499500');
  await expect(figure.sentence).toContainText('Lines 999 and 1000');
  await expect(figure.sentence).toContainText('does not fit 32 bits');
  await figure.setLink('lab=squares&grid=100000x100000&step=upright.1');
  await page.getByRole('slider', { name: 'Step' }).press('ArrowRight');
  expect((await figure.keys()).step).toBe('upright.2');
});

test('an entry of the matrix picks its square', async ({ open, page }) => {
  const figure = await open('#lab=squares&grid=9x9&step=matrix.1');
  const box = await figure.canvasView.boundingBox();
  // The matrix has five columns and rows with its headings, and its middle entry is a = 3, b = 4.
  await page.mouse.click(box.x + box.width - 150, box.y + box.height / 2);
  expect(await figure.keys()).toMatchObject({ square: '3,4', step: 'matrix.4' });
});

test('Play advances by itself, and the solution copies without its tags', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open('#lab=carpet&step=tile.1');
  await figure.button('More').click();
  await page.getByRole('button', { name: /^Speed/ }).click();
  await figure.button('Play').click();
  await expect.poll(async () => (await figure.keys()).step).toMatch(/^tiling/);
  await figure.button('Pause').click();
  await figure.button('Java').click();
  await page.locator('.solution').getByRole('button', { name: 'Copy' }).click();
  expect(await clipboard(page)).toMatch(/^[^@]*class Main[^@]*$/);
});

test('a projector shows the picture, the sentence and the code, and keys step wherever the focus is', async ({
  open,
  page,
}) => {
  const figure = await open('#lab=squares');
  await figure.button('Full screen').click();
  await expect(page.locator('.app')).toHaveClass(/large/);
  const step = async (key) => {
    await page.keyboard.press(key);
    return (await figure.keys()).step;
  };
  expect(await step('PageDown')).toBe('points.1');
  await expect(
    page.locator('.header, .input, .answer, .chapters, .solution .tabs').filter({ visible: true }),
  ).toHaveCount(0);
  for (const place of ['.sentence', '.listing', '.canvas-view']) {
    await page.locator(place).click({ position: { x: 4, y: 4 } });
    for (const [on, back] of [
      ['PageDown', 'PageUp'],
      ['ArrowRight', 'ArrowLeft'],
      ['ArrowDown', 'ArrowUp'],
    ])
      expect([await step(on), await step(back)], `${on} on ${place}`).toEqual(['points.2', 'points.1']);
  }
});

test('full screen counts its steps, shows a long sentence whole, and pages on to the end', async ({ open, page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  const figure = await open('#lab=carpet&step=print.1');
  await figure.button('Full screen').click();
  await expect(page.locator('.where')).toHaveText('Step 1 / 1 · Chapter 6 / 6: Printing');
  expect(await figure.sentence.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await page.keyboard.press('PageDown');
  await expect(figure.sentence).toContainText('the finished figure');
});

test('in Learn the arrows step after a click on plain text or on a language, and leave the language alone', async ({
  open,
  page,
}) => {
  const figure = await open('#lab=carpet&step=tile.1');
  for (const place of [page.locator('.brand'), page.locator('footer'), figure.button('C++')]) {
    await place.click({ position: { x: 4, y: 4 } });
    await page.keyboard.press('ArrowRight');
    expect((await figure.keys()).step).toBe('tile.2');
    await page.keyboard.press('ArrowLeft');
  }
  await expect(figure.button('C++')).toHaveAttribute('aria-pressed', 'true');
});

test('a hidden answer stays hidden in the last step, across labs and through Back', async ({ open, page }) => {
  const figure = await open('#lab=squares&show=grid,squares,box,labels,coordinates,chart');
  await expect(page.locator('.app')).not.toContainText('28');
  await figure.button('Lines').click();
  await expect(figure.button('Reveal the answer')).toBeVisible();
  await figure.button('Squares').click();
  await figure.button('Learn').click();
  for (let { step } = await figure.keys(); step !== 'formula.4'; { step } = await figure.keys()) {
    await expect(page.locator('.sentence, .variables').filter({ hasText: /\b28\b/ }), step).toHaveCount(0);
    await page.keyboard.press('PageDown');
  }
  await expect(page.locator('.sentence, .variables').filter({ hasText: /28/ })).toHaveCount(0);
  await figure.button('Reveal the answer').click();
  await expect(page.locator('.maths')).toHaveText('20+8=28');
});

test('mode is written only where a step does not imply it', async ({ open }) => {
  const figure = await open('#lab=carpet&side=9');
  for (const [screen, rest] of [
    ['Learn', '&step=tile.1'],
    ['Debug', '&mode=debug'],
    ['Explore', ''],
  ]) {
    await figure.button(screen).click();
    expect(await figure.link()).toBe(`lab=carpet&side=9${rest}`);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the code never scrolls sideways, the marked line is in view, and Next stays where it is', async ({
    open,
    page,
  }) => {
    const figure = await open('#lab=lines&step=1');
    const next = await figure.button('Next').boundingBox();
    const languages = ['Java', 'C++', 'C', 'JavaScript', 'Python'];
    for (let turn = 0; (await figure.keys()).step; turn++) {
      await figure.button(languages[turn % languages.length]).click();
      await figure.ready();
      await expect(page.locator('.solution mark').last()).toBeInViewport();
      expect(await page.locator('.listing').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      expect(await figure.button('Next').boundingBox()).toEqual(next);
      await figure.button('Next').click();
    }
  });
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`with motion set to ${reducedMotion}, a step ${reducedMotion === 'reduce' ? 'is still' : 'moves'}`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const figure = await open('embed.html#lab=lines&step=flip.1');
    const pictures = await figure.element.evaluate(async (element) => {
      const seen = new Set();
      let resting = false;
      element.shadowRoot.querySelector('.walk .primary').click();
      element.ready.then(() => {
        resting = true;
      });
      await null;
      while (!resting) {
        await new Promise(requestAnimationFrame);
        seen.add(element.shadowRoot.querySelector('canvas').toDataURL());
      }
      return seen.size;
    });
    expect(pictures > 1).toBe(reducedMotion !== 'reduce');
  });
}
