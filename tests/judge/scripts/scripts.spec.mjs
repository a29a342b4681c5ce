// Python and JavaScript programs in the page: the cases that tests/judge/scripts/scripts.test.mjs runs as processes.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../tools/setup/system.mjs';
import { test } from '../support/sandbox.mjs';
import { assertOutcome, attempt, CASES, UNSURE_IN_PAGE } from '../support/script-cases.mjs';

test.describe.configure({ timeout: 300_000 });

async function runCases(page, origin, cases) {
  await page.goto(origin);
  for (const one of cases) assertOutcome(one, await page.evaluate(attempt, one));
}

for (const [language, cases] of Object.entries(CASES))
  test(`${language} programs get a judge's results in Chromium`, ({ page, runnersSite }) =>
    runCases(page, runnersSite.origin, cases));

test('a run that might end otherwise on a judge gets no verdict', ({ page, runnersSite }) =>
  runCases(page, runnersSite.origin, UNSURE_IN_PAGE));

test("both get a judge's results in Firefox", async ({ runnersSite }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 90_000 });
  try {
    // Those that run up to a limit take the longest, and depend the least on the browser.
    const quick = Object.values(CASES)
      .flat()
      .filter(({ ending, name }) => (ending ?? 'crash') === 'crash' || name === 'an endless loop');
    await runCases(await browser.newPage(), runnersSite.origin, quick);
  } finally {
    await browser.close();
  }
});
