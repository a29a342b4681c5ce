// Exercises, as a student and a teacher meet them.
import { clipboard, expect, figureIn, goBack, PHONE, swipe, test } from '../support/browser.mjs';

const recordAttempts = (page) =>
  page.evaluate(() => {
    window.attempts = [];
    addEventListener('attempt', ({ detail }) => window.attempts.push(detail));
  });

async function tryCount(figure, count) {
  await figure.element.getByLabel('Your count').fill(count);
  await figure.button('Check').click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the picture has the whole width, whatever the controls', async ({ open }) => {
    const figure = await open('embed.html');
    for (const layout of ['controls=none', 'parts=picture', 'parts=picture,answer', 'controls=full']) {
      await figure.setLink(`lab=lines&seed=3&task=answer&${layout}`);
      await expect.poll(async () => (await figure.canvasView.boundingBox()).width, layout).toBeGreaterThan(340);
    }
  });

  test('the answer can be revealed after a wrong try, without scrolling', async ({ open, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const figure = await open('#lab=lines&task=answer');
    await figure.button('Check').click();
    await expect(page.locator('.grade.wrong')).toBeVisible();
    await expect(figure.button('Reveal the answer')).toBeInViewport({ ratio: 0.99 });
  });

  test('in an article, the question and the verdict are in sight together, and Reset is off the picture', async ({
    page,
    article,
  }) => {
    await article('<meta name="viewport" content="width=device-width">SCRIPT<lattice-lab></lattice-lab>');
    const figure = await figureIn(page);
    for (const link of ['side=9', 'lab=lines&seed=7', 'grid=4x4']) {
      await figure.setLink(`${link}&task=answer`);
      if (link.startsWith('grid')) await page.getByLabel('Your count').fill('20');
      await figure.button('Check').tap();
      for (const part of ['.question b', '.grade'])
        await expect(page.locator(part), link).toBeInViewport({ ratio: 0.99 });
      const [picture, reset] = [await figure.canvasView.boundingBox(), await figure.button('Reset').boundingBox()];
      expect(reset.y).toBeGreaterThan(picture.y + picture.height);
    }
  });

  test('stars are marked by tapping, a wrong one is explained, and a swipe marks nothing', async ({
    page,
    article,
  }) => {
    await article(`<meta name="viewport" content="width=device-width">SCRIPT
      <lattice-lab lines="y=x; y=-x+2; y=-x+1" view="-4,-4,4,4" task="answer"></lattice-lab><div style="height:2000px"></div>`);
    const figure = await figureIn(page);
    await recordAttempts(page);
    const tap = async (x, y) => {
      await page.touchscreen.tap(...(await figure.locate([-4, -4, 4, 4], x, y)));
      await figure.ready();
    };
    expect(await figure.answer()).toBeNull();
    await tap(1, 1);
    await tap(-2, -2);
    await figure.button('Check').tap();
    await expect(figure.element.locator('.grade')).toContainText('Only one line passes through (−2, −2)');
    await tap(-2, -2);
    await figure.button('Check').tap();
    await expect(figure.element.locator('.grade')).toHaveText('Correct!');
    expect(await page.evaluate(() => window.attempts)).toEqual([{ correct: false }, { correct: true }]);

    await figure.button('Clear the answer').tap();
    const before = await figure.link();
    await swipe(page, [
      [180, 280],
      [180, 40],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(await figure.link()).toBe(before);
  });
});

test('cells are blanked from the keyboard', async ({ open, page }) => {
  const figure = await open('embed.html#side=3&task=answer');
  await page.keyboard.press('Tab');
  for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) {
    await page.keyboard.press(key);
    await figure.ready();
  }
  await expect(figure.element.locator('#task')).toContainText('Your marks: Row 1, column 1.');
  await figure.button('Check').click();
  await expect(figure.element.locator('.grade')).toHaveText('Correct!');
});

test('no screen gives the count away until the solution is asked for, which the try records', async ({
  open,
  page,
}) => {
  // The judge's sample: a 4 × 4 grid has 28.
  const figure = await open('#grid=4x4&task=answer&step=formula.4&mode=learn');
  for (const screen of ['Learn', 'Debug']) {
    await figure.button(screen).click();
    await expect(figure.element.getByText('That screen would give the answer away').first()).toBeVisible();
  }
  await tryCount(figure, 'many');
  await expect(figure.element.getByText('Type the count as a whole number')).toBeVisible();
  await tryCount(figure, '20');
  await expect(figure.element.locator('.grade')).toContainText('only the upright squares');
  expect(await figure.element.evaluate(({ shadowRoot }) => shadowRoot.querySelector('.app').textContent)).not.toContain(
    '28',
  );
  await figure.button('Show the solution').click();
  await expect(figure.sentence).toBeVisible();
  await figure.button('Explore').click();
  await tryCount(figure, '２８');
  await expect.poll(() => page.url()).toContain('try=28;checks=2;peeked');
  await page.reload();
  await expect(page.locator('.record')).toHaveText('checked 2 times · solution seen');
});

test('a count that is typed after a check is sent as a draft, and a double click checks once', async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open('embed.html#grid=8x8&task=answer');
  await recordAttempts(page);
  const field = page.getByLabel('Your count');
  await field.fill('200');
  await figure.button('Check').dblclick();
  expect((await figure.keys()).try).toBe('200;checks=1');
  expect(await page.evaluate(() => window.attempts)).toHaveLength(1);
  await field.fill('');
  await field.pressSequentially('1,228');
  await expect(field).toHaveValue('1,228');
  await figure.button('Copy a link to this answer').click();
  await expect.poll(() => clipboard(page)).toContain('try=1228;checks=1;draft');
});

