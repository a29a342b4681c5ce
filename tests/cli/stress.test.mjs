import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { build, buildMistaken, buildSolution, solutionSource } from '../judge/support/programs.mjs';
import { cli, scratch, scratchFile, startCli } from '../support/cli.mjs';
import { answerTo, isLegal, readInput } from '../support/oracles.mjs';

const programs = {
  carpet: await buildMistaken('carpet.py'),
  lines: await buildMistaken('lines.py'),
  squares: await buildMistaken('squares.c'),
};

const CAUSES = {
  carpet: ['smallest-holes-only', 'missing-modulo', 'wrong-size', 'invisible-characters'],
  lines: ['flipped-y', 'mirrored-x', 'transposed', 'box-includes-origin', 'non-integer-kept'],
  squares: [
    'upright-only',
    'mirror-images-missed',
    'points-for-cells',
    'even-areas-counted',
    'sign-of-middle-term',
    'int32-overflow',
    'int64-overflow',
    'double-rounding',
    'terminator-answered',
  ],
};

/** Runs stress, and holds its counterexample to the judge's rules and to the oracle. */
async function counterexample(lab, command, flags = []) {
  const { stdout, stderr, status } = await cli(['stress', lab, '--json', ...flags, '--', ...command]);
  assert.equal(status, 1, stdout + stderr);
  const found = JSON.parse(stdout);
  assert.deepEqual(Object.keys(found), ['input', 'expected', 'actual', 'causes']);
  assert.ok(isLegal(lab, found.input), found.input);
  assert.equal(found.expected, answerTo(lab, found.input));
  return { ...found, rows: readInput(lab, found.input), stderr };
}

