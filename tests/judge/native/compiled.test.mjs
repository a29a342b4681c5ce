import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { finish, scratch, scratchFile, start } from '../../support/cli.mjs';
import { assertOutcome, attempt, CASES } from '../support/compiled-cases.mjs';
import { prepareProcess, RUNNERS } from '../support/runners.mjs';
import { ON_X86, STRICT } from '../support/strict-cases.mjs';
import { assertWarnings, warnedProgram, watchWarnings } from '../support/warning-cases.mjs';

describe('as a process', { concurrency: 2 }, () => {
  for (const [name, one] of Object.entries({ ...CASES, ...STRICT })) {
    test(name, async () => assertOutcome(one, await attempt(one, prepareProcess)));
  }
  for (const language of ['c', 'cpp'])
    test(`the warnings that bear on a failure in ${language}, and no others`, async () =>
      assertWarnings(await watchWarnings(warnedProgram(language), prepareProcess)));
  if (process.arch === 'x64')
    test('long double and division by zero', async () => assertOutcome(ON_X86, await attempt(ON_X86, prepareProcess)));
});

/** Runs a program once in a Node of its own, which prints the error if there is one. */
function startJudge(program, env) {
  const script = `const { prepareProcess } = await import(${JSON.stringify(RUNNERS)});
    const { signal } = new AbortController();
    const limits = { seconds: 600, bytes: 99, memoryBytes: 2 ** 29 };
    await prepareProcess(${JSON.stringify({ calling: 'streams', ...program })}, signal)
      .then((runner) => runner.run({ input: '', rows: 1 }, limits, signal))
      .catch((error) => console.log(error.code, error.message));`;
  return start([process.execPath, '--input-type=module', '-e', script], { env });
}

test('a missing compiler is named', async () => {
  const { stdout } = await finish(startJudge({ language: 'cpp', source: '' }, { PATH: scratch }));
  assert.match(stdout, /^no-runtime Running C\+\+ needs g\+\+ or clang\+\+/);
});

test('Ctrl-C leaves no JVM and no file', async () => {
  const log = scratchFile('jvm', '');
  const source = `class Main { public static void main(String[] a) throws Exception {
    java.nio.file.Files.writeString(java.nio.file.FileSystems.getDefault().getPath(${JSON.stringify(log)}), "" + ProcessHandle.current().pid());
    Thread.sleep(600000);
  } }`;
  const TMPDIR = mkdtempSync(join(scratch, 'tmp-'));
  const child = startJudge({ language: 'java', source }, { TMPDIR });
  while (!readFileSync(log, 'utf8') && child.exitCode === null) await pause(20);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  assert.deepEqual(readdirSync(TMPDIR), []);
  const state = async () => (await finish(start(['ps', '-o', 'stat=', '-p', readFileSync(log, 'utf8')]))).stdout;
  // A killed process takes a moment to go.
  for (let tries = 0; tries < 100 && /^[^Z]/.test(await state()); tries++) await pause(100);
  assert.doesNotMatch(await state(), /^[^Z]/);
});
