// C and C++ in the page: the cases that tests/judge/native/compiled.test.mjs runs as processes, and what the page cannot judge.
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../../tools/setup/system.mjs';
import { assertOutcome, attempt, CASES } from '../support/compiled-cases.mjs';
import { test } from '../support/sandbox.mjs';
import { IN_PAGE, ON_X86, STRICT } from '../support/strict-cases.mjs';
import { assertWarnings, warnedProgram, watchWarnings } from '../support/warning-cases.mjs';

test.describe.configure({ timeout: 900_000 });

const TOO_DEEP = {
  language: 'c',
  calling: 'streams',
  source: `int fold(int n) { return n == 0 ? 1 : fold(n - 1) % 1009 * n; }
    int main() { int n; scanf("%d", &n); printf("%d", fold(n)); }`,
  runs: [{ input: '2000000' }],
  noVerdict: 'deeper than a browser allows',
};

const CAUGHT = {
  language: 'cpp',
  calling: 'streams',
  source: 'int main() { try { throw 1; } catch (int) {} }',
  runs: [{ input: '' }],
  noVerdict: 'cannot catch',
};

// The judge compiles this. The page always has <algorithm>, whose `remove` fits the call better than the program's own.
const OWN_REMOVE = {
  language: 'cpp',
  calling: 'streams',
  source: '#include <iostream>\nusing namespace std;\nvoid remove(int, int, int) {}\nint main() { remove(1, 1, 9.0); }',
  noVerdict: 'differs from the judge',
};

const PAUSE = Symbol();
const inLanguage = (wanted) => Object.values({ ...CASES, ...STRICT }).filter(({ language }) => language === wanted);

async function runCases(page, origin, cases) {
  await page.goto(origin);
  for (const one of cases) {
    // A pause lets the page precompile the headers, so that both ways of compiling are tried.
    if (one === PAUSE) await pause(3000);
    else assertOutcome(one, await page.evaluate(attempt, one));
  }
}

test('C and C++ get a judge’s results in Chromium, or none', ({ page, runnersSite }) =>
  runCases(page, runnersSite.origin, [
    ...inLanguage('c'),
    ON_X86,
    ...IN_PAGE,
    TOO_DEEP,
    CAUGHT,
    PAUSE,
    ...inLanguage('cpp'),
    OWN_REMOVE,
  ]));

test('the page names the warnings that bear on a failure, and no others', async ({ page, runnersSite }) => {
  await page.goto(runnersSite.origin);
  assertWarnings(await page.evaluate(watchWarnings, warnedProgram('c')));
});

test('C and C++ get a judge’s results in Firefox', async ({ runnersSite }) => {
  const options = { browser: 'firefox', executablePath: findFirefox(), timeout: 90_000, protocolTimeout: 900_000 };
  const browser = await puppeteer.launch(options);
  try {
    await runCases(await browser.newPage(), runnersSite.origin, [inLanguage('c')[0], TOO_DEEP, inLanguage('cpp')[0]]);
  } finally {
    await browser.close();
  }
});
