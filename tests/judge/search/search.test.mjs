// The judge itself, on runners that need no process.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { answerTo, isLegal, readInput, starsOf } from '../../support/oracles.mjs';
import { SAMPLES } from '../../support/samples.mjs';
import { solutionSource } from '../support/programs.mjs';
import { engine, judgeSource, prepare, runnable, search, signal } from '../support/search.mjs';

const { reportOf, wordJudgement, NoVerdict, CompileFailure } = search;

/** A right `solution`, but for `skips`, which decides whether a pair is passed over, and `after`, which follows the pairs. */
const plotter = ({ skips = 'false', after = '' } = {}) => `function solution(line) {
  const stars = [];
  line.forEach(([a, b, e], i) => line.slice(i + 1).forEach(([c, d, f]) => {
    const k = a * d - b * c, x = (b * f - e * d) / k, y = (e * c - a * f) / k;
    if (Number.isInteger(x) && Number.isInteger(y) && !(${skips})) stars.push([x, y]);
  }));
  ${after}
  const [[left, right], [low, high]] = [0, 1].map((at) => [Math.min, Math.max].map(
    (pick) => stars.reduce((best, star) => pick(best, star[at]), stars[0][at])));
  const board = Array.from({ length: high - low + 1 }, () => Array(right - left + 1).fill('.'));
  for (const [x, y] of stars) board[high - y][x - left] = '*';
  return board.map((row) => row.join(''));
}`;

const DROPS_VERTICALS = plotter({ skips: 'b === 0 || d === 0' });

/** Answers from the oracle, and then lets `change` alter the run. The model solution gets `model` instead. */
function scripted(lab, change, model = () => ({})) {
  const log = { calls: [], open: 0 };
  const prepare = async ({ source }) => {
    log.open++;
    const run = async ({ input }, limits) => {
      const own = source === 'own';
      if (own) log.calls.push({ input, limits });
      const right = { ending: 'finished', status: 0, output: answerTo(lab, input), errors: '', seconds: 0.01 };
      return { ...right, ...(own ? change : model)(input, limits, right) };
    };
    return { run, close: async () => void log.open-- };
  };
  return { log, judge: (options) => judgeSource(lab, 'own', { prepare, ...options }) };
}

