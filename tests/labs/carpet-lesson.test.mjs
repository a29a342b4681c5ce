// The carpet's walkthrough: its questions, its released step numbers, and the programs of its second route.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from '../judge/support/programs.mjs';
import { finish, start } from '../support/cli.mjs';
import { importModules } from '../support/modules.mjs';
import { answerTo } from '../support/oracles.mjs';

const { lessons, Session, startEngine } = await importModules('labs/lessons', 'core/session', 'core/binary');
const engine = await startEngine();
const { steps, listings } = lessons.carpet;

const stepAt = (keys) => Session.with(engine, `lab=carpet&${keys}`, null, (session) => session.status().step);

function rightChoice(keys) {
  const values = stepAt(keys);
  const { choices, right } = steps[values.say].question(values, 'en');
  assert.equal(new Set(choices).size, choices.length);
  return choices[right];
}

test('each question on the carpet has the answer that running the program by hand gives', () => {
  const answers = {
    'side=27&step=fill.6': 'Write a star',
    'side=27&step=fill.15': 'fill(0, 0, 9)',
    'side=9&step=fill.14': 'fill(0, 0, 9)',
    'side=27&step=fill.16': 'B',
    'side=27&step=fill.277': 'fill(9, 0, 9)',
    'side=27&step=tiling.3': 'No',
    'side=9&cell=1,1&step=recursion.3': 'Calls itself',
    'side=9&cell=1,1&step=recursion.4': 'Gives a space',
    'side=9&cell=0,1&step=recursion.4': 'Gives a star',
    'side=27&step=compare.2': 'fill',
  };
  for (const [keys, answer] of Object.entries(answers)) assert.equal(rightChoice(keys), answer, keys);
});

test('a bare step number counts from the tile, as it did before the fill came first', () => {
  const place = (keys) => `${stepAt(keys).chapter}.${stepAt(keys).k}`;
  assert.deepEqual(['step=1', 'step=3', 'step=start', 'step=start&chapters=digits'].map(place), [
    'tile.1',
    'tiling.1',
    'fill.1',
    'digits.1',
  ]);
});

test('the last step of the fill can be reached in the largest carpets', () => {
  for (const keys of ['side=3^39', 'side=9^19&base=9', 'side=8^20&base=8&hole=2']) {
    const { length } = Session.with(engine, keys, null, (session) => session.chapters()).find(
      ({ name }) => name === 'fill',
    );
    assert.equal(stepAt(`${keys}&step=fill.${length}`).say, 'recipe');
  }
});

for (const [name, extension] of Object.entries({ python: 'py', javascript: 'js', c: 'c', cpp: 'cpp', java: 'java' }))
  test(`the test of one cell prints the carpet in ${name}`, async () => {
    const { stdout } = await finish(start(await build(extension, listings.print[name])), '81\n');
    assert.equal(stdout, answerTo('carpet', '81\n'));
  });

test('the summary of fill asks for an integer part, and shows no division that Python would make a float of', () => {
  const values = stepAt('side=9&step=fill.95');
  for (const [language, integer] of Object.entries({ en: /integer `part`/, ko: /정수 `part`/ })) {
    const sentence = lessons.carpet.words[language].steps[values.say](values);
    assert.match(sentence, integer);
    assert.doesNotMatch(sentence, / \/ /);
  }
});
