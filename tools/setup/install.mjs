// The system's package manager: apt on Debian and Ubuntu, Homebrew on macOS.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runQuietly, Stop, say, which } from './shell.mjs';

/** @typedef {{ apt?: string[], ubuntu?: string[], brew?: string[] }} Packages `ubuntu`, where it differs from `apt` */

const brew = process.platform === 'darwin' ? which('brew') : undefined;
const isUbuntu = existsSync('/etc/os-release') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** @param {string} variable a search path @param {string} folder in Homebrew's prefix, to be searched first */
const withBrews = (variable, folder) =>
  brew && { [variable]: [join(brew, '../..', folder), process.env[variable]].filter(Boolean).join(delimiter) };

// Homebrew keeps its Java off the PATH.
Object.assign(process.env, withBrews('PATH', 'opt/openjdk/bin'));

/** For the system's clang, which does not look in Homebrew's folders. Emscripten's must not. */
export const nativeEnv = { ...process.env, ...withBrews('CPATH', 'include'), ...withBrews('LIBRARY_PATH', 'lib') };

/** @param {Packages} packages @returns {string[]} those for this system */
export function packagesHere(packages) {
  if (process.platform === 'darwin') return packages.brew ?? [];
  return (isUbuntu && packages.ubuntu) || packages.apt || [];
}

/** @param {string[]} args */
function apt(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-o', 'DPkg::Lock::Timeout=300', ...args];
  if (process.getuid?.() === 0) runQuietly('env', command);
  else runQuietly('sudo', ['env', ...command]);
}

let listsAreFresh = false;

/** @param {string[]} packages @returns {boolean} whether they were installed */
export function install(packages) {
  if (packages.length === 0 || !(brew ?? which('apt-get'))) return false;
  say(`Installing ${packages.join(', ')} with ${brew ? 'Homebrew' : 'apt'}`);
  try {
    if (brew) {
      runQuietly(brew, ['install', ...packages]);
    } else {
      if (!listsAreFresh) apt('update');
      listsAreFresh = true;
      apt('install', '--yes', '--no-install-recommends', ...packages);
    }
    return true;
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    say(`Could not install ${packages.join(', ')}`);
    return false;
  }
}
