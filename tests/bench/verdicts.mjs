// The time from a wrong program to its whole report, in the page and on the command line.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/setup/shell.mjs';
import { withSite } from './browser.mjs';
import { agree, lowerQuartile } from './measure.mjs';
import { figure, table } from './table.mjs';

const ROUNDS = 3;

/** Each language's model solution of the lines, and the aim in the page, in seconds. */
const PROGRAMS = [
  { name: 'JavaScript', language: 'javascript', file: 'solution.js', aim: 2 },
  { name: 'Python', language: 'python', file: 'solution.py', aim: 2 },
  { name: 'C', language: 'c', file: 'solution.c' },
  { name: 'C++', language: 'cpp', file: 'solution.cpp' },
  { name: 'Java', language: 'java', file: 'Solution.java' },
];

/** It draws the picture upside down. @param {string} file */
const wrongSource = (file) =>
  readFileSync(join(root, 'web/labs/lines/solutions', file), 'utf8').replace(/yMax - y\b/, 'y - yMin');

/** @param {() => Promise<string> | string} judge @returns {Promise<number>} seconds */
async function time(judge) {
  const start = performance.now();
  agree('the verdict', (await judge()) === 'wrong-answer');
  return (performance.now() - start) / 1000;
}

/** @param {string} file @param {string} source */
function onCommandLine(file, source) {
  const folder = join(root, 'build/bench');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), source);
  const args = [join(root, 'dist/cli.js'), 'judge', 'lines', join(folder, file), '--json'];
  return JSON.parse(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout).verdict;
}

/** @returns {Promise<string>} a table in Markdown */
export const verdictTable = () =>
  withSite(async (browser, site) => {
    const rows = [];
    for (const { name, language, file, aim } of PROGRAMS) {
      const page = await browser.newPage();
      await page.goto(`${site}/embed.html#lab=lines`);
      /** @param {string} source */
      const inPage = (source) =>
        page.evaluate(
          async (program) => {
            const element = /** @type {any} */ (document.querySelector('lattice-lab'));
            return (await element.judge(program)).verdict;
          },
          { language, source },
        );
      const [pages, commands] = /** @type {number[][]} */ ([[], []]);
      for (let round = 0; round <= ROUNDS; round++) {
        // Each round's text differs, as after an edit, so that nothing compiled can be used again.
        const source = wrongSource(file) + '\n'.repeat(round);
        if (language !== 'java') pages?.push(await time(() => inPage(source)));
        commands?.push(await time(() => onCommandLine(file, source)));
      }
      await page.close();
      const [first, ...again] = pages ?? [];
      const [loaded, command] = [lowerQuartile(again), lowerQuartile(commands ?? [])];
      const inBrowser =
        first === undefined
          ? ['', '', '']
          : [`${figure(first)} s`, `${figure(loaded)} s`, `${figure(loaded / command)}×`];
      rows.push([name, `${figure(command)} s`, ...inBrowser, aim ? `${aim} s${loaded <= aim ? '' : ', missed'}` : '']);
    }
    return table(
      ['A wrong program in', 'Command line', 'Page, first time', 'Page, runtime loaded', 'Page to command line', 'Aim'],
      rows,
    );
  });
