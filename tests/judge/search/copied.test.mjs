// Code as it arrives from a web page: its compile error names copying, and cleaning gives back what its author wrote.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cli, scratchFile } from '../../support/cli.mjs';
import { importModules } from '../../support/modules.mjs';
import { LANGUAGES, solutionSource } from '../support/programs.mjs';

const { cleanCopied, copyingAt } = await importModules('judge/search/copied');

const numbered = (mark) => (source) =>
  source
    .split('\n')
    .map((line, at) => mark(String(at + 1)) + line)
    .join('\n');

const COPIES = {
  'no-break spaces': (source) => source.replaceAll(' ', '\u00a0'),
  'zero-width spaces': (source) => source.replaceAll('\n', '\n\u200b'),
  'curly quotes': (source) => source.replace(/"(.*?)"/g, '“$1”').replace(/'(.*?)'/g, '‘$1’'),
  'line numbers': numbered((number) => `${number} `),
  'line numbers with stops': numbered((number) => `${number}. `),
  'line numbers with no space': numbered((number) => number),
  'line numbers aligned left': numbered((number) => number.padEnd(4)),
  'line numbers aligned right': numbered((number) => `${number.padStart(3)} | `),
  'a column of line numbers': (source) =>
    `${source
      .split('\n')
      .map((_, at) => `${at + 1}\n`)
      .join('')}${source}`,
};

for (const [name, copy] of Object.entries(COPIES)) {
  test(`cleaning undoes ${name}`, () => {
    for (const source of LANGUAGES.map((language) => solutionSource('lines', language).trimEnd()))
      assert.equal(cleanCopied(copy(source)), source);
  });
}

test('copying is not blamed for a character that is legal where it stands', () => {
  assert.equal(cleanCopied('puts("“a”");\n'), 'puts("“a”");\n');
  for (const [language, source] of [
    ['c', 'puts("a\u00a0“b”") // c\u00a0d'],
    ['c', 'int a\n\u00a0int b;'],
    ['python', '\ufeffif x = 1: # “a”'],
    ['javascript', 'let\u00a0a = ('],
  ])
    assert.equal(copyingAt({ language, source }, 1), undefined, source);
});

for (const [language, name, says] of [
  ['c', 'no-break spaces', /no-break .* copied/],
  ['py', 'line numbers', /line numbers were copied/],
  ['js', 'curly quotes', /curly quotes.* copied/],
]) {
  test(`a .${language} file with ${name} does not compile, and is told why`, async () => {
    const file = scratchFile(`copied.${language}`, COPIES[name](solutionSource('carpet', language)));
    const { verdict, places } = JSON.parse((await cli(['judge', 'carpet', file, '--json'])).stdout);
    assert.equal(verdict, 'compile-error');
    assert.match(places[0].what, says);
  });
}
