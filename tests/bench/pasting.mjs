// The judge's largest batch in the page's editors, beside a bare textarea.
import { UNLIMITED, withSite } from './browser.mjs';
import { grids } from './inputs.mjs';
import { agree, lowerQuartile } from './measure.mjs';
import { closedForm } from './squares.mjs';

/**
 * @typedef {import('@playwright/test').Page} Page
 * @typedef {(page: Page, site: string) => Promise<Record<string, number>>} Visit gives each action's longest pause
 */

const ROUNDS = 3;

/** Long enough for all that an edit puts off: the pause in typing, the address and the saved work. */
const AFTERMATH_MS = 1200;

const INPUT = grids(50_000);
const ANSWER = closedForm(INPUT);

/** Its last count is wrong, so the check has to read all of it and then explain. */
const OUTPUT = `${ANSWER.slice(0, -1)}0\n`;

/** Runs in the page. */
function watchFrames() {
  const watch = { longest: 0, over: false };
  let last = performance.now();
  const onFrame = () => {
    const now = performance.now();
    [watch.longest, last] = [Math.max(watch.longest, now - last), now];
    if (!watch.over) requestAnimationFrame(onFrame);
  };
  onFrame();
  return watch;
}

/**
 * The longest time from one frame to the next, from a key until the page is at rest.
 * @param {Page} page @param {string} key @param {() => unknown} [then]
 */
async function press(page, key, then) {
  const watch = await page.evaluateHandle(watchFrames);
  await page.keyboard.press(key);
  await then?.();
  await ready(page);
  await page.waitForTimeout(AFTERMATH_MS);
  return watch.evaluate(async (watched) => {
    await new Promise(requestAnimationFrame);
    watched.over = true;
    return watched.longest;
  });
}

/** @param {Page} page */
const ready = (page) => page.evaluate(() => /** @type {any} */ (document.querySelector('lattice-lab'))?.ready);

/** @param {Page} page @param {string} field @param {string} text @param {() => unknown} [then] */
async function paste(page, field, text, then) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator(field).press('ControlOrMeta+a');
  return press(page, 'ControlOrMeta+v', then);
}

/** @param {Page} page @param {string} input what the field should hold */
async function holds(page, input) {
  const shown = await page.evaluate(() => {
    const { answer, value } = /** @type {any} */ (document.querySelector('lattice-lab, textarea'));
    return answer ?? value;
  });
  agree('what the field holds', shown === input || shown === closedForm(input));
}

/**
 * Pastes over the input `4 4`, types a digit at the start, and undoes both.
 * @param {Page} page @param {() => unknown} [afterPaste]
 */
async function edit(page, afterPaste) {
  const pasting = await paste(page, '#input', INPUT, afterPaste);
  await holds(page, INPUT);
  await page.keyboard.press('ControlOrMeta+Home');
  const typing = await press(page, '1');
  await holds(page, `1${INPUT}`);
  const undo = Math.max(await press(page, 'ControlOrMeta+z'), await press(page, 'ControlOrMeta+z'));
  await holds(page, '4 4');
  return { pasting, typing, undo };
}

/** @param {Page} page @param {string} site */
async function openTextarea(page, site) {
  const body = '<!doctype html><textarea id="input" rows="12" cols="40">4 4</textarea>';
  await page.route(`${site}/bare`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}/bare`);
}

/** @param {Page} page @param {string} address */
async function openFigure(page, address) {
  await page.goto(address);
  await page.evaluate(() => customElements.whenDefined('lattice-lab').then(() => {}));
  await ready(page);
}

/** @satisfies {Record<string, Visit>} */
export const VISITS = {
  async textarea(page, site) {
    await openTextarea(page, site);
    return { ...(await edit(page)), check: await paste(page, '#input', OUTPUT) };
  },
  async site(page, site) {
    await openFigure(page, `${site}/#lab=squares`);
    return edit(page);
  },
  async embed(page, site) {
    await openFigure(page, `${site}/embed.html#lab=squares`);
    await page.locator('#input').focus();
    await page.locator('.cm-focused').waitFor();
    return edit(page);
  },
  async early(page, site) {
    await openFigure(page, `${site}/embed.html#lab=squares`);
    let arrive = () => {};
    const held = new Promise((resolve) => {
      arrive = () => resolve(undefined);
    });
    await page.route('**/*.js', (route) => held.then(() => route.continue()));
    const pasting = await paste(page, 'textarea#input', INPUT, arrive);
    await holds(page, INPUT);
    return { pasting };
  },
  async debug(page, site) {
    await openFigure(page, `${site}/#lab=squares`);
    await paste(page, '#input', INPUT);
    await page.getByRole('button', { name: 'Debug', exact: true }).click();
    await page.getByRole('button', { name: 'Paste output', exact: true }).click();
    await ready(page);
    const check = await paste(page, '[aria-label="Your output"]', OUTPUT);
    agree('the wrong row', /50,?000/.test(await page.locator('.results').innerText()));
    return { check };
  },
};

/** @type {[work: string, action: string, visits: (keyof typeof VISITS)[], most: number][]} */
const ROWS = [
  ['Pasting 50,000 grids on the site', 'pasting', ['site'], 0.2],
  ['Pasting them in a compact embed', 'pasting', ['embed'], 0.2],
  ['Pasting them before CodeMirror has loaded', 'pasting', ['early'], 0.2],
  ['Typing a digit among them', 'typing', ['site', 'embed'], 1],
  ['Undoing the digit and the paste', 'undo', ['site', 'embed'], 1],
  ['Pasting and checking their 50,000 answers', 'check', ['debug'], 0.2],
];

/** @returns {Promise<import('./measure.mjs').Row[]>} */
export const pasting = () =>
  withSite(async (browser, site) => {
    /** @type {{ name: string, pauses: Record<string, number> }[]} */
    const results = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, visit] of Object.entries(VISITS)) {
        const page = await browser.newPage({ locale: 'en-US', permissions: ['clipboard-read', 'clipboard-write'] });
        results.push({ name, pauses: await visit(page, site) });
        await page.close();
      }
    }
    /** @param {string} visit @param {string} action */
    const typical = (visit, action) =>
      lowerQuartile(results.filter(({ name }) => name === visit).map(({ pauses }) => pauses[action] ?? Number.NaN));
    return ROWS.map(([work, action, visits, most]) => ({
      work: `${work}, longest pause`,
      against: 'A bare textarea',
      ours: Math.max(...visits.map((visit) => typical(visit, action))),
      baseline: typical('textarea', action),
      most,
    }));
  }, UNLIMITED);