describe('a wrong program', () => {
  for (const [name, mistake, reach, trait] of [
    ['drops vertical lines', { skips: 'b === 0 || d === 0' }, 'sample', 'vertical-line'],
    ['takes equal A for parallel', { skips: 'a === c' }, 'ordinary', 'equal-a'],
    ['takes 100001 for "no crossing" in x', { skips: 'x === 100001' }, 'extreme', 'star-past-100000'],
    ['takes 100001 for "no crossing" in y', { skips: 'y === 100001' }, 'extreme', 'star-past-100000'],
    ['drops stars past 32 bits', { skips: '(x | 0) !== x || (y | 0) !== y' }, 'extreme', 'star-past-32-bits'],
    ['starts its bounds at 10^10', { skips: 'y > 1e10' }, 'extreme', 'far-star'],
    ['narrows its stars', { after: 'for (const star of stars) star[1] |= 0;' }, 'extreme', 'star-past-32-bits'],
    ['multiplies in 32 bits', { skips: 'Math.imul(a, d) !== a * d' }, 'extreme', 'product-past-32-bits'],
  ]) {
    test(`that ${name} gets a small counterexample, that trait alone, and an input that passes`, async () => {
      const source = plotter(mistake);
      const report = reportOf(await judgeSource('lines', source));
      assert.deepEqual([report.reach, report.traits, report.complete], [reach, [trait], false]);
      assert.ok(isLegal('lines', report.input) && readInput('lines', report.input).length <= 3, report.input);
      assert.equal(report.expected, answerTo('lines', report.input));
      assert.ok(isLegal('lines', report.passes));
      const { returned } = runnable(source, 'solution')({ input: report.passes, rows: 0 });
      assert.equal(`${JSON.parse(returned).join('\n')}\n`, answerTo('lines', report.passes));
    });
  }

  test('is told of the trait in the numbers of its input, in both languages', async () => {
    const outcome = await judgeSource('lines', plotter({ skips: 'y < 0 && (y | 0) !== y' }));
    const y = starsOf(outcome.failure.rows).at(-1)[1].toLocaleString('en-US').replace('-', '−');
    assert.equal(wordJudgement(outcome, 'en').traits[0], `The star at y = ${y} does not fit an int.`);
    assert.match(search.explain(outcome, 'en', 'java').text, /does not fit an int\. If any step .* uses int, use long/);
    assert.match(wordJudgement(outcome, 'ko').traits[0], new RegExp(`${y}에 있는 별`));
  });

  test('has its input lines written as the picture labels them', async () => {
    const outcome = await judgeSource('lines', DROPS_VERTICALS);
    const [passes, failure] = [
      [[1, 0, 0]],
      [
        [1, 0, 0],
        [-2, -1, 1],
      ],
    ].map((rows) => ({ ...outcome.failure, rows }));
    assert.match(wordJudgement({ ...outcome, passes, failure }, 'en').contrast, /without −2x − y \+ 1 = 0,/);
  });

  test('that fails everywhere is given no trait', async () => {
    const outcome = await judgeSource('lines', plotter({ after: 'stars.length = 0;' }));
    assert.deepEqual([outcome.verdict, outcome.traits, outcome.passes], ['runtime-error', [], undefined]);
    assert.match(wordJudgement(outcome, 'en').widespread, /fails on most inputs/);
  });

  test('that fails on a large input has it cut to the boundary, and described', async () => {
    const outcome = await judgeSource('lines', plotter({ after: 'if (stars.length > 20000) throw 1;' }));
    const words = wordJudgement(outcome, 'en');
    // 200 lines have 19,900 pairs.
    assert.equal(words.input, '201 lines through one point');
    assert.equal(words.contrast, 'Right with 200 lines of this input, wrong with all 201.');
    assert.deepEqual(reportOf(outcome).traits, ['many-crossings']);
  });

  test('meets its last counterexample first, and keeps it while it fails', async () => {
    const first = '[[1,0,-7],[1,1,-9]]\n';
    const seen = [];
    const outcome = await judgeSource('lines', DROPS_VERTICALS, { first, onProgress: ({ soFar }) => seen.push(soFar) });
    assert.deepEqual([outcome.failure.input, outcome.reach], [first, 'sample']);
    assert.equal(seen.find(Boolean).tried, 1);
    assert.equal((await judgeSource('lines', DROPS_VERTICALS, { first: '[[0,0,1]]' })).reach, 'sample');
  });

  test('has at most three places, with the crash among them', async () => {
    const at = (line) => ({ line, what: { en: `at ${line}`, ko: '' } });
    const run = async () => ({ ending: 'crash', status: 1, output: '', errors: '', seconds: 0, places: [at(9)] });
    const prepare = async () => ({ run, watch: async () => [1, 2, 3].map(at), close: async () => {} });
    const { places } = reportOf(await judgeSource('carpet', '', { prepare }));
    assert.deepEqual(
      places,
      [1, 2, 9].map((line) => ({ line, what: `at ${line}` })),
    );
  });

  for (const [told, change] of [
    [/never reads its input/, () => ({ output: SAMPLES.carpet[0][1], readInput: false })],
    [/prints other things too/, (_, __, { output }) => ({ output: `Enter N\n${output}` })],
  ]) {
    test(`is told just that, where it comes to "${told.source}"`, async () => {
      const outcome = await scripted('carpet', change).judge();
      assert.deepEqual([outcome.verdict, outcome.traits, outcome.places], ['wrong-answer', [], []]);
      assert.match(wordJudgement(outcome, 'en').verdict, told);
    });
  }
});

