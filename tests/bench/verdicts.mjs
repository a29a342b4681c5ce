// The time from a wrong program to its verdict and to its line on the Debug screen, and to its report on the command line.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../tools/setup/shell.mjs';
import { withSite } from './browser.mjs';
import { agree, lowerQuartile } from './measure.mjs';
import { figure, ratioTable, table } from './table.mjs';

const ROUNDS = 3;
/** A learner reads the first verdict before judging again, and the page precompiles C++'s headers meanwhile. */
const READING_MS = 10_000;

/**
 * Each language's model solution of the lines, and the aims in the page for its verdict and its line, in seconds.
 * The command line's report should take at `most` this many times as long as the page's, with its runtime loaded.
 */
const PROGRAMS = [
  { name: 'JavaScript', language: 'javascript', file: 'solution.js', aims: [2, 2], most: 3 },
  { name: 'Python', language: 'python', file: 'solution.py', aims: [2, 2], most: 3 },
  { name: 'C', language: 'c', file: 'solution.c' },
  { name: 'C++', language: 'cpp', file: 'solution.cpp', aims: [2, 10] },
  { name: 'Java', language: 'java', file: 'Solution.java' },
];

/** It draws the picture upside down. @param {string} file */
const wrongSource = (file) =>
  readFileSync(join(root, 'web/labs/lines/solutions', file), 'utf8').replace(/yMax - y\b/, 'y - yMin');

/**
 * Presses Judge. It runs in the page, so that the times are as exact as its timers.
 * @param {HTMLElement} button
 * @returns {Promise<{ times: number[], line?: string | null }>} the seconds until the verdict shows, and until the line does
 */
async function pressJudge(button) {
  const screen = /** @type {ShadowRoot} */ (button.getRootNode());
  const isBusy = () => screen.querySelector('.runbar progress') !== null;
  const start = performance.now();
  /** @param {() => boolean} holds */
  async function secondsUntil(holds) {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 5));
    return (performance.now() - start) / 1000;
  }
  button.click();
  await secondsUntil(isBusy);
  const verdict = await secondsUntil(() => !isBusy() || screen.querySelector('.verdict .headline.bad') !== null);
  const whole = await secondsUntil(() => !isBusy());
  return { times: [verdict, whole], line: screen.querySelector('.verdict .quoted-line')?.textContent };
}

/** @param {import('@playwright/test').Page} page @param {string} language @param {string} source */
async function inPage(page, language, source) {
  await page.locator('.work .cm-content').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
  await page.locator('.work select').selectOption(language);
  const { times, line } = await page.locator('.runbar .judge').evaluate(pressJudge);
  agree(`the faulty line (${language})`, line?.includes('y - yMin') === true);
  return times;
}

/** @param {string} file @param {string} source @returns {number} seconds */
function onCommandLine(file, source) {
  const folder = join(root, 'build/bench');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), source);
  const args = [join(root, 'dist/cli.js'), 'judge', 'lines', join(folder, file), '--json'];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  agree('the verdict', JSON.parse(stdout).verdict === 'wrong-answer');
  return (performance.now() - start) / 1000;
}

/** @param {number} seconds */
const inSeconds = (seconds) => `${figure(seconds)} s`;

/** @returns {Promise<string>} two tables in Markdown */
export const verdictTable = () =>
  withSite(async (browser, site) => {
    const rows = [];
    /** @type {import('./measure.mjs').Row[]} */
    const ratios = [];
    for (const { name, language, file, aims, most } of PROGRAMS) {
      // Each round's text differs, as after an edit, so that nothing compiled can be used again.
      const sources = Array.from({ length: ROUNDS + 1 }, (_, round) => wrongSource(file) + '\n'.repeat(round));
      const command = lowerQuartile(sources.map((source) => onCommandLine(file, source)));
      if (language === 'java') {
        rows.push([name, inSeconds(command), '', '', '', '']);
        continue;
      }
      const page = await browser.newPage({ locale: 'en-US' });
      await page.goto(`${site}/#lab=lines&mode=debug`);
      /** @type {number[][]} */
      const rounds = [];
      for (const source of sources) {
        rounds.push(await inPage(page, language, source));
        if (language === 'cpp' && rounds.length === 1) await pause(READING_MS);
      }
      await page.close();
      const [first = [], ...again] = rounds;
      const loaded = [0, 1].map((moment) => lowerQuartile(again.map((times) => times[moment] ?? 0)));
      const isMissed = loaded.some((seconds, moment) => seconds > (aims?.[moment] ?? Infinity));
      const aim = aims ? `${aims.join(' s, ')} s${isMissed ? ', missed' : ''}` : '';
      rows.push([name, inSeconds(command), first.map(inSeconds).join(', '), ...loaded.map(inSeconds), aim]);
      const work = `A wrong ${name} program's report on the command line`;
      const [ours, baseline] = [1000 * command, 1000 * (loaded[1] ?? 0)];
      if (most) ratios.push({ work, against: 'The page, with its runtime loaded', ours, baseline, most });
    }
    const heads = [
      'A wrong program in',
      'Command line',
      'Page, first time',
      'Verdict, runtime loaded',
      'Its line',
      'Aims',
    ];
    return `${table(heads, rows)}\n\n${ratioTable(ratios)}`;
  });
