// The judge's inputs are strong: each small change to a model solution is caught, or else alters no answer on
// inputs that the judge did not make.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerTo, isLegal } from '../../support/oracles.mjs';
import { mutantsOf } from '../support/mutants.mjs';
import { solutionSource } from '../support/programs.mjs';
import { engine, runnable, search, signal } from '../support/search.mjs';

let state = 1;
function between(least, most) {
  state = (state * 48271) % 2147483647;
  return least + (state % (most - least + 1));
}
const several = (count, make) => Array.from({ length: count }, make);

/** Small lines; the same magnified; large ones through (1, 1); and steep ones, which meet far out. */
function someLines(_, index) {
  const signed = (most) => between(-most, most);
  const small = () => [signed(4), signed(4), signed(20)];
  const magnified = (row, factor = between(1, 5000)) => row.map((value) => value * factor);
  const steep = (a, b = between(0, 1) * 2 - 1) => [a, a - 1].map((slope) => [slope, b, signed(1e5)]);
  const swapped = (rows) => (between(0, 1) ? rows : rows.map(([a, b, c]) => [b, a, c]));
  const kinds = [
    () => several(between(2, 7), small),
    () => several(between(2, 7), () => magnified(small())),
    () => [...several(2, () => [signed(1e5), signed(1e5)]).map(([a, b]) => [a, b, -a - b]), small(), small()],
    () => swapped(steep(between(2, 1e5))),
    (c = 16352 + signed(9)) => swapped([[1, 0, 21475], ...several(2, () => [1e5, 1, c + signed(9)])]),
  ];
  return `${JSON.stringify(kinds[index % kinds.length]())}\n`;
}

const OTHER_INPUTS = {
  // The judge itself tries every legal side.
  carpet: [],
  lines: several(1000, someLines).filter((input) => isLegal('lines', input)),
  squares: several(
    40,
    (_, i) => `${several(5, () => `${between(1, 10 ** (1 + (i % 5)))} ${between(1, 1e5)}\n`).join('')}0 0\n`,
  ),
};

function isRight(run, { input, expected }) {
  const { ending, output, returned } = run({ input, rows: expected.split('\n').length - 1 });
  if (ending !== 'finished') return false;
  return returned === undefined ? output === expected : returned === JSON.stringify(expected.split('\n').slice(0, -1));
}

for (const [lab, calling] of Object.entries({ carpet: 'streams', lines: 'solution', squares: 'streams' })) {
  test(`every mutant of the ${lab} solution that alters an answer is caught`, async (t) => {
    const model = solutionSource(lab, 'js');
    const inputs = (await search.testInputs(engine, lab, { language: 'javascript', source: model }, signal)).filter(
      ({ expected }) => expected.length < 2e6,
    );
    const others = OTHER_INPUTS[lab].map((input) => ({ input, expected: answerTo(lab, input) }));
    const passes = (source, some) => some.every(isRight.bind(null, runnable(source, calling)));
    assert.ok(passes(model, [...inputs, ...others]));

    const mutants = mutantsOf(model);
    // To keep this quick, each must be caught without the largest inputs.
    const quick = inputs.filter(({ input, expected }) => input.length < 2000 && expected.length < 1e5);
    const survivors = mutants.filter(({ source }) => passes(source, quick));
    const missed = survivors.filter(({ source }) => !passes(source, others));
    assert.deepEqual(
      missed.map(({ name }) => name),
      [],
    );
    assert.ok(mutants.length > 50 && survivors.length < mutants.length / 5);
    t.diagnostic(
      `${mutants.length} mutants: ${mutants.length - survivors.length} caught, ${survivors.length} alter nothing`,
    );
  });
}
