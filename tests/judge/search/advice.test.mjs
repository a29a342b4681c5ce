// Advice claims only what the runs bear out, and says so when it has no line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solutionSource } from '../support/programs.mjs';
import { LIMITS, never, prepareProcess } from '../support/runners.mjs';
import { engine, judgeSource, prepare, search, signal } from '../support/search.mjs';

const LINES = solutionSource('lines', 'js');

/** The model solution, with a change to its rows. `far` is the largest coordinate where its first two lines cross. */
const changing = (change) => `${LINES.replace('function solution', 'function right')}
  function solution(line) {
    const rows = right(line), [[a, b, e], [c, d, f]] = line;
    const far = line.length > 2 ? 0 : Math.max(Math.abs(b * f - e * d), Math.abs(e * c - a * f)) / Math.abs(a * d - b * c);
    return ${change};
  }`;

const allSaid = (judgement, code) => {
  const { text, more } = search.explain(judgement, 'en', code);
  return [text, ...more].join(' ');
};

test('a picture that is turned half round is not called upside down, and one that is upside down is', async () => {
  const causesOf = async (change) => (await judgeSource('lines', changing(change))).failure.findings.causes;
  assert.deepEqual(await causesOf("rows.reverse().map((row) => [...row].reverse().join(''))"), []);
  assert.deepEqual(await causesOf('rows.reverse()'), ['flipped-y']);
});

test('a limit is named only if the failures begin there', async () => {
  const saidBeyond = async (limit) => allSaid(await judgeSource('lines', changing(`far > ${limit} ? [] : rows`)));
  assert.doesNotMatch(await saidBeyond(1.4e9), /100,000/);
  assert.match(await saidBeyond(1e5), /beyond ±100,000/);
});

test('a program whose watched run loses no value is not told about int', async () => {
  const source = changing('far > 2 ** 31 ? [] : rows');
  const saidIfWatchSees = async (places) => {
    const watched = async (program) => ({ ...(await prepare(program)), watch: async () => places });
    return allSaid(await judgeSource('lines', source, { prepare: watched }), 'c');
  };
  assert.doesNotMatch(await saidIfWatchSees([]), /\bint\b|long long/);
  assert.match(await saidIfWatchSees([{ line: 1, what: { en: '', ko: '' }, lostBits: 32 }]), /does not fit an int/);
});

test('a program that prints past the limit without reading is told that it never reads its input', async () => {
  const endingWith = (readInput) => {
    const run = {
      ending: 'endless-output',
      status: 'SIGKILL',
      output: '*'.repeat(9999),
      errors: '',
      seconds: 0,
      readInput,
    };
    const runner = { run: async () => run, close: async () => {} };
    return search.judge(engine, 'carpet', { language: 'c', source: '' }, { prepare: async () => runner, signal });
  };
  const unread = await endingWith(false);
  assert.equal(unread.verdict, 'wrong-answer');
  assert.match(allSaid(unread), /^The program never reads its input/);
  assert.equal((await endingWith(true)).verdict, 'output-limit');
});

test('a carpet with no faulty line is told so, with the smallest side that fails and its chapter', async () => {
  const saidOf = async (isBlank) => {
    const source = `const n = Number(require('fs').readFileSync(0));
      for (let r = 0; r < n; r++) console.log(Array.from({ length: n }, (_, c) => (${isBlank} ? ' ' : '*')).join(''));`;
    return search.explain(await judgeSource('carpet', source), 'en').text;
  };
  assert.match(await saidOf('r === c'), /No single line .* N = 3, the smallest side that fails, .* “The tile”/);
  assert.match(await saidOf('r === 1 && c === 1'), /No single line .* N = 9, .* “Larger holes”/);
});

test('a known mistake is not followed by a hedge', async () => {
  const { text } = search.explain(await judgeSource('lines', changing('rows.reverse()')), 'en');
  assert.match(text, /^The picture is upside down.* check the sign of y\.$/);
});

test('Run does not call a right program too slow because the device is', async () => {
  async function onSlowDevice(program) {
    const runner = await prepare({ ...program, source: solutionSource('carpet', 'js') });
    const run = async (call, { seconds }) =>
      seconds > 12
        ? { ...(await runner.run(call)), seconds: 12 }
        : { ending: 'time-out', status: 'SIGKILL', output: '', errors: '', seconds };
    return { ...runner, run };
  }
  const code = { language: 'javascript', source: '' };
  const { verdict } = await search.runOnce(engine, 'carpet', code, '81', { prepare: onSlowDevice, signal });
  assert.equal(verdict, 'accepted');
});

test('a missing semicolon is on its own line, wherever the compiler notices it', async () => {
  const lineOf = (source) =>
    prepareProcess({ language: 'c', source, calling: 'streams' }, never).catch(({ places }) => places[0].line);
  assert.equal(await lineOf('void draw(int, int)\n\nchar board[9];\nint main() {\n  return 0;\n}'), 1);
  assert.equal(await lineOf('int main()\n{\n  if (1)\n    return unknown;\n}'), 4);
});

test('a Java counter that wraps has its line', async () => {
  const source = `class Main { public static void main(String[] arguments) {
    char letter = 'a'; Integer boxed = 0; int[] counts = { Integer.MIN_VALUE + 1 };
    System.out.print(letter++); boxed++; counts[0]--;
    System.out.print(--counts[0]);
  } }`;
  const runner = await prepareProcess({ language: 'java', source, calling: 'streams' }, never);
  try {
    const call = { input: '', rows: 1 };
    const [{ line, what }] = await runner.watch(call, await runner.run(call, LIMITS, never), LIMITS, never);
    assert.match(`${line}: ${what.en}`, /^4: −2147483648 − 1 does not fit an int/);
  } finally {
    await runner.close();
  }
});
