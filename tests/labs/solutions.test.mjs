// The fifteen programs that the walkthroughs show.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { buildSolution, formatFor, LANGUAGES, solutionSource } from '../judge/support/programs.mjs';
import { cli, finish, start } from '../support/cli.mjs';
import { answerTo, asText } from '../support/oracles.mjs';
import { SAMPLES } from '../support/samples.mjs';

const COUNTEREXAMPLES = {
  carpet: ['3\n', '9\n', '243\n', '2187\n'],
  lines: [
    '[[1,0,0],[0,1,0],[50000,0,-100000],[0,50000,-50000]]',
    '[[1,0,0],[0,1,0],[1,1,-1]]',
    '[[1,0,-2],[0,1,-3]]',
    '[[1,0,0],[0,1,0]]',
    '[[100000,1,100000],[99999,1,-100000]]',
    JSON.stringify(Array.from({ length: 1000 }, (_, i) => [i, 1, -7 * i - 3])),
  ],
  squares: ['1 1\n1 100000\n476 476\n21562 21562\n46341 46341\n55109 55109\n99999 99999\n100000 100000\n0 0\n'],
};

const TAGS = {
  carpet: 'base fill grid loop print recur skip split start',
  lines: 'across col cross down fill join miss parallel place read row size star',
  squares: 'overflow sign tilted total upright',
};

function inFormat(lab, format, input) {
  if (lab !== 'lines' || format === 'json') return input;
  const rows = JSON.parse(input).map((line) => line.join(' '));
  return asText([rows.length, ...rows]);
}

/** A full search takes up to 20 s where a program is slow to start, so each language has it on one lab. */
const STRESSED = { carpet: ['c', 'java'], lines: ['c', 'py'], squares: ['c', 'js'] };

describe('walkthrough solutions', { concurrency: 2 }, () => {
  for (const lab of Object.keys(SAMPLES)) {
    const cases = [...SAMPLES[lab], ...COUNTEREXAMPLES[lab].map((input) => [input, answerTo(lab, input)])];
    for (const language of LANGUAGES) {
      const format = formatFor(language);
      let built;
      const program = () => {
        built ??= buildSolution(lab, language);
        return built;
      };

      test(`${lab} in ${language} answers the samples and the known counterexamples`, async () => {
        for (const [input, output] of cases) {
          const { stdout, stderr, status } = await finish(start(await program()), inFormat(lab, format, input));
          assert.deepEqual({ stdout, status }, { stdout: output, status: 0 }, `${input.slice(0, 60)} ${stderr}`);
        }
      });

      test(`${lab} in ${language} tags a line of code for every step`, () => {
        const tags = new Set(solutionSource(lab, language).match(/(?<=\S +(?:\/\/|#).* @)\w+/g));
        assert.equal([...tags].sort().join(' '), TAGS[lab]);
      });

      test(`${lab} in ${language} has lines that a phone can show whole`, () => {
        const lines = solutionSource(lab, language)
          .replace(/ +(\/\/|#) @.*/g, '')
          .split('\n');
        assert.deepEqual(
          lines.filter((line) => line.length > 52),
          [],
        );
      });

      if (!STRESSED[lab].includes(language)) continue;
      test(`${lab} in ${language} passes stress`, async () => {
        const { stdout, status } = await cli(['stress', lab, '--json', '--format', format, '--', ...(await program())]);
        assert.deepEqual({ stdout, status }, { stdout: 'null\n', status: 0 });
      });
    }
  }
});
