// Checks what the walkthroughs say against the solutions that they show.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { importModules } from '../support/modules.mjs';
import { answerTo } from '../support/oracles.mjs';

const MODULES = ['labs/lessons', 'labs/listing', 'core/session', 'core/binary'];
const { lessons, readListing, Session, startEngine } = await importModules(...MODULES);
const engine = await startEngine();

/** Between them, these inputs reach every sentence. */
const INPUTS = {
  carpet: [['27'], ['9', 'cell=3,7'], ['9', 'cell=0,0']],
  lines: [
    ['[[2,-1,4],[-2,-1,4],[0,-1,1],[5,-8,-12],[5,8,12]]'],
    ['[[1,0,0],[0,1,0],[1,1,0],[1,0,-2],[50000,0,-100000],[0,50000,-150000]]'],
    ['[[2,0,1],[0,1,0]]'],
  ],
  squares: [['23 17'], ['2 31'], ['300 290'], ['9 8', 'area=all']],
};

/** The values of each step that Next visits, and of the first few. */
const stepsOf = (lab, input, keys = '') =>
  Session.with(engine, `lab=${lab}&${keys}`, input, (session) =>
    session.chapters().flatMap(({ name, length, stops }) =>
      [...new Set([...stops, ...['1', '2', '3'].slice(0, Number(length))])].map((k) => {
        session.edit({ step: `${name}.${k}` });
        return session.status().step;
      }),
    ),
  );

/** All that a step shows. */
const wordsOf = ({ words, steps }, values) => {
  const step = steps[values.say];
  return [
    ...['en', 'ko'].flatMap((language) => [
      words[language].steps[values.say](values),
      step.remark?.(values, language) ?? '',
    ]),
    ...['en', 'ko'].flatMap((language) => [
      JSON.stringify(step.question?.(values, language) ?? ''),
      JSON.stringify(step.algebra?.(values, language) ?? ''),
    ]),
    ...(step.formula?.(values) ?? []),
    ...(step.stack?.(values) ?? []),
    ...Object.values(step.variables?.(values) ?? {}),
  ];
};

/** Prints a line's number and the integers in scope, each time that the program has run it. */
const TRACER = `
import json, sys
last, seen = {}, []
def trace(frame, event, _):
    if frame in last:
        seen.append([last[frame], {k: str(v) for k, v in frame.f_locals.items() if type(v) is int}])
    if event == "line":
        last[frame] = frame.f_lineno
    return trace if frame.f_code.co_filename == "solution" else None
output, sys.stdout, scope = sys.stdout, sys.stderr, {}
sys.settrace(trace)
try:
    exec(compile(sys.argv[1], "solution", "exec"), scope)
    if "solution" in scope:
        scope["solution"](json.load(sys.stdin))
except ValueError:
    pass  # no star
sys.settrace(None)
json.dump(seen, output)`;

for (const [lab, inputs] of Object.entries(INPUTS)) {
  const { steps } = lessons[lab];

  test(`every sentence of ${lab} is reached, and has all its values`, () => {
    const reached = inputs.flatMap(([input, keys]) => stepsOf(lab, input, keys));
    assert.deepEqual([...new Set(reached.map(({ say }) => say))].sort(), Object.keys(steps).sort());
    for (const values of reached) assert.doesNotMatch(wordsOf(lessons[lab], values).join(' '), /undefined|NaN/);
  });

  test(`the routes of ${lab} hold each chapter once, and begin where step=start does`, () => {
    const chapters = Object.values(lessons[lab].routes).flat();
    assert.deepEqual([...chapters].sort(), Object.keys(lessons[lab].words.en.chapters).sort());
    assert.equal(
      Session.with(engine, `lab=${lab}&step=start`, inputs[0][0], (session) => session.status().keys.step),
      `${chapters[0]}.1`,
    );
  });

  test(`the variables of ${lab} are in every solution, with the values that Python has at the marked line`, () => {
    for (const [input, keys] of inputs) {
      const traces = new Map();
      for (const values of stepsOf(lab, input, keys)) {
        const programs = lessons[lab].listings?.[values.chapter] ?? lessons[lab].solutions;
        const listings = Object.values(programs).map(readListing);
        const { code, tags } = readListing(programs.python);
        if (!traces.has(code))
          traces.set(
            code,
            JSON.parse(execFileSync('python3', ['-c', TRACER, code], { input, stdio: 'pipe', maxBuffer: 2 ** 27 })),
          );
        const trace = traces.get(code);
        const step = steps[values.say];
        const variables = Object.entries(step.variables?.(values) ?? {});
        for (const listing of listings) {
          const upToLine = listing.code.split('\n', listing.tags.findLastIndex((line) => line.includes(step.line)) + 1);
          assert.ok(upToLine.length > 0, step.line);
          for (const [name] of variables) assert.match(upToLine.join(' '), new RegExp(`\\b${name}\\b`));
        }
        const agrees = ([line, held]) =>
          tags[line - 1].includes(step.line) && variables.every(([name, value]) => held[name] === value);
        assert.ok(variables.length === 0 || trace.some(agrees), `${input} ${values.say}: ${variables.join(' ')}`);
      }
    }
  });
}

