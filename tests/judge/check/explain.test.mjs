// What the check says of a wrong output is true, and leads to a step that shows it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finish, start } from '../../support/cli.mjs';
import { asText, boxOf, carpetRows, isLegal, plotRows, squaresByCorners, starsOf } from '../../support/oracles.mjs';
import { FIVE_LINES, FIVE_LINES_ROWS } from '../../support/samples.mjs';
import { checker, opened, pasted, sentences, words } from '../support/checker.mjs';
import { buildMistaken } from '../support/programs.mjs';

fc.configureGlobal({ seed: 2447, numRuns: 200 });

const toggled = (rows, row, column, blank) =>
  rows.with(row, rows[row].slice(0, column) + (rows[row][column] === '*' ? blank : '*') + rows[row].slice(column + 1));
const numbersIn = (text) =>
  text
    .replaceAll('−', '-')
    .replace(/(?<=\d),(?=\d)/g, '')
    .match(/-?\d+/g)
    .map(Number);
const stepOf = ({ link }) => opened(link).step;

const small = fc.integer({ min: -4, max: 4 });
const someLines = fc
  .array(
    fc.tuple(small, small, small).filter(([a, b]) => a || b),
    { minLength: 3, maxLength: 6 },
  )
  .filter((lines) => starsOf(lines).length > 0);

test('a missing or extra star is explained by the lines that are really there', () => {
  const seen = new Set();
  fc.assert(
    fc.property(someLines, fc.nat(), fc.nat(), (lines, down, across) => {
      const rows = plotRows(lines);
      const [row, column] = [down % rows.length, across % rows[0].length];
      const findings = pasted('lines', JSON.stringify(lines), asText(toggled(rows, row, column, '.')));
      const [why] = sentences(findings, 'why');
      if (!why) return assert.ok(findings.causes.length > 0);
      const { say } = findings.why[0];
      const { left, top } = boxOf(starsOf(lines));
      const [x, y, i, j] = numbersIn(why.text);
      const through = (line) => line[0] * x + line[1] * y + line[2] === 0;
      seen.add(say);
      assert.deepEqual([x, y], [Number(left) + column, Number(top) - row]);
      assert.equal(say === 'missing', rows[row][column] === '*');
      if (say === 'noLine') assert.ok(!lines.some(through));
      if (say === 'oneLine') assert.ok(through(lines[i - 1]));
      const step = stepOf(why);
      if (!j) return;
      const pair = [lines[i - 1], lines[j - 1]];
      assert.deepEqual(starsOf(pair), say === 'missing' ? [[BigInt(x), BigInt(y)]] : []);
      assert.deepEqual([step.chapter, step.i, step.j], ['pairs', `${i}`, `${j}`]);
    }),
  );
  assert.deepEqual([...seen].sort(), ['missing', 'nearMiss', 'noLine', 'oneLine']);
});

test('a picture with another box is laid where its stars belong, and that is said', () => {
  const cropped = pasted('lines', FIVE_LINES, asText(FIVE_LINES_ROWS.slice(3)));
  assert.deepEqual([cropped.missing, cropped.extra], [1, 0]);
  assert.match(words(cropped, 'why'), /9 wide and 9 high[\s\S]*star \(0, 4\) is where lines 1 and 2 cross/);
  assert.match(words(cropped, 'note'), /laid where most of its stars match/);
  const grown = pasted('lines', FIVE_LINES, asText(['*..........', ...FIVE_LINES_ROWS.map((row) => `..${row}`)]));
  assert.deepEqual([grown.missing, grown.extra], [0, 1]);
  assert.match(words(grown, 'why'), /extra star \(−6, 5\) is on none/);
});

test('no star is blamed where the two pictures share only one, which could be either', () => {
  // The one star is (−4, −4). This picture also has (0, −1).
  const findings = pasted('lines', '[[2,-1,4],[5,-8,-12],[5,8,12]]', asText(['....*', '.....', '.....', '*....']));
  assert.match(words(findings, 'why'), /1 wide and 1 high/);
  assert.doesNotMatch(words(findings, 'why'), /extra star/);
});

test('a wrong cell of a carpet opens the call that decides it', () => {
  const rows = carpetRows(27);
  fc.assert(
    fc.property(fc.nat(26), fc.integer({ min: 0, max: 25 }), (row, column) => {
      const [why] = sentences(pasted('carpet', '27', asText(toggled(rows, row, column, ' '))), 'why');
      const star = rows[row][column] === '*';
      assert.match(why.text, new RegExp(`^The ${star ? 'missing ' : ''}star at row ${row}, column ${column} `));
      if (star) assert.ok(why.text.includes([row, column].map((at) => at.toString(3).padStart(3, '0')).join(' and ')));
      const { keys, step } = opened(why.link);
      assert.deepEqual([keys.cell, step.say], [`${row},${column}`, star ? 'bottom' : 'hit']);
    }),
  );
});

