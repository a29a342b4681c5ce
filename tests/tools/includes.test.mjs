// A file of the core calls only what it includes, so the includes show which file depends on which.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const src = new URL('../../src/', import.meta.url);
const FOLDERS = ['base', 'read', 'draw', 'labs', 'session', 'marks', 'exercise', 'judge', 'api', 'host'];

const files = readdirSync(src, { recursive: true }).filter((name) => /\.[ch]$/.test(name));
const includesOf = (path) =>
  [...readFileSync(new URL(path, src), 'utf8').matchAll(/^#include "(.*\/.*)"/gm)].map(([, name]) => name);

/** A header and its source are one module. */
const moduleOf = (path) => path.replace(/\.[ch]$/, '');
const folderOf = (path) => path.split('/')[0];

test('no module of the core includes itself, by any route', () => {
  const uses = new Map();
  for (const path of files) {
    const others = includesOf(path)
      .map(moduleOf)
      .filter((name) => name !== moduleOf(path));
    uses.set(moduleOf(path), [...(uses.get(moduleOf(path)) ?? []), ...others]);
  }
  const cleared = new Set();
  const visit = (name, route) => {
    assert.ok(!route.includes(name), [...route, name].join(' -> '));
    if (!cleared.has(name)) for (const next of uses.get(name) ?? []) visit(next, [...route, name]);
    cleared.add(name);
  };
  assert.ok(uses.get('session/edit').includes('session/refresh'));
  for (const name of uses.keys()) visit(name, []);
});

test('each folder of the core includes only itself and those before it', () => {
  assert.deepEqual(new Set(files.map(folderOf)), new Set(FOLDERS));
  for (const path of files) {
    const allowed = FOLDERS.slice(0, FOLDERS.indexOf(folderOf(path)) + 1);
    for (const name of includesOf(path)) assert.ok(allowed.includes(folderOf(name)), `${path} includes ${name}`);
  }
});

test("only a lab's own files include it, apart from the public functions and their bridge", () => {
  const labOf = (path) => /^(?:labs|judge)\/(\w+)\//.exec(path)?.[1];
  for (const path of files.filter((name) => !['api/api.c', 'host/plot.c'].includes(name))) {
    for (const name of includesOf(path).filter(labOf))
      assert.equal(labOf(name), labOf(path), `${path} includes ${name}`);
  }
});

test("only the session's own sources see its fields", () => {
  const readers = files.filter((path) => includesOf(path).includes('session/private.h'));
  assert.ok(readers.length > 0);
  for (const path of readers) assert.match(path, /^session\/\w+\.c$/);
});
