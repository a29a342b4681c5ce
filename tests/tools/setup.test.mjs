// The guards of the build itself.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkSimd } from '../../tools/simd.mjs';
import { skippedIn } from '../../tools/suites.mjs';
import { finish, root, scratch, scratchFile, start } from '../support/cli.mjs';

const node = (args, env) => finish(start([process.execPath, ...args], { cwd: root, env }));

test('an archive of SDL with another hash is refused, and leaves nothing in the cache', async () => {
  const cache = join(scratch, 'cache');
  const env = { LATTICE_LAB_CACHE: cache, LATTICE_LAB_SDL_ARCHIVE: scratchFile('SDL2.tar.gz', 'abc') };
  const { status, stdout, stderr } = await node(['tools/setup/sdl.mjs'], env);
  assert.deepEqual([status, stdout], [1, '']);
  // The hash of "abc" is the first example in FIPS 180-2.
  assert.match(stderr, /SDL2\.tar\.gz has SHA-256 ba7816bf8f01cfea/);
  assert.equal(existsSync(join(cache, 'sdl-2.32.4')), false);
});

test("a step's log is shown only if it fails", async () => {
  const script = `import { main, runQuietly } from './tools/setup/shell.mjs';
    await main(() => ['echo fine', 'echo first; echo second >&2; exit 3'].forEach((step) => runQuietly('sh', ['-c', step])));`;
  const { status, stdout, stderr } = await node(['--input-type=module', '-e', script]);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^first\nsecond\n\nStopped: sh .* \(exit 3\)\n$/);
});

test("a test that did not run is found in ctest's, Node's and Playwright's reports", () => {
  const report = `<testcase name="camera" classname="camera" time="0" status="disabled"></testcase>
    <testcase name="carpet" classname="carpet" time="1.8" status="run"></testcase>
    <testcase name="ran" time="0.1" classname="test"/>
    <testcase name="of Node" time="0" classname="test"><skipped type="skipped" message="true"/></testcase>
    <testcase name="of Playwright" classname="a.spec.mjs">\n<properties></properties>\n<skipped></skipped></testcase>`;
  assert.deepEqual(skippedIn(report), ['camera', 'of Node', 'of Playwright']);
});

test('a binary with the instruction that Safari miscompiles is refused', async () => {
  /** One function from a v128 to an i32, by a single SIMD instruction. */
  const binary = (name, opcode) =>
    scratchFile(name, Buffer.from(`0061736d0100000001060160017b017f030201000a080106002000fd${opcode}0b`, 'hex'));
  await checkSimd(binary('all.wasm', '63'));
  await assert.rejects(checkSimd(binary('any.wasm', '53')), /any\.wasm uses v128\.any_true/);
});