test('the right choice of each question on the lines agrees with a brute force', () => {
  const right = [];
  for (const input of [INPUTS.lines[0][0], '[[1,0,-3],[0,1,2],[2,0,-14],[1,1,-9]]']) {
    const lines = JSON.parse(input);
    const range = Array.from({ length: 41 }, (_, i) => i - 20);
    const points = range.flatMap((x) => range.map((y) => ({ x, y })));
    const passes = ({ x, y }, [a, b, c]) => a * x + b * y + c === 0;
    const stars = points.filter((point) => lines.filter((line) => passes(point, line)).length > 1);
    const [xs, ys] = [stars.map(({ x }) => x), stars.map(({ y }) => y)];
    const columns = range.filter((x) => x >= Math.min(...xs) && x <= Math.max(...xs));
    const rows = range.filter((y) => y >= Math.min(...ys) && y <= Math.max(...ys)).reverse();
    const expected = {
      pairs({ i, j }) {
        const [p, q] = [lines[i - 1], lines[j - 1]];
        if (p[0] * q[1] === p[1] * q[0]) return 'Skip the pair';
        return stars.some((star) => passes(star, p) && passes(star, q)) ? 'A star' : 'No star';
      },
      bounds: () => columns.length,
      flip: ({ y }) => rows.indexOf(Number(y)),
      rows: ({ x }) => columns.indexOf(Number(x)),
    };
    for (const values of stepsOf('lines', input)) {
      const question = lessons.lines.steps[values.say].question?.(values, 'en');
      if (!question) continue;
      right.push(question.choices[question.right]);
      assert.equal(right.at(-1), String(expected[values.chapter](values)), question.text);
    }
  }
  assert.equal(right.length, 10);
  for (const kind of ['A star', 'No star', 'Skip the pair']) assert.ok(right.includes(kind), kind);
});

test('Next visits all ten pairs of the first example of the lines', () => {
  const pairs = Session.with(engine, 'lab=lines', null, (session) => session.chapters()).find(
    ({ name }) => name === 'pairs',
  );
  assert.equal([...pairs.stops].sort((a, b) => a - b).join(), '1,2,3,4,5,6,7,8,9,10');
});

test('Next passes over the empty rows of a short board, and visits every other', () => {
  // These boards have stars in rows 0, 3 and 8, and in rows 0, 1, 2, 4 and 5. Row r is step r + 2.
  const boards = { 'lab=lines': '1,2,5,10,11', 'lab=lines&lines=x=0;y=5;y=4;y=3;y=1;y=0': '1,2,3,4,6,7,8' };
  for (const [link, steps] of Object.entries(boards)) {
    const chapters = Session.with(engine, link, null, (session) => session.chapters());
    assert.equal(chapters.find(({ name }) => name === 'rows').stops.join(), steps);
  }
});

test('the fill says what recursion is at every side, and a single star calls no function', () => {
  const told = (side, language) =>
    stepsOf('carpet', side)
      .map((step) => lessons.carpet.words[language].steps[step.say](step))
      .join(' ');
  for (const [language, term] of Object.entries({ en: '**recursive**', ko: '**재귀**' })) {
    for (const side of ['3', '9', '27']) assert.ok(told(side, language).includes(term), side);
    assert.doesNotMatch(told('1', language), /`star`/);
  }
});

test('a step that states the number of squares is marked as giving the answer', () => {
  for (const input of ['23 17', '2 31', '100000 100000']) {
    const answer = new RegExp(`\\b${answerTo('squares', `${input}\n0 0\n`).trim()}\\b`);
    const stating = stepsOf('squares', input).filter((values) =>
      answer.test(wordsOf(lessons.squares, values).join(' ').replaceAll(',', '')),
    );
    assert.ok(stating.length > 0);
    for (const { say } of stating) assert.ok(lessons.squares.steps[say].givesAnswer, `${input} ${say}`);
  }
});

test('the aside on 64 bits is true of the largest grid', () => {
  const values = stepsOf('squares', '100000 100000').find(({ say }) => say === 'overflow');
  assert.ok(BigInt(values.t2) > 2n ** 64n && BigInt(values.total) < 2n ** 63n);
  for (const { steps } of Object.values(lessons.squares.words)) assert.match(steps.overflow(values), /2⁶⁴.*128/);
});

test('the lines’ walkthrough says once to skip d = 0, even if no two lines are parallel', () => {
  const said = stepsOf('lines', ...INPUTS.lines[0]).flatMap((values) => wordsOf(lessons.lines, values));
  for (const rule of [/every pair.*d = 0.*parallel/, /모든 직선 쌍.*d = 0.*평행/])
    assert.equal(said.filter((text) => rule.test(text)).length, 1);
});
