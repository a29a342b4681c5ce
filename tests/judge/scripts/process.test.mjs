import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { scratchFile } from '../../support/cli.mjs';
import { commandRunner, LIMITS, never } from '../support/runners.mjs';

const run = (command, limits, signal = never) =>
  commandRunner(command).run({ input: '3\n', rows: 3 }, { ...LIMITS, ...limits }, signal);
const node = (script) => [process.execPath, '-e', script];

test('Korean on standard error stays whole, wherever the limit cuts it', async () => {
  for (const lead of ['', 'a', 'ab']) {
    const text = lead + '교점을 찾는 중입니다\n'.repeat(4000);
    const { errors } = await run(['sh', '-c', 'cat "$0" >&2', scratchFile('korean', text)]);
    assert.ok(errors.length > 20000 && text.startsWith(errors));
  }
});

test('a program that eats memory is stopped, under a shell too', async () => {
  const eater = node('const kept = []; setInterval(() => kept.length < 60 && kept.push(Buffer.alloc(2 ** 23, 1)), 5)');
  const { ending } = await run(['sh', '-c', '"$@"; exit', 'sh', ...eater], { memoryBytes: 2 ** 27 });
  assert.equal(ending, 'out-of-memory');
});

test('aborting ends the program, and rejects with the reason', async () => {
  const log = scratchFile('pid', '');
  const controller = new AbortController();
  const running = run(['sh', '-c', 'echo $$ >"$0"; exec sleep 600', log], {}, controller.signal);
  while (!readFileSync(log, 'utf8')) await pause(10);
  controller.abort(new Error('enough'));
  await assert.rejects(running, /enough/);
  assert.throws(() => process.kill(Number(readFileSync(log, 'utf8')), 0), { code: 'ESRCH' });
});

test('a program that reads its input, by any name, is never said not to', async () => {
  assert.equal((await run(['cat'])).readInput, true);
  assert.equal((await run(['cat', '/dev/stdin'])).readInput, true);
  assert.notEqual((await run(['true'])).readInput, true);
});
