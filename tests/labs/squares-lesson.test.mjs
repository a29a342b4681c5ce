// Checks the squares' lesson against squares that are found one by one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from '../judge/support/programs.mjs';
import { finish, start } from '../support/cli.mjs';
import { importModules } from '../support/modules.mjs';
import { answerTo } from '../support/oracles.mjs';

const MODULES = ['labs/lessons', 'labs/listing', 'core/session', 'core/binary'];
const { lessons, readListing, Session, startEngine } = await importModules(...MODULES);
const engine = await startEngine();
const { steps, listings } = lessons.squares;

const range = (count) => Array.from({ length: count }, (_, i) => i);

/** Every square with its corners on the grid, with its area and its bounding box. */
function squaresOn(m, n) {
  const points = range(m + 1).flatMap((x) => range(n + 1).map((y) => [x, y]));
  return points.flatMap(([x, y]) =>
    points.flatMap(([toX, toY]) => {
      const [dx, dy] = [toX - x, toY - y];
      const xs = [x, toX, toX - dy, x - dy];
      const ys = [y, toY, toY + dx, y + dx];
      const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
      if (dx <= 0 || dy < 0 || left < 0 || Math.max(...ys) > n) return [];
      return { area: dx * dx + dy * dy, tilted: dy > 0, side: Math.max(...xs) - left, place: `${left},${bottom}` };
    }),
  );
}

const stepsOf = (grid, chapter) =>
  Session.with(engine, `grid=${grid}`, null, (session) =>
    range(Number(session.chapters().find(({ name }) => name === chapter)?.length ?? 0)).map((k) => {
      session.edit({ step: `${chapter}.${k + 1}` });
      return session.status().step;
    }),
  );

const GRIDS = ['8x7', '4x4', '3x3', '5x9', '1x1', '2x6', '17x4'];

test('the chapter on boxes adds each odd side once, and ends on the number of odd squares', () => {
  for (const grid of GRIDS) {
    const odd = squaresOn(...grid.split('x').map(Number)).filter(({ area }) => area % 2);
    const told = stepsOf(grid, 'boxes');
    const sides = [...new Set(odd.map(({ side }) => side))].sort((a, b) => a - b);
    assert.deepEqual(
      told.filter(({ say }) => say === 'term').map(({ L, term, total }) => [L, term, total].map(Number)),
      sides.map((L) => [L, odd.filter(({ side }) => side === L).length, odd.filter(({ side }) => side <= L).length]),
    );
    assert.equal(told.find(({ say }) => say === 'sum').total, String(odd.length));
  }
});

test('the right choice of each question is what counting gives', () => {
  for (const grid of GRIDS) {
    const asked = [];
    for (const values of [...stepsOf(grid, 'boxes'), ...stepsOf(grid, 'mirror')]) {
      const question = steps[values.say].question?.(values, 'en');
      if (!question) continue;
      const [m, n] = values.m ? [values.m, values.n] : grid.split('x');
      const ofSide = squaresOn(Number(m), Number(n)).filter(({ side }) => side === Number(values.L));
      const inOneBox = ofSide.filter(({ place }) => place === '0,0');
      const expected = {
        holds: inOneBox.length,
        even: inOneBox.every(({ area }) => area % 2 === 0) && 'All even',
        places: new Set(ofSide.map(({ place }) => place)).size,
        term: ofSide.length,
        mirror: inOneBox.filter(({ tilted }) => tilted).length,
      };
      assert.equal(question.choices[question.right], String(expected[values.say]), `${grid}: ${question.text}`);
      asked.push(values.say);
    }
    assert.deepEqual(asked.slice(0, 3), ['holds', 'even', 'places']);
  }
});

/** The value of a line in the formulas' notation. A Σ adds up the term that follows it, for i from 1 to `last`. */
function worthOf(parts, values, last) {
  const line = parts.join(' ').replace(/^= |Σ\[.*?\]/, (start) => (start === '= ' ? '' : '∑'));
  const tokens = line.match(/\d+|\S/g);
  let at = 0;
  const factor = () => {
    const token = tokens[at++];
    if (token === '∑') {
      const body = term();
      return () => range(last).reduce((total, i) => total + body(i + 1), 0);
    }
    let base = (i) => (token === 'i' ? i : Number(values[token] ?? token));
    if (token === '(' || token === '{') base = sum();
    const divisor = token === '{' ? sum() : () => 1;
    const power = tokens[at] === '^' ? Number(tokens[at + 1]) : 1;
    if (power > 1) at += 2;
    return (i) => base(i) ** power / divisor(i);
  };
  const term = () => {
    const first = factor();
    if (/^[-+)|}=]?$/.test(tokens[at] ?? '')) return first;
    const rest = term();
    return (i) => first(i) * rest(i);
  };
  const sum = () => {
    const terms = [[1, term()]];
    for (let sign = tokens[at++]; sign === '+' || sign === '-'; sign = tokens[at++]) terms.push([`${sign}1`, term()]);
    return (i) => terms.reduce((total, [sign, one]) => total + sign * one(i), 0);
  };
  return sum()();
}

test('every line of the algebra is worth the number of upright or of tilted squares', () => {
  for (const grid of GRIDS) {
    const odd = squaresOn(...grid.split('x').map(Number)).filter(({ area }) => area % 2);
    const [upright, , tilted] = stepsOf(grid, 'formula');
    for (const [values, last, isTilted] of [
      [upright, upright.K, false],
      [tilted, tilted.J, true],
    ]) {
      const count = odd.filter((square) => square.tilted === isTilted).length;
      const lines = steps[values.say].algebra(values, 'en');
      assert.deepEqual(
        lines.map(({ formula }) => worthOf(formula, values, Number(last))),
        Array(5).fill(count),
      );
    }
  }
});

for (const [language, extension] of Object.entries({
  python: 'py',
  javascript: 'js',
  c: 'c',
  cpp: 'cpp',
  java: 'java',
})) {
  test(`the plain loops in ${language} are right up to the largest grid, in lines that a phone can show`, async () => {
    const input = '1 1\n2 2\n3 3\n8 7\n2 31\n99999 99999\n100000 100000\n0 0\n';
    for (const programs of new Set(Object.values(listings))) {
      const { code } = readListing(programs[language]);
      assert.doesNotMatch(code, /^.{53}/m);
      const { stdout } = await finish(start(await build(extension, code)), input);
      assert.equal(stdout, answerTo('squares', input));
    }
  });
}
