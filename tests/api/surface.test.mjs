// What a release has promised of the API, the wasm, the C header, the CLI and links. Add to these lists; never remove from them.
// tests/api/promises.spec.mjs does the same for the element.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as library from '../../dist/node.js';
import { cli, scratchFile } from '../support/cli.mjs';

const ll = await library.load();
const words = (text) => text.split(/\s+/);
const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const draw = (link) => Buffer.from(ll.draw(link, { width: 640, height: 480 }).data);

const CODES = `ok out-of-memory empty input-too-long too-deep unexpected unfinished unclosed two-lists mixed-forms
wrong-count count-disagrees ambiguous-number bad-header number-too-large not-integer division-by-zero
too-many-rows output-too-long not-a-power bad-base bad-hole bad-window bad-chars not-a-line not-linear
not-an-equation unknown-name coefficient-too-large too-many-stars negative-side side-too-large bad-area
unknown-lab newer-link bad-escape bad-key not-a-link bad-size same-line no-star skipped-title
skipped-columns leading-minus after-terminator past-judge skipped-comment ambiguous-marker`;

const LATER_CODES = `makes-rows ambiguous-form lone-column leading-zero skipped-row cut-link key-without-value
unread-words unknown-mark bad-mark-numbers mark-too-far empty-mark unknown-colour unclosed-label label-too-long
after-mark too-many-marks unknown-row-colour name-too-long`;

/** The codes that lattice_lab.h names, such as LL_ERROR_NOT_A_POWER. */
const HEADER_CODES = `out-of-memory empty number-too-large too-many-rows output-too-long not-a-power not-a-line
coefficient-too-large too-many-stars negative-side side-too-large`;

const COLOURS = 'blue green purple brown yellow teal red orange pink grey black';

const LABS = {
  'lab=carpet&side=9&cell=1,1': {
    layers: 'characters coordinates digits',
    chapters: 'fill tile tiling substitution recursion digits print compare',
  },
  'lab=lines': {
    layers: 'grid coordinates lines labels crossings stars box characters answer',
    chapters: 'goal setup pairs bounds flip rows',
  },
  'lab=squares&grid=5x5&square=2,1': {
    layers: 'grid squares box labels coordinates chart answer',
    chapters: 'boxes points upright tilted matrix mirror sums formula overflow',
  },
};

test('the package and its module export these names, and no others', () => {
  assert.deepEqual(Object.keys(JSON.parse(file('package.json')).exports), ['.', './element', './package.json']);
  assert.deepEqual(Object.keys(library), words('LatticeError load'));
  assert.deepEqual(Object.keys(ll).sort(), words('check countOddSquares draw plotLines raw renderCarpet solve'));
  assert.deepEqual(Object.keys(ll.plotLines('x=0;y=0')), words('stars box warnings rows'));
  assert.deepEqual(Object.keys(ll.check('carpet', '1', '*')), words('correct difference causes'));
});

test('the wasm exports these names, and ll.raw has them', () => {
  const promised = words('free ll_count_odd_squares ll_last_report ll_plot_lines ll_render_carpet malloc memory');
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(file('dist/site/lattice-lab.wasm'))).map(
    ({ name }) => name,
  );
  assert.deepEqual(Object.keys(ll.raw).sort(), promised);
  assert.deepEqual(exported.filter((name) => promised.includes(name) || name.startsWith('ll_')).sort(), promised);
});

for (const [link, { layers, chapters }] of Object.entries(LABS)) {
  test(`each layer of ${link} changes its picture, and each chapter opens`, () => {
    const whole = draw(`${link}&show=${words(layers)}`);
    for (const layer of words(layers)) {
      assert.ok(!draw(`${link}&show=${words(layers).filter((name) => name !== layer)}`).equals(whole), layer);
    }
    for (const chapter of words(chapters)) assert.doesNotThrow(() => draw(`${link}&step=${chapter}.1`), chapter);
    assert.ok(draw(`${link}&step=start`).equals(draw(`${link}&step=${words(chapters)[0]}.1`)));
    assert.throws(() => draw(`${link}&step=nowhere.1`), { code: 'bad-key' });
  });
}

