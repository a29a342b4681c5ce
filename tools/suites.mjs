// The test suites: what each needs, and how it is run.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { compileNative, NATIVE_NEEDS } from './compile.mjs';
import { needProgram } from './setup/programs.mjs';
import { bin, run } from './setup/shell.mjs';
import { lacking } from './setup/system.mjs';

/**
 * @typedef {object} Suite
 * @property {string[]} needs without which none of it runs
 * @property {Record<string, string>} wants each with the part that is left out without it
 * @property {RegExp} files picks its test files, by their paths below tests/
 * @property {(report: string, files: string[]) => void | Promise<void>} run writes a JUnit report to that file
 */

/** @param {string} report in JUnit's XML, where ctest has a word of its own @returns {string[]} the tests' names */
export const skippedIn = (report) =>
  [...report.matchAll(/<testcase name="([^"]*)"(?:(?!<testcase).)*?(?:<skipped|status="disabled")/gs)].map(
    ([, name = '']) => name,
  );

const jobs = availableParallelism();

/** A test that needs one of these has its name in its title. */
const OTHER_BROWSERS = ['Firefox', 'WebKit'];

/**
 * A snap has a /tmp of its own, and reads only what is in the home folder and not hidden. So where a browser may be
 * one, its profile and downloads go there.
 * @param {(env: NodeJS.ProcessEnv) => void} use
 */
function withFolderForSnaps(use) {
  if (!['/snap/bin/chromium', '/snap/bin/firefox'].some(existsSync)) return use(process.env);
  const TMPDIR = mkdtempSync(join(homedir(), 'lattice-lab-test-'));
  try {
    use({ ...process.env, TMPDIR });
  } finally {
    rmSync(TMPDIR, { recursive: true, force: true });
  }
}

/** @type {Record<string, Suite>} */
export const suites = {
  unit: {
    files: /^(?!support|bench)\w+\/\w+\.c$/,
    needs: NATIVE_NEEDS,
    wants: {
      libFuzzer: "the replay of the fuzzers' inputs",
      "a linker with GNU ld's options": 'the tests that wrap functions or link all of the core',
      LeakSanitizer: 'the checks for leaks',
    },
    async run(report, files) {
      const folder = await compileNative('all');
      const flags = ['--output-on-failure', '--no-tests=error', '--parallel', `${jobs}`, '--output-junit', report];
      const names = files.map((file) => (file.startsWith('fuzz/') ? 'replay_' : '') + basename(file, '.c'));
      flags.push('--tests-regex', `^(${names.join('|')})$`);
      run(join(dirname(await needProgram('cmake')), 'ctest'), ['--test-dir', folder, ...flags], { stdio: 'inherit' });
    },
  },
  node: {
    files: /\.test\.mjs$/,
    needs: ['clang', 'g++', 'python3', 'Java', 'ps', 'pkg-config'],
    wants: {},
    run(report, files) {
      // Left alone, Node keeps one core idle.
      const flags = ['--test', `--test-concurrency=${jobs}`];
      flags.push('--test-reporter=spec', '--test-reporter-destination=stdout');
      flags.push('--test-reporter=junit', `--test-reporter-destination=${report}`);
      run(process.execPath, [...flags, ...files.map((name) => join('tests', name))], { stdio: 'inherit' });
    },
  },
  browser: {
    files: /\.spec\.mjs$/,
    needs: ['Chromium', 'a Korean font'],
    wants: Object.fromEntries(OTHER_BROWSERS.map((name) => [name, `the tests with ${name} in their title`])),
    run(report, files) {
      const flags = ['--config', 'tests/playwright.config.mjs', '--forbid-only', '--reporter=list,junit'];
      const absent = OTHER_BROWSERS.filter((name) => lacking(name).length > 0);
      if (absent.length > 0) flags.push('--grep-invert', absent.join('|'));
      withFolderForSnaps((env) =>
        run(bin('playwright'), ['test', ...files.map((name) => join('tests', name)), ...flags], {
          stdio: 'inherit',
          env: { ...env, PLAYWRIGHT_JUNIT_OUTPUT_FILE: report },
        }),
      );
    },
  },
};
