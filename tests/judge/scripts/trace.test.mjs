// Stepping through a program: what each step holds, and where a run first goes wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importModules } from '../../support/modules.mjs';
import { LIMITS, never, prepareProcess } from '../support/runners.mjs';

const MODULES = ['trace', 'first-wrong', 'wrong-words', 'javascript/node-log'].map((name) => `judge/run/${name}`);
const { replay, firstWrong, wordWrong, nodeLog, MOST_STEPS } = await importModules(...MODULES);

async function traceOf(language, source, calling = 'solution', input = '[]') {
  const runner = await prepareProcess({ language, source, calling }, never);
  return runner.trace({ input, rows: 1 }, LIMITS, never).finally(runner.close);
}

/** The same program in both languages, line for line. It draws `points` in a box `width` wide and 2 high. */
const DRAWING = {
  python: (points, width, row) => `def solution(line):
  stars = []
  for point in ${points}:
    stars.append(point)
  board = [["."] * ${width} for _ in range(2)]
  for x, y in stars:
    board[${row}][x] = "*"
  return ["".join(row) for row in board]`,
  javascript: (points, width, row) => `function solution(line) {
  const stars = []
  for (const point of ${points})
    stars.push(point)
  const board = [0, 1].map(() => Array(${width}).fill("."))
  for (const [x, y] of stars)
    board[${row}][x] = "*"
  return board.map((row) => row.join("")) }`,
};
const RIGHT = {
  rows: ['.*', '*.'],
  points: [
    ['0', '0'],
    ['1', '1'],
  ],
};

const COUNTDOWN = {
  python: 'def down(n):\n  if n:\n    down(n - 1)\n  print(n)\nstart = 2\ndown(start)',
  javascript: 'function down(n) {\n  if (n)\n    down(n - 1)\n  console.log(n) }\nconst start = 2\ndown(start)',
};
const ENDLESS = { python: 'n = 0\nwhile True:\n  n += 1', javascript: 'let n = 0\nwhile (true)\n  n += 1' };

for (const language of ['python', 'javascript']) {
  test(`${language}: a step has its line, stack, variables and prints`, async () => {
    const trace = await traceOf(language, COUNTDOWN[language], 'streams');
    const moments = trace.steps.map((_, k) => replay(trace)(k));
    const { line, stack } = moments.find(({ printed }) => printed === '0\n');
    assert.equal(line, 4);
    assert.deepEqual(
      stack.map(({ name, line, variables }) => [name, line, Object.fromEntries(variables)]),
      [
        ['', 6, { start: '2' }],
        ['down', 3, { n: '2' }],
        ['down', 3, { n: '1' }],
        ['down', 4, { n: '0' }],
      ],
    );
    assert.equal(moments.at(-1).printed, '0\n1\n2\n');
    assert.equal(firstWrong(trace, { rows: ['0', '1', '2'] }), undefined);
    const { why, step } = firstWrong(trace, { rows: ['0', '5', '2'] });
    assert.deepEqual([why, moments[step].printed], ['printed', '0\n1\n']);
  });

  test(`${language}: the first wrong step is found from the points and the grid`, async () => {
    const found = async (...parts) => {
      const trace = await traceOf(language, DRAWING[language](...parts));
      const wrong = firstWrong(trace, RIGHT);
      if (!wrong) return undefined;
      const { line, figures } = replay(trace)(wrong.step);
      const figure = figures.find(({ id }) => id === wrong.figure.id);
      return [wrong.why, line, (figure.rows ?? figure.points).join(' ')];
    };
    assert.equal(await found('[[0, 0], [1, 1]]', 2, '1 - y'), undefined);
    assert.deepEqual(await found('[[0, 0], [0, 1], [1, 1]]', 2, '1 - y'), ['extra-point', 4, '0,0 0,1']);
    assert.deepEqual(await found('[[0, 0]]', 2, '1 - y'), ['missing-point', 4, '0,0']);
    assert.deepEqual(await found('[[0, 0], [1, 1]]', 3, '1 - y'), ['wrong-size', 5, '... ...']);
    assert.deepEqual(await found('[[0, 0], [1, 1]]', 2, 'y'), ['wrong-cell', 7, '*. ..']);
  });

  test(`${language}: a long run stops at the limit, and any of its steps can be read`, async () => {
    const trace = await traceOf(language, ENDLESS[language], 'streams');
    assert.deepEqual([trace.cut, trace.steps.length], ['steps', MOST_STEPS]);
    assert.equal(firstWrong(trace, { rows: ['1'] }), undefined);
    const at = replay(trace);
    // After `n = 0`, a turn of the loop is two steps.
    for (const k of [99_998, 2, 51_200, 256, 510]) assert.equal(at(k).stack[0].variables.get('n'), String(k / 2));
  });
}

