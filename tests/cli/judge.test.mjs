// `lattice-lab judge`, as a user runs it. search.test.mjs has the judge itself.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { solutionSource } from '../judge/support/programs.mjs';
import { cli, scratch, scratchFile } from '../support/cli.mjs';
import { isLegal } from '../support/oracles.mjs';

const HALVES = scratchFile(
  'halves.py',
  `while (grid := tuple(map(int, input().split()))) != (0, 0):
    m, n = grid
    ratio = m // len(bin(n)[3:])
    print(sum(side * (m + 1 - side) * (n + 1 - side) for side in range(1, min(grid) + 1, 2)))
`,
);

test('a right program is accepted, with its time, and no file is left', async () => {
  const folder = mkdtempSync(join(scratch, 'work-'));
  writeFileSync(join(folder, 'main.txt'), solutionSource('carpet', 'c'));
  const args = ['judge', 'carpet', 'main.txt', '--language', 'c'];
  const { stdout, status } = await cli(args, '', { cwd: folder, env: { TMPDIR: folder } });
  assert.match(
    stdout,
    /^Accepted\. .* all 7 inputs.*\n {2}1 sample\n {2}5 ordinary inputs\n {2}1 input of the largest size\n.*N = 2,187/,
  );
  assert.deepEqual([status, readdirSync(folder)], [0, ['main.txt']]);
});

test('a wrong program gets its line and its input, and the rest only with --more', async () => {
  const { stdout, status } = await cli(['judge', 'squares', HALVES]);
  assert.equal(status, 1);
  assert.match(stdout, /^Runtime error\..*\nLine 3: This divides by zero/);
  assert.match(stdout, /^Line 3: .*\n {2}3 \| ratio = m/m);
  assert.match(stdout, /^Input:\n1 1\n0 0\n/m);
  assert.doesNotMatch(stdout, /one cell thick|Traceback/);
  const more = await cli(['judge', 'squares', HALVES, '--more']);
  assert.match(more.stdout, /^1 × 1 is one cell thick\.\nRight with \d × 2, wrong once it is 1 × 1\./m);
});

test('an overflow names the wider type, is worded kindly, and its link keeps its input', async () => {
  const source = solutionSource('lines', 'c').replaceAll('long long', 'int');
  const { stdout } = await cli(['judge', 'lines', scratchFile('narrow.c', source)]);
  assert.match(stdout, /^Line \d+: .* does not fit an int\. Use long long.*\n.*\nYou are close/m);
  assert.match(stdout, /http:\S+&lines=/);
  assert.doesNotMatch(stdout, /int32-overflow/);
});

test('a debug print around the right answer gets its line', async () => {
  const source = `process.stdout.write("")\nconsole.log("N?")\n${solutionSource('carpet', 'js')}`;
  const { stdout } = await cli(['judge', 'carpet', scratchFile('prompt.js', source)]);
  assert.match(stdout, /prints other things too.*\nLine 2: .* not part of the answer/m);
});

test('--json prints the report, in the language of the terminal', async () => {
  const { stdout } = await cli(['judge', 'squares', HALVES, '--json'], '', { env: { LC_ALL: 'ko_KR.UTF-8' } });
  const report = JSON.parse(stdout);
  const fields = 'verdict input expected actual reach tried complete places traits passes causes';
  assert.deepEqual(Object.keys(report), fields.split(' '));
  assert.deepEqual([report.verdict, report.input, report.expected], ['runtime-error', '1 1\n0 0\n', '1\n']);
  assert.match(report.places[0].what, /[가-힣]/);
});

test('a large counterexample is described, and saved only when asked', async () => {
  const source = solutionSource('squares', 'c').replace('upright + tilted', '$& + (++calls > 1000)');
  const [file, saved] = [scratchFile('many.c', `int calls;\n${source}`), join(scratch, 'saved.txt')];
  const { stdout } = await cli(['judge', 'squares', file, '--save', saved]);
  assert.match(stdout, /^Input:\n1,\d{3} grids with sides up to 20\. Saved as /m);
  assert.ok(stdout.length < 3000);
  assert.ok(isLegal('squares', readFileSync(saved, 'utf8')));
});

test('bad usage and a missing compiler are no verdict', async () => {
  for (const [args, message, env] of [
    [['squares'], /Usage/],
    [['cubes', HALVES], /not “cubes”/],
    [['squares', scratchFile('main.txt', 'x')], /--language/],
    [['squares', HALVES, '--language', 'rust'], /not “rust”/],
    [['squares', 'absent.py'], /Cannot read absent\.py/],
    [['squares', HALVES], /python3/, { PATH: scratch }],
  ]) {
    const { stdout, stderr, status } = await cli(['judge', ...args], '', { env });
    assert.deepEqual([stdout, status], ['', 2]);
    assert.match(stderr, message);
  }
});

test('C++ in a .c file gets a hint, and Kotlin is sent to stress', async () => {
  const cpp = '#include <stdio.h>\nstruct Cell { int row; };\nint main() { Cell cell; return 0; }\n';
  assert.match((await cli(['judge', 'carpet', scratchFile('cell.c', cpp)])).stderr, /does as C\+\+.*--language cpp/);
  const { stderr, status } = await cli(['judge', 'carpet', scratchFile('Main.kt', 'fun main() {}\n')]);
  assert.match(stderr, /cannot run Kotlin.*lattice-lab stress carpet/);
  assert.equal(status, 2);
});
