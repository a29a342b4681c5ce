// Marks, names and colours through the API and the command line.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../dist/node.js';
import { cli, scratchFile } from '../support/cli.mjs';
import { readPng } from '../support/pictures.mjs';

const ll = await load();
const draw = (link) => Buffer.from(ll.draw(link, { width: 400, height: 360 }).data);
const same = (a, b) => draw(a).equals(draw(b));

async function render(link, format) {
  const path = scratchFile(`marked.${format}`, '');
  const { status, stderr } = await cli(['render', link, '-o', path, '--size', '400x300']);
  assert.equal(status, 0, stderr);
  return { stderr, file: readFileSync(path) };
}

test('draw shows a Latin or a Korean label, and with no browser refuses an emoji that is in sight', () => {
  const mark = 'side=9&marks=box 3,3,6,6';
  const first = draw(`${mark} "빈칸"`);
  const pictures = ['', '"P"', '"Q"', '"빈칸"', '"빈콩"', '"똠 ①→"'].map((label) => draw(`${mark} ${label}`));
  assert.equal(new Set(pictures.map((picture) => picture.toString('latin1'))).size, pictures.length);
  assert.ok(first.equals(pictures[3]), 'a label looks the same once its characters have been drawn before');
  assert.ok(!same('lines=직선: y=x;x=1', 'lines=곡선: y=x;x=1'));
  assert.throws(() => draw(`${mark} "별 🌟"`), { code: 'needs-browser', message: /“🌟”/ });
  assert.ok(same('side=81&view=0,0,9,9&marks=cell 80,80 "🌟"', 'side=81&view=0,0,9,9'));
});

test("the CLI's PNG has a Korean label as draw has it, and only an SVG holds an emoji", async () => {
  const labelled = (label) => `side=9&marks=box 3,3,6,6 "${encodeURIComponent(label)}"`;
  const png = await render(labelled('빈칸'), 'png');
  assert.equal(png.stderr, '');
  assert.ok(
    Buffer.from(readPng(png.file).data).equals(
      Buffer.from(ll.draw(labelled('빈칸'), { width: 400, height: 300 }).data),
    ),
  );
  const refused = await cli(['render', labelled('🌟'), '-o', scratchFile('star.gif', '')]);
  assert.deepEqual([refused.status, /🌟.*SVG/.test(refused.stderr)], [2, true]);
  const svg = await render(labelled('빈칸 🌟 <&>'), 'svg');
  assert.match(String(svg.file), /<text [^<>]*>빈칸 🌟 &lt;&amp;&gt;<\/text>/);
});

test('a crowded figure keeps all its labels', async () => {
  const labels = Array.from({ length: 20 }, (_, index) => `점${index + 1}`);
  const { stderr, file } = await render(
    `side=9&marks=${labels.map((label) => `point 4,4 "${label}"`).join(';')}`,
    'svg',
  );
  assert.deepEqual([stderr, String(file).match(/점\d+/g)], ['', labels]);
});

test('the CLI names a label that finds no room, and draw counts it', async () => {
  const link = `side=9&marks=cell 1,1 "A"; point 4,4 "${'row%0A'.repeat(40)}"`;
  const unplacedAt = (height) => ll.draw(link, { width: 400, height }).unplacedLabels;
  assert.deepEqual([300, 2000].map(unplacedAt), [1, 0]);
  const { stderr } = await render(link, 'svg');
  assert.match(stderr, /no room for 1 label .*“row\\nrow/);
});

test('the limits hold exactly, and an error names its place', () => {
  const points = (count) => `side=9&marks=${Array(count).fill('point 1,1 "a"').join(';')}`;
  const label = (length) => `side=9&marks=cell 0,0; cell 1,1 "${'×'.repeat(length)}"`;
  const name = (length) => `lines=x=1;y=1&names=;${'a'.repeat(length)}`;
  for (const link of [points(1000), label(200), name(200)]) draw(link);
  for (const [link, code, message] of [
    [points(1001), 'too-many-marks', /1,000/],
    [label(201), 'label-too-long', /^Mark 2 .* 201 .* 200/],
    [name(201), 'name-too-long', /row 2 .* 201 .* 200/],
    ['side=9&marks=cell 1,1; box 1,2', 'bad-mark-numbers', /^Mark 2 .*“box 1,2” needs 4/],
    ['lines=x=1;y=1&colours=red;mauve', 'unknown-row-colour', /^Entry 2 .*“mauve”/],
    ['side=9&clip=0,0,0,3', 'bad-key', /clip/],
  ])
    assert.throws(() => draw(link), { code, message });
});

test('a label and an entry of names are one name, and a hidden line keeps only its stars', () => {
  assert.ok(same('lines=L1: y=x;x=1', 'lines=y=x;x=1&names=L1'));
  assert.ok(!same('lines=L1: y=x;x=1', 'lines=y=x;x=1'));
  for (const heading of ['Input', 'Example 1', 'lines'])
    assert.ok(same(`lines=${heading}: y=x;x=1`, 'lines=y=x;x=1'), heading);
  assert.ok(same('lines=y=x;x=1&colours=blue;green', 'lines=y=x;x=1'));
  assert.ok(same('lines=y=x;x=1&colours=none;none&show=lines,labels,stars', 'lines=y=x;x=1&show=stars'));
  assert.ok(!same('lines=y=x;x=1&colours=none;none&show=stars', 'lines=y=x;x=1&show='));
});

test('the matrix stands alone without the grid, and shows only when it is asked for', () => {
  const figure = 'grid=10x10&step=matrix.3';
  assert.ok(same(`${figure}&show=matrix`, `${figure}&show=matrix,squares,labels,coordinates&view=3,3,5,5`));
  assert.ok(!same(`${figure}&show=matrix`, 'grid=10x10&step=matrix.4&show=matrix'));
  assert.ok(same('grid=5x5', 'grid=5x5&show=grid,squares,box,labels,coordinates,chart,answer'));
});

test('the chart gives way where it would leave a tiny lattice, unless the link asks for it', () => {
  const low = (show) => Buffer.from(ll.draw(`grid=4x4${show}`, { width: 360, height: 295 }).data);
  const layers = '&show=grid,squares,box,labels,coordinates,answer';
  assert.ok(low('').equals(low(layers)));
  assert.ok(!low('').equals(low(`${layers},chart`)));
});
