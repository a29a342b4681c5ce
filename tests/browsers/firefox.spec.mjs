// The main flow in Firefox. Playwright drives only its own build of it, so Puppeteer drives the system's.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../tools/setup/system.mjs';
import { EQUATIONS, expect, NINE_BY_NINE, STAR, test } from '../support/browser.mjs';

test('the main flow works in Firefox', async ({ site }) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 90_000,
    defaultViewport: { width: 1200, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${site}#lab=lines&lines=x=0&lang=en&theme=light`);
    const read = (name) =>
      page.$eval('lattice-lab', (figure, property) => figure.ready.then(() => figure[property]), name);
    const click = (selector) => page.click(`lattice-lab >>> ${selector}`);
    await read('link');

    await click('.show-more');
    await click('button ::-p-text(Clear)');
    await page.keyboard.type(EQUATIONS.join('\n'));
    expect(await read('answer')).toBe(NINE_BY_NINE);

    const colour = await page.$eval('lattice-lab', async (figure) => {
      figure.link = 'lab=lines&lines=100000,1,100000;99999,1,-100000&lang=en&theme=light';
      await figure.ready;
      const canvas = figure.shadowRoot.querySelector('canvas');
      return [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data].slice(0, 3);
    });
    expect(colour).toEqual(STAR);

    await click('.tabs button:nth-of-type(1)');
    await page.mouse.move(700, 200);
    await page.mouse.wheel({ deltaY: -400 });
    await expect.poll(() => read('link')).toContain('view=');
    await page.mouse.click(700, 200);
    await expect.poll(() => read('link')).toContain('cell=');

    await click('.tabs button:nth-of-type(3)');
    expect(await read('answer')).toBe('28\n');
    await click('.screens button:nth-of-type(2)');
    await read('link');
    expect(await page.$eval('lattice-lab >>> .sentence', (sentence) => sentence.textContent)).toContain('odd area');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
