// The system's package manager: apt on Debian and Ubuntu, Homebrew on macOS.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { runQuietly, Stop, say, which } from './shell.mjs';

/** @typedef {{ apt?: string[], ubuntu?: string[], brew?: string[] }} Packages `ubuntu`, where it differs from `apt` */

const brew = process.platform === 'darwin' ? which('brew') : undefined;
const isUbuntu = existsSync('/etc/os-release') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (brew) {
  // Apple's clang does not look in Homebrew's folders, and Homebrew keeps its Java off the PATH.
  const prefix = dirname(dirname(brew));
  for (const [name, folder] of Object.entries({ CPATH: 'include', LIBRARY_PATH: 'lib', PATH: 'opt/openjdk/bin' }))
    process.env[name] = [join(prefix, folder), process.env[name]].filter(Boolean).join(delimiter);
}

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
    say(error.message);
    return false;
  }
}
