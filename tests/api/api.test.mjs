import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LatticeError, load } from '../../dist/node.js';
import { asText, boxOf, carpetRows, plotRows, squaresByBoxes, squaresByCorners, starsOf } from '../support/oracles.mjs';
import { FIVE_LINES, FIVE_LINES_ROWS, SAMPLES } from '../support/samples.mjs';

const ll = await load();
fc.configureGlobal({ seed: 2447, numRuns: 200 });

const between = (min, max) => fc.integer({ min, max });
const linesUpTo = (most) =>
  fc.array(
    fc.tuple(between(-most, most), between(-most, most), between(-most, most)).filter(([a, b]) => a || b),
    { minLength: 1, maxLength: 12 },
  );

function refuses(call, fields) {
  assert.throws(call, LatticeError);
  assert.throws(call, fields);
}

test('solve answers the judges’ samples', () => {
  for (const [lab, samples] of Object.entries(SAMPLES)) {
    for (const [input, output] of samples) assert.equal(ll.solve(lab, input), output);
  }
});

test('renderCarpet matches the recursive definition at every side the judge asks, and at 1', () => {
  for (let side = 1; side <= 2187; side *= 3) assert.ok(ll.renderCarpet(side) === asText(carpetRows(side)), `${side}`);
});

test('a window of any base and hole is that part of the whole carpet', () => {
  const shapes = [3, 4, 5, 6, 7, 8, 9].flatMap((base) =>
    [2, 4, 6, 8].filter((rims) => rims < base).map((rims) => [base, base - rims]),
  );
  const corners = fc.array(fc.nat(), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...shapes), between(0, 3), corners, ([base, hole], levels, picks) => {
      const side = base ** levels;
      const [a, b, c, d] = picks.map((pick) => pick % side);
      const window = [Math.min(a, b), Math.max(a, b), Math.min(c, d), Math.max(c, d)];
      const rows = carpetRows(side, base, hole).slice(window[0], window[1] + 1);
      const part = asText(rows.map((row) => row.slice(window[2], window[3] + 1)));
      assert.equal(ll.solve('carpet', String(side), { base, hole, window }), part);
    }),
  );
});

test('a window at level 39 is blank where row and column share a base-3 digit 1', () => {
  const side = 3n ** 39n;
  const digits = (value) => [...value.toString(3).padStart(39, '0')];
  const blank = (row, column) => digits(row).some((digit, place) => digit === '1' && digits(column)[place] === '1');
  const span = (from) => [0n, 1n, 2n, 3n, 4n].map((offset) => from + offset);
  // A column of few 1s, since nearly every other cell this deep is blank.
  fc.assert(
    fc.property(fc.bigInt(0n, side - 5n), between(1, 38), (top, place) => {
      const left = 3n ** BigInt(place) - 2n;
      const rows = span(top).map((row) => span(left).map((column) => (blank(row, column) ? 1 : 0)));
      const window = [top, top + 4n, left, left + 4n];
      assert.equal(ll.solve('carpet', String(side), { window, chars: '01' }), asText(rows.map((row) => row.join(''))));
    }),
  );
});

test('plotLines finds the oracle’s stars and box, up to the largest coefficients', () => {
  for (const most of [3, 20, 1e5, 1e9]) {
    fc.assert(
      fc.property(linesUpTo(most), (lines) => {
        const { stars, box } = ll.plotLines(lines);
        assert.deepEqual([...stars], starsOf(lines).flat());
        assert.deepEqual(box, boxOf(starsOf(lines)));
      }),
    );
  }
});

test('triples, text and solve give the same rows as the oracle', () => {
  fc.assert(
    fc.property(linesUpTo(5), (lines) => {
      assert.deepEqual(ll.plotLines(lines).rows(), plotRows(lines));
      assert.deepEqual(ll.plotLines(JSON.stringify(lines)).rows(), plotRows(lines));
      assert.equal(ll.solve('lines', JSON.stringify(lines)), asText(plotRows(lines)));
    }),
  );
});

test('a star far past 2^53 is exact', () => {
  const { stars } = ll.plotLines('[[1000000000,1,1000000000],[999999999,1,-1000000000]]');
  assert.deepEqual([...stars], [-2_000_000_000n, 1_999_999_999_000_000_000n]);
});

