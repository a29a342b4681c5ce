// The editing of links as text, which must agree with the syntax in docs/links.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importModules } from '../support/modules.mjs';

const { difference, keyIn, linkIn, onlyKeys, readLink, withKeys, writeLink } = await importModules('core/link');

test('any value comes back as it was written', () => {
  const changes = { lines: 'y = x + 1\nx = 2', marks: 'point 0,0 "a&b=100% #별"', show: '', view: null };
  assert.deepEqual(readLink(writeLink(changes)), changes);
  assert.equal(keyIn(withKeys('lab=lines', changes), 'marks'), changes.marks);
});

test('the last of a repeated key counts, a plus is no space, and a bad escape is left for the core', () => {
  assert.equal(keyIn('step=1&step=2', 'step'), '2');
  assert.equal(keyIn('lines=x+y%3D1', 'lines'), 'x+y=1');
  assert.equal(keyIn('lines=100%', 'lines'), '100%');
});

test('editing a key leaves the others as they were, even in a link that was escaped twice', () => {
  assert.equal(
    withKeys('lab=lines&lines=y%3Dx&amp;step=2', { step: null, lang: 'ko' }),
    'lab=lines&lines=y%3Dx&lang=ko',
  );
  assert.equal(onlyKeys('lab=lines&lines=y%3Dx&line=1', ['lines', 'lab']), 'lab=lines&lines=y%3Dx');
});

test('the link is found in a fragment, in a whole address and by itself', () => {
  for (const address of ['#lab=lines', 'https://example.org/a?b=c#lab=lines', 'embed.html?lab=lines', 'lab=lines'])
    assert.equal(linkIn(address), 'lab=lines');
});

test('a difference sets what has changed and removes what has gone', () => {
  const [before, after] = ['lab=lines&view=0,0,9,9&step=2', 'lab=lines&line=1&view=0,0,9,9'];
  assert.equal(difference(before, after), 'line=1&step');
});
