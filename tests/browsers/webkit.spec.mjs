// The main flows in WebKit, the engine of every iPhone. They go through the element's API wherever it reaches.
import { EQUATIONS, expect, INK, listen, NINE_BY_NINE, STAR, test } from '../support/browser.mjs';
import { withWebKit } from '../support/webkit.mjs';

const FAR_STAR = 'lab=lines&lines=100000,1,100000;99999,1,-100000';

/** Runs in the page: opens a link if there is one, and describes the figure. */
async function figure(link) {
  await customElements.whenDefined('lattice-lab');
  const element = document.querySelector('lattice-lab');
  if (link) element.link = `${link}&lang=en&theme=light`;
  await element.ready;
  const canvas = element.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const colours = [...new Set(new Uint32Array(data.buffer))].map((pixel) =>
    [0, 8, 16].map((by) => (pixel >> by) & 255),
  );
  return { answer: element.answer, link: element.link, colours };
}

/** Runs in the page: presses the button with this name, and says whether there was one. */
function press(name) {
  const buttons = [...document.querySelector('lattice-lab').shadowRoot.querySelectorAll('button')];
  const button = buttons.find((one) => [one.textContent.trim(), one.getAttribute('aria-label')].includes(name));
  if (!button || button.disabled) return false;
  button.click();
  return true;
}

test('the figures, a walkthrough, typing, an export and an embed work in WebKit', ({ site }) =>
  withWebKit(async (page) => {
    const click = (name) => expect.poll(() => page.evaluate(press, name), name).toBe(true);
    await page.goto(`${site}#lab=carpet&side=3&lang=en&theme=light`);
    const carpet = await page.evaluate(figure);
    expect(carpet.answer).toBe('***\n* *\n***\n');
    expect(carpet.colours).toContainEqual(INK);
    expect((await page.evaluate(figure, FAR_STAR)).colours).toContainEqual(STAR);
    const squares = await page.evaluate(figure, 'lab=squares');
    expect(squares.answer).toBe('28\n');
    expect(squares.colours.length).toBeGreaterThan(2);

    await page.evaluate(figure, 'lab=lines&lines=x=0');
    await page.evaluate(() => {
      document.querySelector('lattice-lab').shadowRoot.querySelector('#input').focus();
      document.execCommand('selectAll');
    });
    await page.type(EQUATIONS.join('\n'));
    await expect.poll(async () => (await page.evaluate(figure)).answer).toBe(NINE_BY_NINE);

    await page.evaluate(figure, 'lab=lines&step=flip.1');
    await click('Next');
    await expect.poll(async () => (await page.evaluate(figure)).link).toContain('step=flip.2');

    await page.evaluate(figure, 'lab=lines');
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = async function () {
        const { width, height } = await createImageBitmap(await (await fetch(this.href)).blob());
        window.saved = [width, height];
      };
    });
    for (const name of ['Share', 'Picture', 'Download PNG']) await click(name);
    await expect.poll(() => page.evaluate(() => window.saved)).toEqual([1600, 1200]);

    const article = `<!doctype html><script type="module" src="${site}lattice-lab.js"></script>
      <lattice-lab lab="carpet" side="3"></lattice-lab><iframe src="${site}embed.html#${FAR_STAR}"></iframe>`;
    const host = await listen((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(article));
    try {
      await page.goto(host.origin);
      expect((await page.evaluate(figure)).answer).toBe(carpet.answer);
      await page.enterFrame();
      expect((await page.evaluate(figure)).answer).toBe('*\n');
    } finally {
      host.close();
    }
  }));

const PYTHON = `rows = ['*']
side = int(input())
while len(rows) < side:
    rows = [row * 3 for row in rows] + [row + ' ' * len(row) + row for row in rows] + [row * 3 for row in rows]
print('\\n'.join(rows))`;

const JAVASCRIPT = `const side = Number(require('fs').readFileSync(0, 'utf8'));
function draw(size) {
  if (size > 1) return draw(size / 3);
  grid[0][0] = '*';
}
draw(side);`;

const C = `#include <stdio.h>
int blank(int row, int scale) {
  return row / scale % 3 == 1 || blank(row, scale / 3);
}
int main(void) {
  int side;
  scanf("%d", &side);
  for (int row = 0; row < side; row++) putchar(blank(row, side) ? ' ' : '*');
}`;

test('JavaScript, Python and C get a verdict in WebKit, with the line of a crash, and C++ is declined', ({ site }) =>
  withWebKit(async (page) => {
    test.setTimeout(300_000);
    await page.goto(`${site}#lab=carpet&lang=en`);
    await page.evaluate(figure);
    const judge = (language, source) =>
      page.evaluate(
        (request) =>
          document
            .querySelector('lattice-lab')
            .judge(request)
            .catch(({ code, message }) => ({ code, message })),
        { language, source },
      );
    const crash = (line, words) => ({
      verdict: 'runtime-error',
      places: [{ line, what: expect.stringContaining(words) }],
    });
    expect(await judge('cpp', 'int main() {}')).toEqual({
      code: 'unsupported',
      message: expect.stringContaining('Safari'),
    });
    expect(await judge('javascript', JAVASCRIPT)).toMatchObject(crash(4, 'name grid'));
    const endless = "'use strict';\nconst draw = (size) => {\n  return draw(size / 3);\n};\ndraw(3);";
    expect(await judge('javascript', endless)).toMatchObject(crash(3, 'recursion'));
    expect(await judge('python', PYTHON)).toMatchObject({ verdict: 'accepted' });
    expect(await judge('c', C)).toMatchObject(crash(3, 'divides by zero'));
  }));
