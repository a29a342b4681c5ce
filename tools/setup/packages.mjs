import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runQuietly, say } from './shell.mjs';

/** @param {string} lock @returns {Record<string, { version?: string, optional?: boolean }>} by folder */
const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

/** Installs the npm packages unless node_modules already matches the lock file. */
export function needPackages() {
  // npm writes this list last, so an install that was cut short has none.
  const installed = packagesIn(join(root, 'node_modules', '.package-lock.json'));
  const { '': _project, ...wanted } = packagesIn(join(root, 'package-lock.json'));
  const matches = Object.entries(wanted).every(([folder, { version, optional }]) =>
    installed[folder] ? installed[folder].version === version : optional,
  );
  if (matches) return;
  say('Installing npm packages');
  // Scripts stay off because `prepare` would come back here. The other flags undo settings that an
  // outer `npm install --global` or `npm pack --dry-run` hands down.
  runQuietly('npm', ['ci', '--ignore-scripts', '--include=dev', '--global=false', '--dry-run=false', '--prefix', root]);
}