test('a window in other characters is explained in the carpet’s own rows and columns', () => {
  const findings = pasted('carpet', '9', '■■□\n■■□', { window: '2,3,1,3', chars: '■□' });
  assert.match(words(findings, 'why'), /^The missing star at row 2, column 3 /);
});

test('a wrong count is set beside the true one, on its own grid', () => {
  const side = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(side, side, fc.nat(400), (m, n, printed) => {
      const total = Number(squaresByCorners(m, n));
      fc.pre(printed !== total);
      const [why] = sentences(pasted('squares', `2 2\n${m} ${n}`, `4\n${printed}`), 'why');
      const [saidM, saidN, upright, tilted, all, gap] = numbersIn(why.text);
      assert.deepEqual([saidM, saidN, upright + tilted, all, gap], [m, n, total, total, Math.abs(total - printed)]);
      assert.ok(why.text.includes(printed < total ? 'too few' : 'too many'));
      assert.deepEqual([opened(why.link).keys.row, stepOf(why).chapter], ['2', 'formula']);
    }),
  );
  assert.match(words(pasted('squares', '2 2\n3 3', '4\n16')), /just the answer before it/);
  assert.match(words(pasted('squares', '3 3', '9')), /largest box, L = 3/);
});

test('a cause opens the grid, pair or cell that shows it', () => {
  const linkOf = (...asked) => opened(sentences(pasted(...asked), 'cause')[0].link);
  assert.equal(linkOf('squares', '1 1\n2 2\n4 4', '1\n4\n20').keys.row, '3');
  const { step } = linkOf('lines', '[[1,0,0],[0,1,0],[50000,0,-100000],[0,50000,-50000]]', '*..\n*.*');
  assert.deepEqual([step.i, step.j], ['3', '4']);
  assert.equal(
    linkOf('carpet', '9', asText([0, 1, 2].flatMap(() => carpetRows(3).map((row) => row.repeat(3))))).keys.cell,
    '3,3',
  );
});

test('any wrong output has a last word that explains, in both languages, and every link opens', () => {
  const picture = (blank) =>
    fc
      .array(fc.string({ unit: fc.constantFrom('*', '*', blank, blank, blank, '\0'), maxLength: 4 }), { maxLength: 4 })
      .map(asText);
  const side = fc.nat(4);
  const question = fc.oneof(
    fc.tuple(fc.constant('lines'), fc.oneof(someLines.map(JSON.stringify), fc.constant('x=0;x=1')), picture('.')),
    fc.tuple(fc.constant('carpet'), fc.constantFrom('1', '3', '9'), picture(' ')),
    fc.tuple(
      fc.constant('squares'),
      fc.tuple(side, side).map((grid) => grid.join(' ')),
      fc.array(fc.nat(9), { maxLength: 2 }).map(asText),
    ),
  );
  fc.assert(
    fc.property(question, (asked) => {
      const findings = pasted(...asked);
      fc.pre(!findings.correct);
      const [en, ko] = [sentences(findings), sentences(findings, undefined, 'ko')];
      assert.ok(!['difference', 'totals'].includes(en.at(-1).role));
      assert.equal(en.length, ko.length);
      for (const { text } of [...en, ...ko]) assert.doesNotMatch(text, /undefined|NaN/);
      for (const { link } of en) assert.ok(!link || stepOf({ link }));
    }),
    { numRuns: 1500 },
  );
});

test('several causes are “one of these”, and the input on offer leaves only the true one', async () => {
  const findings = pasted('lines', '[[1,0,0],[0,1,0],[1,1,-1]]', '**\n*.');
  assert.match(words(findings, 'several'), /one of these/);
  assert.equal(sentences(findings, 'offer')[0].input, checker.labJudges.lines.tellsApart);
  for (const [lab, file] of Object.entries({ carpet: 'carpet.py', lines: 'lines.py', squares: 'squares.c' })) {
    const { causes, tellsApart } = checker.labJudges[lab];
    const program = await buildMistaken(file);
    for (const [cause, { tellsApart: offered = tellsApart }] of Object.entries(causes)) {
      assert.ok(isLegal(lab, offered));
      const command =
        lab === 'lines' && cause === 'int32-overflow' ? await buildMistaken('lines-int32.c') : [...program, cause];
      const rows = command.length === 1 && JSON.parse(offered);
      const { stdout } = await finish(
        start(command),
        rows ? asText([rows.length, ...rows.map((row) => row.join(' '))]) : offered,
      );
      assert.deepEqual(pasted(lab, offered, stdout).causes, [cause]);
    }
  }
});
