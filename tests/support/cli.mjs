// Runs the built command line as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(root, 'dist/cli.js');

/** A folder that lasts as long as this test file runs. */
export const scratch = mkdtempSync(join(tmpdir(), 'lattice-lab-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

export function start([program, ...args], { env, ...options } = {}) {
  return spawn(program, args, { env: { ...process.env, LC_ALL: 'C.UTF-8', ...env }, ...options });
}

export async function finish(child, input = '') {
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      result[name] += text;
    });
  }
  // A program may refuse its input without reading all of it.
  child.stdin?.on('error', () => {}).end(input);
  const [status, signal] = await once(child, 'close');
  return { ...result, status, signal };
}

export const startCli = (args, options) => start([process.execPath, CLI, ...args], options);
export const cli = (args, input, options) => finish(startCli(args, options), input);