describe('a number that means "no star"', () => {
  for (const [skips, value] of [
    ['x === 10000 || y === 10000', 10_000],
    ['x === 777 && y === 777', 777],
    ['y === -1e5', -100_000],
    ['x === 1e9 + 7', 1_000_000_007],
    ['y === -(2 ** 30)', -1_073_741_824],
    ['x === 9_876_543_210', 9_876_543_210],
    ['x === -1.5e10', -15_000_000_000],
  ]) {
    test(`fails on a star just there, and has its line: ${skips}`, async () => {
      const { input, expected, places } = reportOf(await judgeSource('lines', plotter({ skips })));
      assert.ok(isLegal('lines', input) && expected.length <= 100, input);
      assert.ok(starsOf(readInput('lines', input)).flat().map(Number).includes(value), input);
      assert.equal(places[0].line, 5);
      assert.ok(places[0].what.includes(`coordinate ${value.toLocaleString('en-US').replace('-', '−')},`));
    });
  }

  test('is not blamed where the program also fails beyond it', async () => {
    const { verdict, places } = reportOf(await judgeSource('lines', plotter({ skips: 'x >= 10000' })));
    assert.deepEqual([verdict, places], ['runtime-error', []]);
  });

  for (const [none, kept, said] of [
    ['1e9 + 7', 'x < NONE', /coordinate 1,000,000,007, .* right at 999,999,997\. .* flag/],
    ['10 ** 9', 'y < NONE', /coordinate 1,000,000,000, .* right at 999,999,990\. .* flag/],
    ['-5000', 'x > NONE', /coordinate −5,000, .* right at −4,990\. .* flag/],
    ['-1', 'x !== NONE', /coordinate −1, .* either side\. .* flag/],
    ['0', 'x !== NONE', /coordinate 0, .* either side\. .* flag/],
  ]) {
    test(`has its line where the program gives it and tests for it: ${none}, ${kept}`, async () => {
      const source = `const NONE = ${none};
        function marked(x, y) { if (Number.isInteger(x) && Number.isInteger(y)) return [x, y]; return [NONE, NONE]; }
        const isStar = ([x, y]) => ${kept};
        ${plotter().replace(/if \(Number.* stars.push/, 'if (isStar(marked(x, y))) stars.push')}`;
      const [{ line, what }] = reportOf(await judgeSource('lines', source)).places;
      assert.equal(line, 1);
      assert.match(what, said);
    });
  }

  test('is not blamed for a size or a small number that is only tested for', async () => {
    for (const skips of ['x >= SIZE', 'x === -1']) {
      const source = `const SIZE = 5000;\nconst row = Array(SIZE);\n${plotter({ skips })}`;
      assert.deepEqual(reportOf(await judgeSource('lines', source)).places, [], skips);
    }
  });

  test('is read however it is spelt, but not in a comment or a string', () => {
    const read = (language, source) => [...search.constantsIn({ language, source })];
    const cpp = `// 87377\nlong a = 1'000'000LL, b = (1 << 30) - 1;\r\nauto c = INT_MAX / 2 + 9, d = 0x3f3f3f3f; x1 = "55";`;
    assert.deepEqual(read('cpp', cpp), [
      [1e6, 2],
      [1_073_741_823, 2],
      [1_073_741_832, 3],
      [1_061_109_567, 3],
    ]);
    const python = 'a = int(1e9) + 1  # 5\nb = -10**6 - 1, 0.5, pow(10, 4), 1e18, 2 * 10**5';
    assert.deepEqual(read('python', python), [
      [1_000_000_001, 1],
      [1_000_001, 2],
      [10_000, 2],
      [200_000, 2],
    ]);
    assert.deepEqual(read('java', 'long a = Integer.MIN_VALUE;'), [[2_147_483_648, 1]]);
  });
});

test('a last counterexample with large numbers is shrunk again, since it may be another mistake’s', async () => {
  const { judge } = scripted('squares', (input) => (Number.parseInt(input, 10) >= 500 ? { output: '0\n' } : {}));
  assert.equal(reportOf(await judge({ first: '28965 46341\n0 0\n' })).input, '500 1\n0 0\n');
});