test('each kind of mark and each colour has a look of its own, and each part and each optional layer opens', () => {
  const kinds = ['point 1,1', 'cell 1,1', 'box 1,1,2,2', 'arrow 1,1,2,2', 'segment 1,1,2,2', 'text 1,1 "A"'];
  const links = [...kinds, ...words(COLOURS).map((colour) => `point 2,2 ${colour}`)].map(
    (mark) => `side=3&marks=${mark}`,
  );
  links.push('grid=5x5&show=matrix', 'grid=5x5&show=');
  links.push('side=3&show=blanks', 'side=3&show=', 'lab=lines&show=plane', 'lab=lines&show=characters');
  assert.equal(new Set(links.map((link) => draw(link).toString('latin1'))).size, links.length);
  assert.doesNotThrow(() => draw('side=3&parts=picture,input,answer,steps,sentence,code'));
});

test('the CLI takes these commands and flags', async () => {
  const [input, output] = [scratchFile('in.txt', '3'), scratchFile('out.txt', '***\n* *\n***\n')];
  for (const args of [
    ['--help'],
    ['--version'],
    words('carpet 5 --base 5 --hole 3 --window 0,1,0,1 --chars 01 --json'),
    ['carpet', '-f', input],
    ['carpet', '--file', input],
    words('lines x=0 y=0 --json'),
    words('squares 2 2 --area all --json'),
    words('lines --seed 7'),
    ['check', 'carpet', input, output, '--json'],
    ['render', 'lab=carpet', '-o', scratchFile('a.png', ''), '--size', '20x20'],
    ['render', 'lab=carpet', '--output', scratchFile('a.svg', '')],
    ['render', 'lab=carpet', '-o', scratchFile('a.html', ''), '--caption', 'A carpet'],
  ]) {
    const { status, stderr } = await cli(args);
    assert.equal(status, 0, `${args}: ${stderr}`);
  }
  const stress = await cli([
    ...words('stress lines --seed 1 --timeout 30 --format rows --more --json --'),
    process.execPath,
    '-e',
    '',
  ]);
  assert.deepEqual([stress.status, Object.keys(JSON.parse(stress.stdout))], [1, words('input expected actual causes')]);
  const judged = await cli([
    ...words('judge carpet --language javascript --seed 1 --more --json'),
    scratchFile('a.txt', 'console.log(1)'),
  ]);
  assert.deepEqual(
    Object.keys(JSON.parse(judged.stdout)).sort(),
    words('actual causes complete expected input passes places reach traits tried verdict'),
  );
  assert.match((await cli(words('serve --port 70000'))).stderr, /--port needs/);
});

test('the core keeps its error codes, and each is documented', () => {
  const headers = readdirSync(new URL('../../src', import.meta.url), { recursive: true }).filter((name) =>
    name.endsWith('.h'),
  );
  const codes = headers.flatMap((name) =>
    [...String(file(`src/${name}`)).matchAll(/LL_CODE\(\w+, "([a-z-]+)"\)/g)].map(([, code]) => code),
  );
  for (const code of [...words(CODES).slice(1), ...words(LATER_CODES)]) assert.ok(codes.includes(code), code);
  const docs = String(file('docs/api.md'));
  const neverInTheApi = ['after-terminator', 'past-judge'];
  assert.deepEqual(
    codes.filter((code) => !docs.includes(`\`${code}\``)),
    neverInTheApi,
  );
});

test('the C header keeps its names for errors, with the values that the functions return', () => {
  const header = String(file('src/api/lattice_lab.h'));
  for (const code of words(HEADER_CODES)) {
    const name = `LL_ERROR_${code.toUpperCase().replaceAll('-', '_')}`;
    assert.match(header, new RegExp(`${name} = -${words(CODES).indexOf(code)}\\b`));
  }
});

test('a raw export returns minus the position of its error among the first codes', () => {
  const { malloc, memory, ll_render_carpet, ll_plot_lines, ll_count_odd_squares } = ll.raw;
  const at = malloc(100);
  const plot = (count, ...line) => {
    new BigInt64Array(memory.buffer, at + 40, 3).set(line);
    return ll_plot_lines(at + 40, count, at + 32, at);
  };
  for (const [code, result] of Object.entries({
    'not-a-power': ll_render_carpet(10n, 0, 0),
    'output-too-long': ll_render_carpet(3n ** 20n, 0, 0),
    'number-too-large': ll_render_carpet(2n ** 63n - 1n, 0, 0),
    empty: plot(0),
    'too-many-rows': plot(10_001),
    'not-a-line': plot(1, 0n, 0n, 1n),
    'coefficient-too-large': plot(1, 10n ** 10n, 0n, 1n),
    'negative-side': ll_count_odd_squares(-1n, 1n, at),
    'side-too-large': ll_count_odd_squares(10n ** 10n, 1n, at),
  }))
    assert.equal(result, -words(CODES).indexOf(code), code);
});