test('a repeated line and the lack of a star are warnings', () => {
  const plot = ll.plotLines('[[1,2,3],[1,2,0],[2,4,6]]');
  assert.deepEqual([plot.box, plot.rows()], [null, []]);
  assert.deepEqual(plot.warnings, [
    { code: 'same-line', lines: [1, 3] },
    { code: 'no-star', lines: [] },
  ]);
});

test('a box past the text limit still lists its stars', () => {
  const plot = ll.plotLines('y=0; x=1000000000; x=-1000000000');
  assert.deepEqual([...plot.stars], [-1_000_000_000n, 0n, 1_000_000_000n, 0n]);
  refuses(() => plot.rows(), { code: 'output-too-long' });
});

test('squares of each kind of area match a search of every corner', () => {
  const kinds = { odd: (area) => area % 2 === 1, even: (area) => area % 2 === 0, all: () => true };
  for (let m = 0; m <= 9; m++) {
    for (let n = 1; n <= 9; n++) {
      assert.equal(ll.countOddSquares(m, n), squaresByCorners(m, n));
      for (const [area, counts] of Object.entries(kinds)) {
        assert.equal(ll.solve('squares', `${m} ${n}`, { area }), `${squaresByCorners(m, n, counts)}\n`);
      }
    }
  }
});

test('large grids match a sum over the box sizes, past 64 bits too', () => {
  fc.assert(
    fc.property(between(1, 1e9), between(1, 1e5), (m, n) => ll.countOddSquares(m, n) === squaresByBoxes(m, n)),
    { numRuns: 50 },
  );
  for (const side of [476, 21562, 46341, 55109, 99999, 100000, 1000000]) {
    assert.equal(ll.solve('squares', `${side} ${side}\n0 0\n`), `${squaresByBoxes(side, side)}\n`);
  }
});

test('integers go in as numbers, bigints or strings', () => {
  assert.equal(ll.countOddSquares('4', 4n), 28n);
  assert.equal(ll.renderCarpet('3'), '***\n* *\n***\n');
  assert.deepEqual([...ll.plotLines([['1', 0n, -2], Int32Array.of(0, 1, 5)]).stars], [2n, -5n]);
});

test('bad input throws a LatticeError with its code, and the instance goes on working', () => {
  for (const [call, fields] of [
    [() => ll.renderCarpet(10), { code: 'not-a-power', message: /9 and 27/ }],
    [() => ll.renderCarpet(19683), { code: 'output-too-long' }],
    [() => ll.renderCarpet(3 ** 39), { code: 'unsafe-number' }],
    [() => ll.renderCarpet(2n ** 64n + 3n), { code: 'number-too-large' }],
    [() => ll.countOddSquares(1.5, 2), { code: 'not-integer' }],
    [() => ll.countOddSquares(2), { code: 'not-integer' }],
    [() => ll.countOddSquares(-1, 2), { code: 'negative-side' }],
    [() => ll.countOddSquares(2 ** 32 + 2, 2), { code: 'side-too-large' }],
    [() => ll.plotLines([]), { code: 'empty' }],
    [() => ll.plotLines(null), { code: 'bad-argument' }],
    [() => ll.plotLines([[1, 0]]), { code: 'wrong-count', row: 1 }],
    [() => ll.plotLines([[1e9 + 1, 0, 0]]), { code: 'coefficient-too-large', row: 1 }],
    [() => ll.plotLines('1 0 0\n0 0 2'), { code: 'not-a-line', row: 2, line: 2, column: 1 }],
    [() => ll.solve('cubes', '1'), { code: 'unknown-lab' }],
    [() => ll.solve('', '3'), { code: 'unknown-lab' }],
    [() => ll.solve('carpet', ''), { code: 'empty' }],
    [() => ll.solve('carpet', 3), { code: 'bad-argument' }],
    [() => ll.solve('carpet', '16', { base: 4, hole: 1 }), { code: 'bad-hole' }],
    [() => ll.check('carpet', '3'), { code: 'bad-argument' }],
    [() => ll.draw('lab=carpet', { width: 4097, height: 1 }), { code: 'bad-size' }],
    [() => ll.draw('lab=carpet'), { code: 'bad-size' }],
    [() => ll.draw('v=2&lab=carpet', { width: 9, height: 9 }), { code: 'newer-link' }],
  ]) {
    refuses(call, fields);
    assert.equal(ll.countOddSquares(4, 4), 28n);
  }
});

