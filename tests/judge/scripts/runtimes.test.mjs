// An installed package has no runtimes of its own.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, scratch, start } from '../../support/cli.mjs';

test('an installed serve offers the runtimes that are installed beside it, and no other file of theirs', async (t) => {
  const installed = join(scratch, 'node_modules/lattice-lab');
  cpSync(join(root, 'dist'), join(installed, 'dist'), {
    recursive: true,
    filter: (path) => !path.endsWith('runtimes'),
  });
  cpSync(join(root, 'package.json'), join(installed, 'package.json'));
  symlinkSync(join(root, 'node_modules/pyodide'), join(scratch, 'node_modules/pyodide'), 'junction');
  const server = start([process.execPath, join(installed, 'dist/cli.js'), 'serve', '--port', '0']);
  t.after(() => server.kill());
  const site = String(await once(server.stdout, 'data')).trim();
  const get = (path) => fetch(`${site}runtimes/${path}`);

  const manifest = await (await get('manifest.json')).json();
  assert.deepEqual(Object.keys(manifest), ['python']);
  const { name, path, bytes, gzipped } = manifest.python[0];
  const original = readFileSync(join(root, 'node_modules/pyodide', name));
  assert.deepEqual([bytes, gzipped], [original.length, false]);
  assert.equal(await (await get(path)).text(), String(original));
  assert.equal((await get(path.replace(name, 'package.json'))).status, 404);
});