test('a seeded try is sent back as a link that shows the same problem and verdict', async ({ page, article, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await article('SCRIPT<lattice-lab lab="squares" seed="7" task="answer"></lattice-lab>');
  const figure = await figureIn(page);
  await tryCount(figure, '1');
  const [question, verdict] = await figure.element.locator('#task, .grade').allTextContents();
  await figure.button('Copy a link to this answer').click();
  await expect.poll(() => clipboard(page)).toContain(`${site}#`);
  await page.goto(await clipboard(page));
  await expect(page.locator('#task, .grade')).toHaveText([question, verdict]);
  await expect(page.locator('.record')).toHaveText('seed 7 · checked once');
});

test('the walkthrough of an embedded exercise leads back to it, and Reset clears the try', async ({ open }) => {
  const figure = await open('embed.html#grid=3x3&task=answer');
  await expect(figure.button('Walkthrough')).toHaveCount(0);
  await tryCount(figure, '12');
  await figure.button('Walkthrough').click();
  await figure.button('Back to the exercise').click();
  await expect(figure.element.locator('.grade')).toHaveText('Correct!');
  await figure.button('Reset').click();
  await expect(figure.element.getByLabel('Your count')).toHaveValue('');
  expect(await figure.link()).toBe('lab=squares&grid=3x3&task=answer');
});

test('a look at the solution is still on record after a reload and Back', async ({ open, page }) => {
  const figure = await open('#grid=3x3&task=answer');
  await tryCount(figure, '1');
  await figure.button('Show the solution').click();
  await expect.poll(() => page.url()).toContain('peeked');
  await page.reload();
  await expect(figure.sentence).toBeVisible();
  await goBack(page);
  await expect(page.locator('.record')).toHaveText('checked once · solution seen');
  await expect.poll(() => page.url()).toMatch(/^(?!.*step=).*try=1;checks=1;peeked/);
});

test('Back keeps the record of a look at the solution, and Undo does not solve what was left', async ({
  open,
  page,
}) => {
  const figure = await open('#grid=3x3&task=answer');
  await tryCount(figure, '1');
  await figure.button('Show the solution').click();
  await expect(figure.sentence).toBeVisible();
  await goBack(page);
  await expect(page.locator('.record')).toHaveText('checked once · solution seen');
  expect((await figure.keys()).try).toBe('1;checks=1;peeked');
  // Another student's try is not marked by what this reader has seen.
  await figure.setLink('grid=3x3&task=answer&try=7');
  await expect(page.locator('.record')).toHaveText('checked once');
  await tryCount(figure, '12');
  await expect.poll(async () => (await figure.keys()).try).toBe('12;checks=2;peeked');

  await figure.setLink('grid=5x3&task=answer');
  await figure.button('Leave the exercise').click();
  await figure.openMore();
  await expect(figure.button('Undo')).toBeDisabled();
  expect((await figure.keys()).grid).toBe('4x4');
});

test('a question ignores the clip, and keeps the names and colours of its lines', async ({ open, page }) => {
  const figure = await open('embed.html#side=27&task=answer');
  const whole = await figure.picture();
  await figure.setLink('side=27&task=answer&clip=0,0,27,3');
  expect(await figure.picture()).toBe(whole);
  const pictureWith = async (colours) => {
    await figure.setLink(`lines=y=x;y=2&task=answer&names=가;&colours=${colours}`);
    return figure.picture();
  };
  const usual = await pictureWith(';');
  await expect(page.locator('.labels text')).toContainText('가');
  expect(await pictureWith(';none')).toBe(usual);
  expect(await pictureWith('red;')).not.toBe(usual);
});

test('with no site beside the script, a try goes back to its own figure on the host’s page', async ({
  page,
  article,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.route('**/embed.html', (route) => route.abort());
  const tag = (seed) => `<lattice-lab loading="eager" lab="squares" seed="${seed}" task="answer"></lattice-lab>`;
  await article(`SCRIPT${tag(1)}${tag(2)}`);
  const both = () => Promise.all([0, 1].map((index) => figureIn(page, `lattice-lab >> nth=${index}`)));
  const links = async () => Promise.all((await both()).map((figure) => figure.link()));
  const [, second] = await both();
  await tryCount(second, '5');
  await second.button('Copy a link to this answer').click();
  await expect.poll(() => clipboard(page)).toContain('lattice-lab-try');
  const sent = await links();
  await page.goto(`${await clipboard(page)}#100%`);
  await expect.poll(links).toEqual(sent);
  expect(sent.map((link) => link.includes('try='))).toEqual([false, true]);
});

test.describe('a figure that becomes an exercise', () => {
  const FIGURE = `SCRIPT<a href="#seed=1&task=answer" data-lattice-lab="f">go</a>
    <lattice-lab id="f" link="lab=squares"></lattice-lab>`;
  // tests/exercise/exercise.c pins this seed.
  const SEEDED = 'lab=squares&grid=14x6&task=answer&seed=1';

  test('has its seed’s input at once, and gives no answer', async ({ page, article }) => {
    await article(FIGURE);
    const figure = await figureIn(page);
    const meanwhile = await figure.element.evaluate((element) => {
      element.link = 'lab=squares&seed=1';
      element.setAttribute('task', 'answer');
      return [element.link, element.answer];
    });
    expect(meanwhile).toEqual([SEEDED, null]);
    expect(await figure.link()).toBe(SEEDED);
  });

  test('can do so by a prose link', async ({ page, article }) => {
    await article(FIGURE);
    const figure = await figureIn(page);
    await page.getByText('go', { exact: true }).click();
    await expect.poll(figure.link).toBe(SEEDED);
  });
});