describe('stress finds', { concurrency: 2 }, () => {
  for (const [lab, causes] of Object.entries(CAUSES)) {
    for (const cause of causes) {
      test(`a small input for ${cause} in ${lab}, and names only that cause`, async () => {
        const found = await counterexample(lab, [...programs[lab], cause]);
        assert.deepEqual(found.causes, [cause]);
        assert.ok(found.rows.length <= (lab === 'lines' ? 4 : 1), found.input);
      });
    }
  }

  test('a small input for int32-overflow in lines, given as a count and rows', async () => {
    const found = await counterexample('lines', await buildMistaken('lines-int32.c'), ['--format', 'rows']);
    assert.deepEqual(found.causes, ['int32-overflow']);
    assert.match(found.input, /^[234]\n/);
  });

  test('243 for a floating logarithm that loses the largest hole', async () => {
    const { input, causes } = await counterexample('carpet', [...programs.carpet, 'level-short']);
    assert.deepEqual({ input, causes }, { input: '243\n', causes: ['wrong-size'] });
  });

  test('two lines that crash a division by B', async () => {
    const { rows, causes, stderr } = await counterexample('lines', [...programs.lines, 'divides-by-b']);
    assert.deepEqual({ lines: rows.length, causes }, { lines: 2, causes: [] });
    assert.match(stderr, /crashed with exit status 1/);
  });

  for (const mistake of ['bounds-from-1001', 'bounds-from-1e10']) {
    test(`two lines that show ${mistake} without exhausting the memory`, async () => {
      const { rows, actual, causes } = await counterexample('lines', [...programs.lines, mistake]);
      assert.deepEqual({ lines: rows.length, causes }, { lines: 2, causes: [] });
      assert.match(actual, /^\['\*', '\.'/);
    });
  }

  test('enough lines to overflow a spread into Math.min, but not all 1,000', async () => {
    const { rows, stderr } = await counterexample('lines', await buildMistaken('lines-spread.js'));
    assert.ok(rows.length > 4 && rows.length < 1000);
    assert.match(stderr, /crashed/);
  });

  test('by its seed a mistake that no tricky input shows, and shrinks it to the boundary', async () => {
    const source = solutionSource('squares', 'c').replace('upright + tilted', '$& + (m >= 600 && m < 9000)');
    const program = await build('c', source);
    const { input, causes } = await counterexample('squares', program, ['--seed', '7']);
    assert.deepEqual({ input, causes }, { input: '600 1\n0 0\n', causes: [] });
  });
});

describe('the inputs of stress', { concurrency: 2 }, () => {
  async function inputsSent(lab, command, flags) {
    const log = join(mkdtempSync(join(scratch, 'log-')), 'inputs');
    const recorder = ['sh', '-c', 'log=$1; shift; echo = >>"$log"; tee -a "$log" | "$@"', 'sh', log];
    await cli(['stress', lab, ...flags, '--', ...recorder, ...command]);
    return readFileSync(log, 'utf8').split('=\n').slice(1);
  }

  for (const lab of ['carpet', 'lines', 'squares']) {
    test(`are all legal for ${lab}`, async () => {
      const inputs = await inputsSent(lab, await buildSolution(lab, 'c'), ['--format', 'rows']);
      assert.ok(inputs.length >= 7);
      for (const input of inputs) assert.ok(isLegal(lab, input), input);
      if (lab === 'squares') assert.ok(inputs.every((input) => readInput(lab, input).length <= 100));
      if (lab !== 'lines') return;
      // A slow, right program must pass, so the one long input is the one with a single star.
      const long = inputs.filter((input) => readInput(lab, input).length > 12);
      assert.deepEqual(
        long.map((input) => answerTo(lab, input)),
        ['*\n'],
      );
    });
  }

  test('stay legal while they shrink', async () => {
    const inputs = await inputsSent('lines', [...programs.lines, 'non-integer-kept'], []);
    for (const input of inputs) assert.ok(isLegal('lines', input), input);
  });

  test('follow from the seed', async () => {
    const sent = async (seed) => (await inputsSent('squares', programs.squares, ['--seed', seed])).slice(0, 8);
    const first = await sent('5');
    assert.deepEqual(await sent('5'), first);
    assert.notDeepEqual(await sent('6'), first);
  });
});

describe('stress on a program that misbehaves', { concurrency: 2 }, () => {
  function isRunning(pid) {
    const table = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' });
    return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(table);
  }

  /** A shell script that starts a child of its own, and notes both ids. */
  function withChild(name, rest) {
    const log = scratchFile(name, '');
    const pids = () => readFileSync(log, 'utf8').match(/\d+/g) ?? [];
    return { command: ['sh', '-c', `sleep 600 & echo $$ $! >>"$0"; ${rest}`, log], pids };
  }

  async function assertGone(pids) {
    assert.ok(pids.length > 0);
    // A killed process takes a moment to go.
    for (let tries = 0; tries < 100 && pids.some(isRunning); tries++) await pause(100);
    assert.deepEqual(pids.filter(isRunning), []);
  }

  for (const [name, rest, flags, message] of [
    ['a crash', 'echo oops >&2; kill -SEGV $$', [], /crashed with SIGSEGV[\s\S]*Standard error:\noops/],
    ['a right answer with a bad exit status', 'printf "***\\n* *\\n***\\n"; exit 3', [], /exit status 3/],
    ['a time-out', 'trap "" TERM; wait', ['--timeout', '1.5'], /timed out after 1\.5 s/],
    ['endless output', 'read side; yes', [], /too much output/],
    ['endless output with no input read', 'yes', [], /never reads its input/],
    ['no output', 'exit 0', [], /Wrong answer.*\nThe program printed nothing[\s\S]*\(nothing\)/],
  ]) {
    test(`reports ${name}, and leaves no process behind`, async () => {
      const { command, pids } = withChild(name, rest);
      const { stdout, status } = await cli(['stress', 'carpet', ...flags, '--', ...command]);
      assert.equal(status, 1);
      assert.match(stdout, message);
      assert.ok(stdout.length < 5000);
      await assertGone(pids());
    });
  }

  test('takes the program with it when interrupted, and leaves no file', async () => {
    const { command, pids } = withChild('interrupted', 'wait');
    const TMPDIR = mkdtempSync(join(scratch, 'tmp-'));
    const child = startCli(['stress', 'carpet', '--timeout', '600', '--', ...command], { env: { TMPDIR } });
    while (pids().length === 0 && child.exitCode === null) await pause(20);
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    await assertGone(pids());
    assert.deepEqual(readdirSync(TMPDIR), []);
  });

  test('refuses a missing command', async () => {
    const { stdout, stderr, status } = await cli(['stress', 'carpet', '--', join(scratch, 'absent')]);
    assert.deepEqual({ stdout, status }, { stdout: '', status: 2 });
    assert.match(stderr, /^lattice-lab: Cannot run .*absent: no such file or directory\.\n$/);
  });

  test('passes arguments without a shell, and shows control characters by number', async () => {
    const { stdout } = await cli(['stress', 'carpet', '--', 'echo', '$HOME; --help \x1b[2J']);
    assert.ok(stdout.includes('$HOME; --help \\u001B[2J'));
    assert.ok(!stdout.includes('\x1b'));
  });
});

test('a program can open /dev/stdin, as BOJ solutions in Node do', async () => {
  const program = await build('js', "process.stdout.write(require('fs').readFileSync('/dev/stdin'))");
  assert.equal((await counterexample('carpet', program)).actual, '3\n');
});

test('a report gives the input, both outputs, the cause and a link', async () => {
  const { stdout } = await cli(['stress', 'squares', '--', ...programs.squares, 'upright-only']);
  assert.match(stdout, /Input:\n3 3\n0 0\n\nExpected: {4}Your output:\n12 {11}10\n/);
  assert.match(stdout, /^Only upright squares/m);
  assert.match(stdout, /#lab=squares&grid=3x3\n$/);
});

test('stress refuses bad usage', async () => {
  for (const line of [
    'carpet',
    'carpet --',
    'cubes -- true',
    'lines --format xml -- true',
    'lines --seed x -- true',
    'lines --timeout 0 -- true',
  ]) {
    const { stdout, status } = await cli(['stress', ...line.split(' ')]);
    assert.deepEqual({ stdout, status }, { stdout: '', status: 2 }, line);
  }
});

test('a command that takes over 512 MB is stopped, and told so', async () => {
  const hoard = 'import time; kept = b"*" * (600 << 20); time.sleep(60)';
  const { stderr, status } = await cli(['stress', 'carpet', '--json', '--timeout', '60', '--', 'python3', '-c', hoard]);
  assert.equal(status, 1);
  assert.match(stderr, /needed over 512 MB/);
});
