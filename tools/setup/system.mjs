// Programs and libraries that come from the operating system.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { install, nativeEnv, packagesHere } from './install.mjs';
import { ask, Stop, which } from './shell.mjs';

/** @param {string[]} names @returns {string | undefined} the program in the first of these macOS applications */
const application = (...names) =>
  names
    .flatMap((name) => ['/Applications', join(homedir(), 'Applications')].map((f) => join(f, name)))
    .find(existsSync);

export const findChromium = () =>
  process.env.LATTICE_LAB_CHROMIUM ||
  // On Ubuntu the last two are snaps, which see less of the disk.
  which('google-chrome', 'chromium', 'chromium-browser') ||
  application('Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium');

/** The shell draws no window of its own for each test, which saves about a third of the time. */
export const findChromiumForTests = () =>
  process.env.LATTICE_LAB_CHROMIUM || which('chromium-headless-shell') || findChromium();

export const findFirefox = () =>
  process.env.LATTICE_LAB_FIREFOX ||
  which('firefox-esr', 'firefox') ||
  application('Firefox.app/Contents/MacOS/firefox');

/**
 * Being on the PATH proves little: macOS has stubs for javac and clang, and Ubuntu for snaps that are not there.
 * @param {string | undefined} program @param {string} flag
 */
const answers = (program, flag = '--version') => program !== undefined && ask(program, [flag]) !== undefined;

/** @param {string} entry the one function of a C program @param {string[]} flags */
function links(entry, ...flags) {
  const cwd = mkdtempSync(join(tmpdir(), 'lattice-lab-probe-'));
  const input = `int ${entry}(void) { return 0; }`;
  const linked = ask('clang', ['-x', 'c', '-', ...flags], { cwd, env: nativeEnv, input });
  rmSync(cwd, { recursive: true });
  return linked !== undefined;
}

/** @typedef {{ present: () => unknown, packages?: () => import('./install.mjs').Packages }} Need */

/** @param {string} name @param {string} apt @returns {Need} one that comes with Apple's command line tools */
const tool = (name, apt = name) => ({ present: () => answers(name), packages: () => ({ apt: [apt] }) });

const clangRuntime = () => ({ apt: [`libclang-rt-${ask('clang', ['-dumpversion'])?.split('.')[0] ?? 14}-dev`] });

/** @type {Record<string, Need>} */
const needs = {
  python3: tool('python3'),
  clang: tool('clang'),
  'g++': tool('g++'),
  'pkg-config': { present: () => answers('pkg-config'), packages: () => ({ apt: ['pkg-config'], brew: ['pkgconf'] }) },
  ps: { present: () => which('ps'), packages: () => ({ apt: ['procps'] }) },
  // macOS's tar reads .xz by itself.
  xz: { present: () => process.platform === 'darwin' || which('xz'), packages: () => ({ apt: ['xz-utils'] }) },
  Java: {
    present: () => answers('javac', '-version'),
    packages: () => ({ apt: ['default-jdk-headless'], brew: ['openjdk'] }),
  },
  "clang's sanitizers": { present: () => links('main', '-fsanitize=address,undefined'), packages: clangRuntime },
  LeakSanitizer: { present: () => links('main', '-fsanitize=leak'), packages: clangRuntime },
  libFuzzer: { present: () => links('LLVMFuzzerTestOneInput', '-fsanitize=address,fuzzer'), packages: clangRuntime },
  "a linker with GNU ld's options": { present: () => links('main', '-Wl,--wrap=absent,--no-whole-archive') },
  cmocka: { present: () => links('main', '-lcmocka'), packages: () => ({ apt: ['libcmocka-dev'], brew: ['cmocka'] }) },
  Chromium: {
    present: () => answers(findChromium()),
    packages: () => ({
      apt: ['chromium', 'chromium-headless-shell'],
      ubuntu: ['chromium-browser'],
      brew: ['google-chrome'],
    }),
  },
  Firefox: {
    present: () => answers(findFirefox()),
    packages: () => ({ apt: ['firefox-esr'], ubuntu: ['firefox'], brew: ['firefox'] }),
  },
  WebKit: {
    present: () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((program) => which(program)),
    packages: () => ({ apt: ['webkit2gtk-driver', 'xvfb', 'xauth'] }),
  },
  'a Korean font': {
    present: () => process.platform !== 'linux' || ask('fc-list', [':lang=ko']),
    packages: () => ({ apt: ['fontconfig', 'fonts-noto-cjk'] }),
  },
};

/** @param {string} name @returns {string[]} the name if it is still not there, with the packages that would bring it */
function provide(name) {
  const { present, packages } = /** @type {Need} */ (needs[name]);
  if (present()) return [];
  const wanted = packagesHere(packages?.() ?? {});
  if (install(wanted) && present()) return [];
  return [wanted.length > 0 ? `${name} (package ${wanted.join(', ')})` : name];
}

/** @type {Map<string, string[]>} so that nothing is tried twice */
const tried = new Map();

/**
 * Installs whichever of these is missing, in order.
 * @param {string[]} names @returns {string[]} those that could not be had
 */
export function lacking(...names) {
  for (const name of names) if (!tried.has(name)) tried.set(name, provide(name));
  return names.flatMap((name) => tried.get(name) ?? []);
}

/**
 * Like `lacking`, but stops if any cannot be had.
 * @param {string[]} names
 */
export function need(...names) {
  const missing = lacking(...names);
  if (missing.length > 0)
    throw new Stop(`please install these, then run the command again:\n  ${missing.join('\n  ')}`);
}