test('any text is either solved or refused with a LatticeError', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0139-xy=,;[] \n/^.\0별\ud800'), maxLength: 16 });
  fc.assert(
    fc.property(fc.constantFrom('carpet', 'lines', 'squares'), text, (lab, input) => {
      try {
        return typeof ll.solve(lab, input) === 'string';
      } catch (error) {
        return error instanceof LatticeError;
      }
    }),
    { numRuns: 2000 },
  );
});

test('draw gives opaque RGBA, with ink on a carpet’s rim and none in its hole', () => {
  const { width, height, data } = ll.draw('lab=carpet&side=3&show=&view=0,0,3,3', { width: 300, height: 300 });
  const pixel = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
  assert.deepEqual([width, height, data.length], [300, 300, 360000]);
  assert.ok(data.every((value, at) => at % 4 < 3 || value === 255));
  assert.deepEqual(pixel(70, 70), pixel(230, 230));
  assert.notDeepEqual(pixel(70, 70), pixel(150, 150));
});

test('results stay valid after later calls have grown the memory', async () => {
  const own = await load();
  const plot = own.plotLines(FIVE_LINES);
  const picture = own.draw('lab=lines', { width: 64, height: 64 });
  const pixels = picture.data.slice();
  const before = own.raw.memory.buffer.byteLength;
  own.renderCarpet(6561);
  own.plotLines('x=7; y=7');
  own.draw('lab=squares', { width: 64, height: 64 });
  assert.ok(own.raw.memory.buffer.byteLength > before);
  assert.deepEqual([...plot.stars], starsOf(JSON.parse(FIVE_LINES)).flat());
  assert.deepEqual(plot.rows(), FIVE_LINES_ROWS);
  assert.deepEqual(picture.data, pixels);
});

test('repeated calls, refused ones too, do not grow the memory', async () => {
  const own = await load();
  const lines = Array.from({ length: 200 }, (_, i) => [i % 2, 1 - (i % 2), i]);
  const round = () => {
    own.plotLines(lines).rows();
    own.check('carpet', '243', '*');
    own.draw('lab=carpet', { width: 200, height: 200 });
    assert.throws(() => own.plotLines(`${' '.repeat(200_000)}0 0 1`));
  };
  round();
  const before = own.raw.memory.buffer.byteLength;
  for (let i = 0; i < 150; i++) round();
  assert.equal(own.raw.memory.buffer.byteLength, before);
});

test('raw has the three exports as the header describes them', () => {
  const { memory, malloc, free, ll_render_carpet, ll_plot_lines, ll_count_odd_squares, ll_last_report } = ll.raw;
  const at = malloc(128);
  const text = (from, length) => Buffer.from(memory.buffer, from, length).toString();
  new Uint8Array(memory.buffer, at, 128).fill(0x21);
  assert.equal(ll_render_carpet(3n, at, 11), 12);
  assert.equal(text(at, 1), '!');
  assert.equal(ll_render_carpet(3n, at, 12), 12);
  assert.equal(text(at, 13), '***\n* *\n***\n!');

  assert.equal(ll_count_odd_squares(4n, 4n, at), 0);
  assert.deepEqual([...new BigUint64Array(memory.buffer, at, 2)], [28n, 0n]);

  new BigInt64Array(memory.buffer, at, 9).set([0n, 1n, -1n, 1n, 0n, -1n, 1n, 0n, 1n]);
  assert.equal(ll_plot_lines(at, 3, at + 72, at + 80), 2);
  const [stars] = new Uint32Array(memory.buffer, at + 72, 1);
  assert.deepEqual([...new BigInt64Array(memory.buffer, stars, 4)], [-1n, 1n, 1n, 1n]);
  assert.deepEqual([...new BigInt64Array(memory.buffer, at + 80, 4)], [-1n, 1n, 3n, 1n]);
  free(stars);
  free(at);

  assert.ok(ll_render_carpet(10n, 0, 0) < 0);
  const report = ll_last_report();
  const length = new Uint8Array(memory.buffer, report).indexOf(0);
  assert.equal(JSON.parse(text(report, length)).errors[0].code, 'not-a-power');
});
