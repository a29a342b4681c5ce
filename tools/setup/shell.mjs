// Finding and running programs, and saying what is going on.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that the user can act on, so it is shown without a stack trace. */
export class Stop extends Error {}

/**
 * Progress goes to standard error, because CMake and npm read these scripts' standard output.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`==> ${message}\n`);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the path of the first of these programs that is on the PATH
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program in view of the user, and stops if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: ['inherit', 2, 2], ...options });
  if (result.status === 0) return;
  const why = result.error?.message ?? result.signal ?? `exit ${result.status}`;
  throw new Stop(`${[program, ...args.slice(0, 3)].join(' ')} failed (${why})`);
}

/**
 * Like `run`, but what the program prints is shown only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runQuietly(program, args, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lattice-lab-log-'));
  // One file for both streams keeps their lines in order.
  const log = openSync(join(folder, 'log'), 'a');
  try {
    run(program, args, { stdio: ['inherit', log, log], ...options });
  } catch (error) {
    process.stderr.write(readFileSync(join(folder, 'log')));
    throw error;
  } finally {
    closeSync(log);
    rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string | undefined} what the program printed, if it succeeded
 */
export function ask(program, args, options = {}) {
  const result = spawnSync(program, args, { ...options, encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * @param {string} name
 * @returns {string} the path of a program from node_modules
 */
export const bin = (name) => join(root, 'node_modules', '.bin', name);

/** @param {() => void | Promise<void>} script */
export async function main(script) {
  try {
    if (process.versions.node.localeCompare('20.19', 'en', { numeric: true }) < 0)
      throw new Stop(`this needs Node 20.19 or later, not ${process.version}`);
    await script();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    process.stderr.write(`\nStopped: ${error.message}\n`);
    process.exitCode = 1;
  }
}