test('a known mistake that fits one output by chance is not named, and one that fits them all is', async () => {
  const causesOf = async (right, wrong) =>
    reportOf(await judgeSource('squares', solutionSource('squares', 'js').replace(right, wrong))).causes;
  assert.deepEqual(await causesOf('K = fewer / 2n', 'K = fewer / 3n'), []);
  assert.deepEqual(await causesOf('4n + 2n * M', '4n + 3n * M'), []);
  assert.deepEqual(await causesOf('upright + tilted', 'upright + tilted / 2n'), ['mirror-images-missed']);
  assert.deepEqual(await causesOf('[m + 1n, n + 1n]', '[m, n]'), ['points-for-cells']);
});

test('products rounded to floats are not called an overflow, and products cut to 32 bits are', async () => {
  const products = ['a * d', 'b * c', 'b * f', 'e * d', 'e * c', 'a * f'];
  const causesOf = async (change, changed) => {
    const source = changed.reduce((text, product) => text.replace(product, change(product)), plotter());
    const { verdict, causes } = reportOf(await judgeSource('lines', source));
    assert.notEqual(verdict, 'accepted');
    return causes;
  };
  for (const product of products) assert.deepEqual(await causesOf((p) => `Math.fround(${p})`, [product]), [], product);
  assert.deepEqual(await causesOf((p) => `(${p} | 0)`, products), ['int32-overflow']);
});

test('rounding in doubles is not put down to the size of an int', async () => {
  const isLarge = ([m, n]) => (m + 1) * (n + 1) >= 2 ** 31;
  const rounded = (input, _, { output }) => {
    const grids = readInput('squares', input);
    return { output: output.replace(/\d+/g, (count) => (isLarge(grids.shift().map(Number)) ? `${count}.0` : count)) };
  };
  const { causes, traits } = reportOf(await scripted('squares', rounded).judge());
  assert.deepEqual([causes, traits.filter((trait) => trait.includes('32-bits'))], [['double-rounding'], []]);
});

describe('time', () => {
  // These programs count as JavaScript, which has 5 s and 544 MB for the carpet.
  const recorded = search.labJudges.carpet.limits.javascript.timed.seconds;
  const lasting = (seconds, limits) =>
    limits.seconds < seconds ? { ending: 'time-out', seconds: limits.seconds } : { seconds };
  const takes = (seconds) => (input, limits) => (input === '2187\n' ? lasting(seconds, limits) : {});
  const onDevice = (slowness, seconds) => scripted('carpet', takes(seconds), takes(slowness * recorded)).judge();

  test('the sample runs first and the largest last, beside the model solution', async () => {
    const { log, judge } = scripted('carpet', takes(3), takes(2));
    const outcome = await judge();
    assert.deepEqual(
      log.calls.map(({ input }) => Number(input)),
      [27, 3, 9, 81, 243, 729, 2187],
    );
    assert.deepEqual(log.calls[1].limits, { seconds: 10, memoryBytes: 544 * 2 ** 20, bytes: 120 + 2 ** 22 });
    assert.deepEqual([outcome.verdict, outcome.tried, reportOf(outcome).complete, log.open], ['accepted', 7, true, 0]);
    assert.match(wordJudgement(outcome, 'en').speed, /N = 2,187\) took 3\.00 s.* 2\.00 s/);
  });

  test('the carpet fails at twice BOJ’s time on this device, and is close before that', async () => {
    for (const [slowness, seconds, ...expected] of [
      [1, 2, 'accepted', 5, false],
      [1, 9, 'accepted', 5, true],
      [1, 11, 'time-limit', 5, false],
      [0.25, 9, 'accepted', 5, true],
      [4, 9, 'accepted', 20, false],
      [4, 39, 'accepted', 20, true],
      [4, 41, 'time-limit', 20, false],
    ]) {
      const { verdict, speed } = await onDevice(slowness, seconds);
      assert.deepEqual([verdict, speed.limitSeconds, speed.close], expected, `${slowness} ${seconds}`);
    }
    const { reach, passes } = reportOf(await onDevice(1, 11));
    assert.deepEqual([reach, passes], ['extreme', '729\n']);
  });

  test('a device that grows busy after it was measured fails no program', async () => {
    const { log, judge } = scripted('carpet', takes(30), (_, limits) => {
      const attempts = log.calls.filter(({ input }) => input === '2187\n').length;
      return lasting((attempts > 1 ? 10 : 1) * recorded, limits);
    });
    assert.equal((await judge()).verdict, 'accepted');
  });

  test('the squares allow 10 s, or five times what the model takes', async () => {
    const onSample = (seconds) => (input, limits) =>
      input.trim() === SAMPLES.squares[0][0].trim() ? lasting(seconds, limits) : {};
    assert.equal((await scripted('squares', onSample(30), onSample(1)).judge()).verdict, 'time-limit');
    const stop = new AbortController();
    const onProgress = ({ stage, run }) => stage === 'trying' && run === 2 && stop.abort('passed');
    const judging = scripted('squares', onSample(30), onSample(20)).judge({ signal: stop.signal, onProgress });
    await assert.rejects(judging, (reason) => reason === 'passed');
  });

  test('a run that a pause of the machine has stretched fails no program', async () => {
    let pauses = 1;
    const paused = (input) => (input === '81\n' && pauses-- > 0 ? { ending: 'time-out', seconds: 600 } : {});
    const { verdict, complete } = reportOf(await scripted('carpet', paused).judge());
    assert.deepEqual([verdict, complete], ['accepted', true]);
  });

  test('there is no verdict where the model solution cannot finish either', async () => {
    const { log, judge } = scripted('carpet', takes(1000), takes(1000));
    await assert.rejects(judge(), { code: 'unsupported' });
    assert.equal(log.open, 0);
  });
});