const FILLED = (board, then) =>
  `def solution(line):\n  board = ${board}\n  ${then}\n  return ["".join(row) for row in board]`;

for (const [name, language, source, rows, line, says] of [
  [
    'rows that are one list',
    'python',
    FILLED('[["."] * 2] * 2', 'board[0][1] = "*"'),
    ['.*', '..'],
    3,
    /^Since line 2, board has held one row .* board\[1\]\[1\] gets “\*” too/,
  ],
  [
    'rows that are one array',
    'javascript',
    'function solution(line) {\n  const row = [".", "."], board = []\n  for (const y of [0, 1]) board.push(row)\n  board[1][0] = "*"\n  return board.map((cells) => cells.join(""))\n}',
    ['..', '*.'],
    4,
    /^Since line 3, .* board\[0\]\[0\] gets “\*” too/,
  ],
  [
    'rows that were one list, and were copied in time',
    'python',
    FILLED('[["."] * 2] * 2', 'board[0] = board[0][:]\n  board[0][0] = "*"'),
    ['.*', '..'],
    4,
    /^board\[0\]\[0\] gets “\*”, where/,
  ],
  [
    'a grid built bottom first',
    'python',
    FILLED('[["."] * 2 for _ in range(2)]', 'board[0][0] = "*"\n  board[1][1] = "*"\n  board.reverse()'),
    ['.*', '..'],
    3,
    /^board\[0\]\[0\] gets “\*”/,
  ],
  [
    'a box one row short',
    'python',
    FILLED('[["."] * 2 for _ in range(2)]', 'board[0][0] = "*"'),
    ['*.', '..', '.*'],
    2,
    /2 wide and 2 high, but the answer is 2 wide and 3 high/,
  ],
  [
    'a wrong number',
    'python',
    'total = 20\ntotal += 3\nprint(1)\nprint(total)',
    ['1', '24'],
    4,
    /^Output line 2 is “23”, where “24” is due\. total got that value on line 2\./,
  ],
  [
    'a growing string',
    'javascript',
    'let text = ""\nfunction put(blank) {\n  if (blank) text += " "\n  else text += "*"\n}\nfor (let i = 0; i < 9; i++) { put(i === 3); if (i % 3 === 2) text += "\\n" }\nconsole.log(text)',
    ['***', '* *', '***'],
    3,
    /^text\[1\]\[0\] gets a space/,
  ],
  ['a crash inside a long statement', 'python', 'print(1,\n  1 // 0)', ['1'], 2, /divides by zero/],
]) {
  test(`${language}: the first wrong step tells of ${name}`, async () => {
    const trace = await traceOf(language, source, source.includes('solution') ? 'solution' : 'streams');
    const wrong = firstWrong(trace, { rows });
    assert.equal(trace.steps[wrong.step][0], line);
    assert.match(wordWrong(wrong, { trace, right: { rows } }, 'en'), says);
    assert.match(wordWrong(wrong, { trace, right: { rows } }, 'ko'), /[가-힣]/);
  });
}

test("the browser's stand-in for Math.log gives Node's own bits", {
  skip: !process.version.startsWith('v20.') || process.arch !== 'x64',
}, () => {
  for (let i = 0; i < 100_000; i++) for (const x of [i, 1 / i, i ** 3]) assert.equal(nodeLog(x), Math.log(x));
});
