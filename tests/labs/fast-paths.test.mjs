// The search's shortcuts, in the shipped wasm, against every pair worked out in bigints.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { load } from '../../dist/node.js';

const ll = await load();
const LIMIT = 1_000_000_000;

/** @param {number[][]} lines */
function starsOf(lines) {
  const exact = lines.map((line) => line.map(BigInt));
  const stars = new Map();
  for (const [index, [a, b, e]] of exact.entries()) {
    for (const [c, d, f] of exact.slice(index + 1)) {
      const [over, x, y] = [a * d - b * c, b * f - e * d, e * c - a * f];
      if (over !== 0n && x % over === 0n && y % over === 0n) stars.set(`${x / over},${y / over}`, [x / over, y / over]);
    }
  }
  return [...stars.values()].sort(([x, y], [otherX, otherY]) => Number(otherY - y) || Number(x - otherX)).flat();
}

/** @param {number[][]} lines */
const findsEveryStar = (lines) => assert.deepEqual([...ll.plotLines(lines).stars], starsOf(lines));

/** Integers of every order of size up to `most`. @param {number} most */
const sized = (most) =>
  fc
    .tuple(fc.noBias(fc.integer({ min: -most, max: most })), fc.nat(Math.floor(Math.log2(most))))
    .map(([value, shift]) => value >> shift);

test('the sieve keeps a star however large the coefficients, and however nearly parallel its lines', () => {
  const meeting = fc.tuple(sized(LIMIT), sized(LIMIT)).chain(([x, y]) => {
    const most = Math.max(Math.floor(LIMIT / (Math.abs(x) + Math.abs(y) + 1)) - 2, 1);
    return fc
      .tuple(sized(most), sized(most), sized(most), sized(most), fc.boolean())
      .map(([a, b, c, d, close]) =>
        [[a, b], close ? [a + (c % 3), b + (d % 3)] : [c, d]].map(([p, q]) => [p, q, -(p * x + q * y)]),
      );
  });
  /** @param {number[]} line */
  const legal = ([a, b, c]) => (a !== 0 || b !== 0) && Math.abs(c) <= LIMIT;
  fc.assert(
    fc.property(fc.array(meeting, { maxLength: 12 }), (pairs) =>
      findsEveryStar([[1, 0, 0], ...pairs.flat().filter(legal)]),
    ),
    { numRuns: 2000 },
  );
});

test('the sieve keeps stars whose x is past what a float holds exactly', () => {
  for (const x of [2 ** 23 - 1, 2 ** 23 + 1, 2 ** 24 - 1, 2 ** 24 + 1, LIMIT]) {
    findsEveryStar([
      [1, 0, -x],
      [1, 1, 1 - x],
      [1, LIMIT, x],
      [1, LIMIT - 1, -x],
    ]);
  }
});

test('the sieve misses no line at either end of a batch of eight', () => {
  for (let count = 2; count <= 18; count++) findsEveryStar(Array.from({ length: count }, (_, i) => [i, -1, -i * i]));
});

test('stars on both sides of the bitmap’s edge come once each, in order', () => {
  for (const reach of [1023, 1024, 1025]) {
    for (const [x, y] of [
      [reach, 0],
      [-reach, 0],
      [0, reach],
      [0, -reach],
      [reach, -reach],
      [-reach, reach],
    ]) {
      // The first two lines put the first star, and so the bitmap's centre, at (7, -5).
      findsEveryStar([
        [1, 0, -7],
        [0, 1, 5],
        [1, 0, -7 - x],
        [0, 1, 5 - y],
        [1, 1, -2 - x - y],
        [1, -1, y - x - 12],
      ]);
    }
  }
});

test('near and far stars stay distinct while the hash table grows', () => {
  const steps = Array.from({ length: 60 }, (_, i) => i * 50);
  findsEveryStar(
    steps.flatMap((at) => [
      [1, 0, -at],
      [0, 1, -at],
      [1, 1, -at],
    ]),
  );
});

test('coefficients given as numbers and as bigints are read alike, up to the limit', () => {
  const lines = [
    [-1, 0, -LIMIT],
    [0, 1, -LIMIT],
    [-0, -1, 3],
  ];
  assert.deepEqual(ll.plotLines(lines).stars, ll.plotLines(lines.map((line) => line.map(BigInt))).stars);
  for (const c of [2 ** 31 - 1, 2 ** 31, 2 ** 32 + 1, -(2 ** 31), -(2 ** 31) - 1]) {
    assert.throws(() => ll.plotLines([[1, 0, c]]), { code: 'coefficient-too-large' });
  }
});
