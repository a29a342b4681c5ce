// At each limit the work finishes, within the wasm's 1 GB of memory. Past it, the refusal names the limit.
import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { load } from '../../dist/node.js';
import { cli } from '../support/cli.mjs';
import { asText, squaresByBoxes } from '../support/oracles.mjs';

const ll = await load();
const MIB = 2 ** 20;
const SIZE = { width: 200, height: 200 };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const mesh = (across, down) => [...times(across, (x) => [1, 0, -x]), ...times(down, (y) => [0, 1, -y])];
const corners = (width, height) => `x=1;y=1;x=${width};y=${height}`;
const refuses = (work, code, limit) => assert.throws(work, { code, message: limit });

afterEach(() => assert.equal(ll.solve('lines', 'y=1;x=1;x=-1'), '*.*\n'));

test('10,000 lines through one point make one star, and one more line is refused', () => {
  const fan = times(10001, (slope) => [slope, -1, 7 - 3 * slope]);
  assert.deepEqual([...ll.plotLines(fan.slice(1)).stars], [3n, 7n]);
  refuses(() => ll.plotLines(fan), 'too-many-rows', /10,000/);
  refuses(() => ll.plotLines(JSON.stringify(fan)), 'too-many-rows', /10,000/);
  refuses(() => ll.draw(`lines=${fan.join(';')}`, SIZE), 'too-many-rows', /10,000/);
});

test('4,000,000 stars are listed, and a few more or 25 million are refused', () => {
  const { stars, rows } = ll.plotLines(mesh(2000, 2000));
  assert.equal(stars.length, 2 * 4e6);
  assert.deepEqual(
    rows(),
    times(2000, () => '*'.repeat(2000)),
  );
  refuses(() => ll.plotLines([...mesh(2000, 2000), [1, -1, -1]]), 'too-many-stars', /4,000,000/);
  refuses(() => ll.plotLines(mesh(5000, 5000)), 'too-many-stars', /4,000,000/);
});

test('text of 100,000,000 characters is written, whatever its shape', () => {
  for (const [width, height] of [
    [1e4, 1e4],
    [2, 5e7],
  ]) {
    const text = ll.solve('lines', corners(width, height));
    const edge = `*${'.'.repeat(width - 2)}*\n`;
    assert.equal(text.length, (width + 1) * height);
    assert.ok(text.startsWith(edge) && text.endsWith(edge));
  }
  refuses(() => ll.solve('lines', corners(1e4, 1e4 + 1)), 'output-too-long', /100,000,000/);
  refuses(() => ll.renderCarpet(3 ** 9), 'output-too-long', /100,000,000/);
});

test('a box of 10^18 cells has no text, but its stars are listed and drawn', () => {
  const plot = ll.plotLines(corners(1e9, 1e9));
  assert.equal(plot.box.width * plot.box.height, 10n ** 18n);
  assert.equal(plot.stars.length, 8);
  refuses(() => plot.rows(), 'output-too-long', /100,000,000/);
  assert.ok(new Set(ll.draw(`lines=${corners(1e9, 1e9)}`, SIZE).data).size > 2);
});

test('a coefficient may reach 10^9 once fractions are cleared', () => {
  assert.deepEqual([...ll.plotLines('x = -1e9; y/1000 = 1e6').stars], [-(10n ** 9n), 10n ** 9n]);
  for (const line of ['x = 1000000001', 'y = x/3 + 400000000', 'y = 0.0000000001x']) {
    refuses(() => ll.plotLines(line), 'coefficient-too-large', /1,000,000,000/);
  }
});

test('a side may reach 3^39 for a carpet, and 10^9 for a grid', () => {
  assert.equal(ll.solve('carpet', '3^39', { window: [0, 2, 0, 2] }), '***\n* *\n***\n');
  refuses(() => ll.solve('carpet', '3^40'), 'number-too-large', /2\^62/);
  assert.equal(ll.solve('squares', '1e9 5'), asText([squaresByBoxes(1e9, 5)]));
  refuses(() => ll.draw('grid=1000000001x5', SIZE), 'side-too-large', /1,000,000,000/);
});

test('a million grids are counted, and one more is refused', () => {
  const batch = '1000000000 3\n'.repeat(1e6);
  assert.ok(ll.solve('squares', `${batch}0 0\n`) === asText([squaresByBoxes(1e9, 3)]).repeat(1e6));
  refuses(() => ll.solve('squares', `${batch}1 1\n`), 'too-many-rows', /1,000,000/);
});

test('a million digits are refused, unless they are idle zeros', () => {
  const [digits, zeros] = ['7'.repeat(1e6), '0'.repeat(1e6)];
  refuses(() => ll.solve('carpet', `3^${digits}`), 'number-too-large', /2\^62/);
  refuses(() => ll.solve('lines', `y = 0.${digits}x`), 'coefficient-too-large', /1,000,000,000/);
  refuses(() => ll.solve('squares', `${digits} 1`), 'side-too-large', /1,000,000,000/);
  assert.equal(ll.solve('squares', `${zeros}2 2.${zeros}`), '4\n');
});

test('brackets nest 32 deep and no deeper', () => {
  const equation = (depth) => `x = 1; y = ${'('.repeat(depth)}2${')'.repeat(depth)}`;
  const list = (depth) => `${'['.repeat(depth - 1)}[1,0,-1],[0,1,-2]${']'.repeat(depth - 1)}`;
  for (const nested of [equation, list]) {
    assert.deepEqual([...ll.plotLines(nested(32)).stars], [1n, 2n]);
    for (const depth of [33, 1e5]) refuses(() => ll.plotLines(nested(depth)), 'too-deep', /32/);
  }
  refuses(() => ll.plotLines(`y = ${'\\frac'.repeat(1e5)}`), 'too-deep', /32/);
});

test('32 MiB of input is read, and one more byte is refused on every way in', async () => {
  const input = `${' '.repeat(32 * MIB - 4)}2 2\n`;
  assert.equal(ll.solve('squares', input), '4\n');
  refuses(() => ll.solve('squares', `${input}\n`), 'input-too-long', /32 MiB/);
  refuses(() => ll.draw(`grid=${input}\n`, SIZE), 'input-too-long', /32 MiB/);
  const { status, stderr } = await cli(['squares'], `${input}\n`);
  assert.equal(status, 2);
  assert.match(stderr, /32 MiB/);
});

// A reader that went back over the line for each of these would need hours.
test('a long line of near misses is refused', () => {
  for (const piece of ['x//1', 'x,', '/* ', '(a[]', 'a;', ' *a', 'a:', 'x=1,', '\\{', 'a=[', '.a']) {
    assert.throws(() => ll.solve('lines', `${piece.repeat(MIB / piece.length)}=1=`), { name: 'LatticeError' }, piece);
  }
});

test('a long program around a list is read', () => {
  for (const piece of ['a[', 'a\n', '\n', 'len(a)', 'a.get(0)\n', 'a.copy()\n', 'a[0]', '# 1\n']) {
    const program = `a = [[1,0,0],[0,1,0]]\n${piece.repeat(MIB / 4 / piece.length)}`;
    if (piece === 'a[') assert.throws(() => ll.solve('lines', program), { name: 'LatticeError' });
    else assert.equal(ll.solve('lines', program), '*\n', piece);
  }
});

test('a picture may be 4,096 pixels a side', () => {
  assert.equal(ll.draw('lab=carpet', { width: 4096, height: 4096 }).data.length, 4 * 4096 ** 2);
  refuses(() => ll.draw('lab=carpet', { width: 4097, height: 1 }), 'bad-size', /4,096/);
});
