// A file of the core calls only what it includes, so the includes show that no files stand in a circle.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const src = new URL('../../src/', import.meta.url);

/** A header and its source are one module. */
const moduleOf = (path) => path.replace(/\.[ch]$/, '');

test('no module of the labs or of drawing includes itself, by any route', () => {
  const uses = new Map();
  for (const path of readdirSync(src, { recursive: true }).filter((name) => /^(labs|draw)\/.*\.[ch]$/.test(name))) {
    const included = [...readFileSync(new URL(path, src), 'utf8').matchAll(/^#include "(.*)"/gm)];
    const others = included.map(([, name]) => moduleOf(name)).filter((name) => name !== moduleOf(path));
    uses.set(moduleOf(path), [...(uses.get(moduleOf(path)) ?? []), ...others]);
  }
  const cleared = new Set();
  const visit = (name, route) => {
    assert.ok(!route.includes(name), [...route, name].join(' -> '));
    if (!cleared.has(name)) for (const next of uses.get(name) ?? []) visit(next, [...route, name]);
    cleared.add(name);
  };
  assert.ok(uses.get('labs/lines/steps').includes('labs/lines/focus'));
  for (const name of uses.keys()) visit(name, []);
});

test('each folder of the core includes only those before it, and no lab includes another', () => {
  const order = ['base', 'read', 'draw', 'labs', 'session', 'marks', 'exercise', 'judge', 'api', 'host'];
  const rank = (path) => order.indexOf(path.split('/')[0]);
  const labOf = (path) => /^(?:labs|judge)\/(\w+)\//.exec(path)?.[1];
  for (const path of readdirSync(src, { recursive: true }).filter((name) => /\.[ch]$/.test(name))) {
    for (const [, name] of readFileSync(new URL(path, src), 'utf8').matchAll(/^#include "(.*\/.*)"/gm)) {
      assert.ok(rank(name) >= 0 && rank(name) <= rank(path), `${path} includes ${name}`);
      // The released C API has a function for each lab.
      assert.ok(
        !labOf(name) || labOf(name) === labOf(path) || ['api/api.c', 'host/plot.c'].includes(path),
        `${path} includes ${name}`,
      );
    }
  }
});
