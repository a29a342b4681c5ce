// The slips that the list of edits undoes in any language, and the edit that mends only part of a program.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutionSource } from '../support/programs.mjs';
import { judgeSource, runnable } from '../support/search.mjs';

const CARPET = `const n = Number(require('fs').readFileSync(0, 'utf8'));
const [ink, gap] = ['*', ' '];
const third = (k) => Math.floor(k / 3);
const isGap = (r, c) => r > 0 && ((r % 3) * 10 + (c % 3) === 11 || isGap(third(r), third(c)));
for (let r = 0; r < n; r++) console.log(Array.from({ length: n }, (_, c) => (isGap(r, c) ? gap : ink)).join(''));`;

const LINES = `function solution(line) {
  const stars = [];
  for (const p of line)
    for (const q of line) {
      const [d, u, v] = [p[0] * q[1] - p[1] * q[0], p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2]];
      if (d > 0 && u % d === 0 && v % d === 0) stars.push([u / d, v / d]);
    }
  const edge = (k, pick) => stars.map((star) => star[k]).reduce((best, value) => pick(best, value));
  const [west, east, south, north] = [0, 1].flatMap((k) => [edge(k, Math.min), edge(k, Math.max)]);
  const across = east - west + 1;
  const down = north - south + 1;
  const ink = (r, c) => (stars.some(([x, y]) => x === west + c && y === north - r) ? '*' : '.');
  return Array.from({ length: down }, (_, r) => Array.from({ length: across }, (_, c) => ink(r, c)).join(''));
}`;

/** Runs a program and its edits in this process. `unedited` stands for the program in the build that holds the edits. */
async function placesIn(lab, source, unedited = source) {
  async function prepare({ source, calling }) {
    const running = (text) => async (call) => {
      try {
        return runnable(text, calling)(call);
      } catch {
        return { ending: 'crash', status: 1, output: '', errors: 'It does not parse.', seconds: 0 };
      }
    };
    const edited = async (sources) => ({ runs: sources.map(running), unedited: running(unedited) });
    return { run: running(source), edited, close: async () => {} };
  }
  const { places } = await judgeSource(lab, source, { prepare });
  return places.map(({ line, what }) => `${line}: ${what.en}`).join('\n');
}

for (const [slip, lab, source, expected] of [
  ['a wrong character', 'carpet', CARPET.replace("' '", "'.'"), /^2: Change “'\.'” to “' '”/],
  ['/ for %', 'carpet', CARPET.replace('c % 3', 'c / 3'), /^4: Change “.*\/.*” to “.*%.*”/],
  ['% for /', 'carpet', CARPET.replace('k / 3', 'k % 3'), /^3: Change “%” to “\/”/],
  ['a slip before a comment', 'carpet', CARPET.replace('k / 3);', 'k % 3); // up'), /^3: Change “%” to “\/”\./],
  ['a constant that is off by one', 'carpet', CARPET.replace('11', '12'), /^4: Change “1[02]” to “11”/],
  [
    'a missing + 1 in both sides of a box',
    'lines',
    LINES.replaceAll(' + 1', ''),
    /^10: Change “west;” to “west \+ 1;”\. Do the same on line 11\./,
  ],
  [
    'one of two mistakes',
    'lines',
    LINES.replace('west + 1', 'west').replace('d > 0 &&', 'd > 0 && p[0] * q[0] !== 0 &&'),
    /^10: Change “west;” to “west \+ 1;”.* but some still fail/,
  ],
]) {
  test(`${slip} is mended on its line`, async () => assert.match(await placesIn(lab, source), expected));
}

test('an edit that only moves a number that means "no star" is no fix', async () => {
  const source = LINES.replace('d > 0 &&', 'd > 0 && u / d !== 77 &&');
  assert.notEqual((await judgeSource('lines', source)).verdict, 'accepted');
  assert.doesNotMatch(await placesIn('lines', source), /“7[68]”/);
});

test('an edit that only moves the failure to the other axis is no fix', async () => {
  const source = LINES.replace('d > 0 &&', 'd > 0 && u / d < 1e9 &&');
  assert.notEqual((await judgeSource('lines', source)).verdict, 'accepted');
  assert.doesNotMatch(await placesIn('lines', source), /Change “u/);
});

test('a row that is counted from the top is not blamed for a wrong sign of y', async () => {
  const drawing = (y, row) =>
    LINES.replace('v / d]', `${y}]`)
      .replace('south, north]', 'minY, maxY]')
      .replace('north - south', 'maxY - minY')
      .replace('y === north - r', `r === ${row}`);
  assert.match(await placesIn('lines', drawing('v / d', 'y - minY')), /^12: Change “y - minY” to “maxY - y”/);
  assert.doesNotMatch(await placesIn('lines', drawing('-v / d', 'maxY - y')), /^12:/);
});

for (const [inputs, right, wrong] of [
  ['square answers', 'xMax - xMin', 'xMax - yMax'],
  ['answers of one star', 'x - xMin', 'x * xMin'],
]) {
  test(`an edit that only happens to mend the ${inputs} is not called a mistake`, async () => {
    const source = solutionSource('lines', 'js').replace(right, wrong);
    assert.doesNotMatch(await placesIn('lines', source), /one of several/);
  });
}

test('no edit is named if the program comes right merely by being built with the edits', async () => {
  assert.equal(await placesIn('carpet', CARPET.replace("' '", "'.'"), CARPET), '');
});
