// The walkthroughs, as a reader steps through them.
import { clipboard, expect, PHONE, test } from '../../support/browser.mjs';

const CARPET = ['fill', 'tile', 'tiling', 'substitution', 'recursion', 'digits', 'print', 'compare'];
const FIGURES = {
  'lab=carpet&side=27': CARPET,
  'lab=carpet&side=125&base=5&hole=3&cell=0,7': CARPET,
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
  'lab=squares&grid=7x6&area=even': ['boxes', 'points', 'upright', 'tilted', 'matrix', 'mirror', 'sums', 'formula'],
  'lab=squares&grid=2x2': ['boxes', 'points', 'upright', 'tilted', 'sums', 'formula'],
};

for (const [link, chapters] of Object.entries(FIGURES)) {
  for (const lang of ['en', 'ko']) {
    test(`every step of ${link} has a sentence and a line of code in ${lang}`, async ({ open, page }) => {
      const figure = await open(`#${link}&lang=${lang}`);
      await page.locator('.screens button').nth(1).click();
      const steps = await figure.element.evaluate(async (element, last) => {
        const find = (selector) => element.shadowRoot.querySelector(selector);
        const seen = [];
        do {
          await element.ready;
          const step = new URLSearchParams(element.link).get('step');
          if (step)
            seen.push({
              step,
              sentence: find('.sentence').textContent.trim(),
              marks: !!find('.asked, .solution mark'),
            });
          else if (seen.at(-1).step.startsWith(last)) break;
          find('.lesson .next').click();
        } while (seen.length < 300);
        return seen;
      }, chapters.at(-1));
      for (const { step, sentence, marks } of steps) {
        expect(sentence, step).not.toMatch(/undefined|NaN|\[object|`/);
        expect(sentence, step).toMatch(lang === 'ko' ? /[가-힣]{2}/ : /^[^가-힣]{20,}$/);
        expect(marks, step).toBe(true);
      }
      expect([...new Set(steps.map(({ step }) => step.split('.')[0]))]).toEqual(chapters);
    });
  }
}

test('the tutorial’s cell (1, 1) of 9 is tested at 9, 3 and 1', async ({ open, page }) => {
  const figure = await open('#lab=carpet&side=9&cell=1,1&step=recursion.4');
  await expect(page.locator('.stack li')).toHaveText(['star(1, 1, 9)', 'star(1, 1, 3)', 'star(1, 1, 1)']);
  await expect(figure.sentence).toContainText('the cell is blank');
  await expect(page.locator('.solution mark')).toHaveText('return " "');
});

test('a step asks before it tells, takes a button or a tap, and is told whole by its link', async ({ open, page }) => {
  const figure = await open('#side=27&step=fill.5');
  await figure.button('Next').click();
  await expect(figure.sentence).not.toContainText('base case');
  await expect(page.locator('.solution mark')).toHaveCount(0);
  await figure.button('Cut it up again').click();
  await expect(figure.sentence).toContainText(/^\s*Not quite\..*base case/s);
  await figure.setLink('side=9&step=fill.14');
  await expect(figure.sentence).toContainText('carries on');
  await figure.button('Next').click();
  await expect(figure.sentence).toContainText('A, B or C');
  await figure.ready();
  // The carpet stands left of the tree, and block B is the middle of its top row.
  const box = await figure.canvasView.boundingBox();
  await page.mouse.click(box.x + box.width * 0.36, box.y + box.height * 0.2);
  await expect(figure.sentence).toContainText(/^\s*Right\./);
  expect(await figure.link()).toBe('lab=carpet&side=9&step=fill.15');
});

test('Next says how many steps it skipped, and can go through them', async ({ open }) => {
  const figure = await open('#side=27&step=fill.10');
  await figure.button('Next').click();
  await expect(figure.sentence).toContainText('Skipped 4 similar steps.');
  await figure.button('Go through them').click();
  await figure.button('Next').click();
  expect((await figure.keys()).step).toBe('fill.12');
});

test('Next says that the rows that it skipped were empty', async ({ open }) => {
  const figure = await open('#lab=lines&step=rows.2');
  await figure.button('Next').click();
  await expect(figure.sentence).toContainText('Skipped 2 empty rows.');
  expect((await figure.keys()).step).toBe('rows.5');
});

test('a route ends with the exercise and Debug, and leads on to the other route', async ({ open }) => {
  const figure = await open('#side=9&step=fill.95');
  await figure.button('Next').click();
  await expect(figure.button('Check my code')).toBeVisible();
  await figure.button('Another way').click();
  expect((await figure.keys()).step).toBe('tile.1');
  await figure.setLink('side=9&step=compare.3');
  await figure.button('Next').click();
  await figure.button('Exercise').click();
  expect(await figure.link()).toBe('lab=carpet&side=9&task=answer');
});

test('the squares’ first route ends by saying where the formula in the finished code comes from', async ({ open }) => {
  const figure = await open('#lab=squares&grid=8x7&step=boxes.13');
  await expect(figure.sentence).toContainText('we need a formula');
  await figure.button('Next').click();
  await expect(figure.sentence).toContainText('“Another way” works it out');
  await figure.button('Another way').click();
  await expect(figure.sentence).toContainText('To reach a formula');
});

test('the input can be changed without leaving Learn', async ({ open, page }) => {
  const figure = await open('#side=27&step=fill.1');
  await page.locator('#input').fill('81');
  await expect(figure.sentence).toContainText('its side is 27');
  await expect(page.locator('.article a')).toBeVisible();
});

test('the formulas show the reader’s numbers, and the write-up’s wrong sum', async ({ open, page }) => {
  const figure = await open('#lab=squares&grid=2x2&step=formula.2');
  await expect(page.locator('.formula')).toHaveText(/=36≠4$/);
  await figure.setLink('lab=squares&grid=4x4&step=formula.4');
  await expect(page.locator('.formula')).toHaveText('20+8=28');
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

test('an entry of the matrix picks its square, and a goes across', async ({ open, page }) => {
  const figure = await open('#lab=squares&grid=9x9&step=matrix.1');
  const box = await figure.canvasView.boundingBox();
  // The matrix has five columns and rows with its headings, and its middle entry is a = 3, b = 4.
  await page.mouse.click(box.x + box.width - 150, box.y + box.height / 2);
  expect(await figure.keys()).toMatchObject({ square: '3,4', step: 'matrix.4' });
  // The entry to its right has the next a.
  await page.mouse.click(box.x + box.width - 100, box.y + box.height / 2);
  expect(await figure.keys()).toMatchObject({ square: '5,4', step: 'matrix.5' });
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
  expect(await step('PageDown')).toBe('boxes.1');
  await expect(
    page.locator('.header, .input, .answer, .lesson select, .solution .tabs').filter({ visible: true }),
  ).toHaveCount(0);
  for (const place of ['.sentence', '.listing', '.canvas-view']) {
    await page.locator(place).click({ position: { x: 4, y: 4 } });
    for (const [on, back] of [
      ['PageDown', 'PageUp'],
      ['ArrowRight', 'ArrowLeft'],
      ['ArrowDown', 'ArrowUp'],
    ])
      expect([await step(on), await step(back)], `${on} on ${place}`).toEqual(['boxes.2', 'boxes.1']);
  }
});

test('full screen counts its steps, shows a long sentence whole, and pages on to the end', async ({ open, page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  const figure = await open('#lab=carpet&step=compare.3');
  await figure.button('Full screen').click();
  await expect(page.locator('.where')).toHaveText('Step 3 / 3 · Chapter 7 / 7: Fill or test?');
  expect(await figure.sentence.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await page.keyboard.press('PageDown');
  await expect(figure.sentence).toContainText('That is the whole method');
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
  await expect(page.locator('.formula')).toHaveText('20+8=28');
});

test('mode is written only where a step does not imply it', async ({ open }) => {
  const figure = await open('#lab=carpet&side=9');
  for (const [screen, rest] of [
    ['Learn', '&step=fill.1'],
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
    const button = page.locator('.lesson .next');
    const next = await button.boundingBox();
    await figure.button('Code').click();
    const languages = ['Java', 'C++', 'C', 'JavaScript', 'Python'];
    for (let turn = 0; (await figure.keys()).step; turn++) {
      await figure.button(languages[turn % languages.length]).click();
      await figure.ready();
      if (!(await page.locator('.asked').count())) await expect(page.locator('.solution mark').last()).toBeInViewport();
      expect(await page.locator('.listing').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      expect(await button.boundingBox()).toEqual(next);
      await button.click();
    }
  });

  for (const lang of ['en', 'ko'])
    test(`the carpet has half of a small screen, and each sentence is whole, in ${lang}`, async ({ open, page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      const figure = await open(`#side=27&step=start&lang=${lang}`);
      const faults = await figure.element.evaluate(async (element) => {
        const find = (selector) => element.shadowRoot.querySelector(selector);
        const found = [];
        for (let turn = 0; turn < 60 && !element.link.includes('compare.3'); turn++) {
          const { scrollHeight, clientHeight } = find('.sentence');
          if (find('.picture').clientHeight < 320 || scrollHeight > clientHeight + 1) found.push(element.link);
          find('.lesson .next').click();
          await element.ready;
        }
        return found;
      });
      expect(faults).toEqual([]);
      expect((await figure.keys()).step).toBe('compare.3');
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
      element.shadowRoot.querySelector('.lesson .next').click();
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
