// Something right in the wrong place, on the command line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES, solutionSource } from '../judge/support/programs.mjs';
import { engine, search } from '../judge/support/search.mjs';
import { cli, scratchFile } from '../support/cli.mjs';
import { answerTo } from '../support/oracles.mjs';

const INPUTS = { carpet: '9\n', lines: '[[0,1,-1],[1,0,-1],[1,0,1]]\n', squares: '2 2\n3 3\n0 0\n' };
const check = (lab, input, output) => cli(['check', lab, scratchFile('in', input), scratchFile('out', output)]);

for (const [lab, input] of Object.entries(INPUTS)) {
  test(`${lab}: check says that its files are swapped`, async () => {
    const { stderr, status } = await check(lab, answerTo(lab, input), input);
    assert.match(stderr, /out holds an input, not an output\. .*check \w+ \S+out \S+in/);
    assert.notEqual(status, 0);
  });

  test(`${lab}: its solutions are known for its own in any other lab, and its answer is no input`, () => {
    for (const language of LANGUAGES)
      for (const other of Object.keys(INPUTS))
        assert.equal(search.labMeant(other, solutionSource(lab, language)), other === lab ? undefined : lab, language);
    assert.equal(search.isInput(engine, lab, answerTo(lab, input)), false);
  });
}

test('answers on one row, or in a list, are no input', () => {
  for (const text of ['4 12', '[4, 12]', '4\n12\n0\n0'])
    assert.equal(search.isInput(engine, 'squares', text, 2), false);
});

test('the right answer to another input is told so, before any cause', async () => {
  const { stdout, status } = await check('carpet', '27', answerTo('carpet', '9\n'));
  assert.match(stdout, /^This output is the right answer to another input.*\n9\nIf the program did print it/);
  assert.equal(status, 1);
});

test('judge names the lab that a program is for', async () => {
  const { stderr } = await cli(['judge', 'carpet', scratchFile('a.js', solutionSource('lines', 'js'))]);
  assert.match(stderr, /another problem.*lattice-lab judge lines /);
});