describe('no verdict', () => {
  test('comes of a fault in the runner', async () => {
    const { log, judge } = scripted('carpet', () => {
      throw new NoVerdict('load-failed', { en: 'gone', ko: '' });
    });
    await assert.rejects(judge(), { code: 'load-failed' });
    assert.equal(log.open, 0);
  });

  test('comes of a source past 256 KiB', () => assert.rejects(judgeSource('carpet', '가'.repeat(87382)), /256 KiB/));

  test('comes once a timer has aborted, though the runner never waits', async () => {
    const stop = new AbortController();
    const onProgress = ({ stage }) => stage === 'trying' && setTimeout(() => stop.abort('stopped'));
    const judging = judgeSource('lines', plotter(), { signal: stop.signal, onProgress });
    await assert.rejects(judging, (reason) => reason === 'stopped');
  });
});

test('a compile error has its place, and no input', async () => {
  const prepare = () => Promise.reject(new CompileFailure('log', [{ line: 2, what: { en: 'en', ko: 'ko' } }]));
  assert.deepEqual(reportOf(await judgeSource('squares', '', { prepare }), 'ko'), {
    verdict: 'compile-error',
    ...{ input: null, expected: null, actual: null, reach: null, tried: 0, complete: false },
    ...{ places: [{ line: 2, what: 'ko' }], traits: [], passes: null, causes: [] },
  });
});

test('the test inputs start with the samples, are legal, and give the same verdict from their runs', async () => {
  const code = { language: 'javascript', source: plotter() };
  const inputs = await search.testInputs(engine, 'lines', code, signal);
  assert.deepEqual(
    inputs.slice(0, 4).map(({ input, expected }) => [input.trim(), expected]),
    SAMPLES.lines,
  );
  const small = inputs.filter(({ input }) => input.length < 1000);
  for (const { input } of small) assert.ok(isLegal('lines', input), input);
  const judged = async (source) => {
    const { run } = await prepare({ source, calling: 'solution' });
    return search.judgeRuns(engine, 'lines', code, await Promise.all(small.map(run)), signal);
  };
  const { verdict, reach, traits } = reportOf(await judged(DROPS_VERTICALS));
  assert.deepEqual([verdict, reach, traits], ['runtime-error', 'sample', ['vertical-line']]);
  assert.match(wordJudgement(await judged(plotter()), 'en').cutShort, /3 planned inputs did not run/);
});
