// The faulty line of a Python or JavaScript program, found by mending it; and what is said where none is found.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cli, scratchFile } from '../../support/cli.mjs';
import { solutionSource } from '../support/programs.mjs';

const CARPET = `n = int(input())
board = [[' '] * n for _ in range(n)]
def draw(top, left, size):
    if size == 1:
        board[top][left] = '*'
        return
    for k in range(9):
        if k == 4:
            continue
        draw(top + k // 3 * size // 3, left + k % 3 * size // 3, size // 3)
draw(0, 0, n)
print('\\n'.join(map(''.join, board)))`;
const LINES = solutionSource('lines', 'js');
const startingAt = (start) => LINES.replace('[xMax, yMax] = stars[0]', `[xMax, yMax] = [${start}, ${start}]`);

async function placesIn(lab, name, source) {
  const { places } = JSON.parse((await cli(['judge', lab, scratchFile(name, source), '--json'])).stdout);
  return places.map(({ line, what }) => `${source.split('\n')[line - 1].trim()} → ${what}`);
}

for (const [slip, lab, name, source, ...expected] of [
  [
    'rows that are one list',
    'carpet',
    'a.py',
    CARPET.replace(' for _ in range(n)]', '] * n'),
    /^board = .* → Every row .* “n for _ in range\(n\)\]”/,
    /^board\[top\].* → Since line 2/,
  ],
  [
    'break for continue',
    'carpet',
    'a.py',
    CARPET.replace('continue', 'break'),
    /^break → Change “break” to “continue”/,
    /→ .* Work back from here/,
  ],
  [
    'a maximum that starts at Number.MIN_VALUE',
    'lines',
    'a.js',
    startingAt('Number.MIN_VALUE'),
    /^let \[xMax.* → .Max starts at the smallest positive number/,
  ],
  [
    'a maximum that starts at 0',
    'lines',
    'a.js',
    startingAt(0),
    /^let \[xMax.* → .Max starts at 0 .* the same for .Max/,
  ],
]) {
  test(`${slip}: the faulty line comes first`, async () => {
    const places = await placesIn(lab, name, source);
    for (const [index, pattern] of expected.entries()) assert.match(places[index], pattern);
  });
}

test('an edit that mends the counterexample alone is no fix', async () => {
  // Each is right for N = 3 with `<` or `>` turned round, and for no other.
  const source = "n = int(input())\nprint('***\\n* *\\n***' if n < 3 else '***\\n***\\n***')";
  const places = await placesIn('carpet', 'b.py', source);
  assert.equal(places.length, 1);
  assert.match(places[0], /→ .* Work back from here/);
});

test('an edit that switches on a write empties no file, and the faulty line is still found', async () => {
  const file = scratchFile('notes.txt', 'kept');
  const slip = `${CARPET.replace('continue', 'break')}\nimport os`;
  const write = `if n < 3: open(${JSON.stringify(file)},\n  'w')`;
  assert.equal((await placesIn('carpet', 'c.py', `${CARPET.replace('k == 4', 'k == 5')}\n${write}`)).length > 0, true);
  assert.equal(readFileSync(file, 'utf8'), 'kept');
  assert.match((await placesIn('carpet', 'c.py', slip))[0], /^break → /);
});
