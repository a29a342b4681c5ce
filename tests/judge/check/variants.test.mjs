// A cause that has several forms is worded for the form that the output has.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asText, carpetRows } from '../../support/oracles.mjs';
import { checker, pasted } from '../support/checker.mjs';

const CARPET = asText(carpetRows(9));
const TILED = asText(
  Array(3)
    .fill(carpetRows(9).map((row) => row.repeat(3)))
    .flat(),
);
const STAR = '[[1,0,-2],[0,1,1]]';

for (const [name, lab, input, output, english, korean] of [
  [
    'collapsed spaces',
    'carpet',
    '9',
    CARPET.replace(/ +/g, ' '),
    /one wide\. Row 3, column 3 .* 3 spaces, but yours has 1\.$/,
    /한 칸씩.* 3칸/,
  ],
  [
    'dropped spaces',
    'carpet',
    '9',
    CARPET.replaceAll(' ', ''),
    /no spaces .* Row 1, column 1 .* 1 space, but yours has 0\.$/,
    /하나도 없/,
  ],
  ['NUL', 'carpet', '9', CARPET.replaceAll(' ', '\0'), /Row 1, column 1 .* NUL\. Fill blanks/, /NUL/],
  ['a no-break space', 'carpet', '9', CARPET.replaceAll(' ', '\u00a0'), /U\+00A0\. Fill blanks/, /U\+00A0/],
  [
    'a zero-width space',
    'carpet',
    '9',
    CARPET.replaceAll('*', '*\u200b'),
    /column 1 .* U\+200B, which the answer lacks/,
    /U\+200B/,
  ],
  ['separators', 'carpet', '9', CARPET.replace(/./g, '$& '), /Row 0, column 1 .* separators/, /구분자/],
  ['empty lines', 'carpet', '9', CARPET.replaceAll('\n', '\n\n'), /Row 1 .* is empty/, /빈 줄/],
  ['an indent', 'squares', '4 4', ' 28\n', /line 1 starts with a space/, /공백으로 시작/],
  ['a small carpet', 'carpet', '27', CARPET, /a third as wide/, /3분의 1/],
  ['a large carpet', 'carpet', '3', CARPET, /three times as wide/, /세 배/],
  ['no central hole', 'carpet', '27', TILED, /right size, but lacks its largest hole/, /가장 큰 구멍/],
  ['all bounds from 0', 'lines', STAR, '...\n..*', /all the way to \(0, 0\)/, /\(0, 0\)/],
  ['minimums from 0', 'lines', STAR, '..*', /left to x = 0 .* the smallest x and y at/, /왼쪽/],
  ['maximums from 0', 'lines', STAR, '.\n*', /up to y = 0\. Start the largest/, /오른쪽/],
  [
    'a count with a point',
    'squares',
    '4 4',
    '28.0',
    /^The count is printed as a floating.* String\(count\)/,
    /실수 형태.*String/,
  ],
  ['a right BigInt', 'squares', '4 4', '28n', /^The count 28 is right.* String\(count\)/, /맞지만.*String/],
  ['a wrong BigInt', 'squares', '4 4', '27n', /^The count is printed with an n/, /^개수 뒤에 n/],
]) {
  test(`${name}: the advice is true of the output`, () => {
    const findings = pasted(lab, input, output);
    const [en, ko] = ['en', 'ko'].map((language) => checker.explainFindings(findings, language).best[0].text);
    assert.match(en, english);
    assert.match(ko, korean);
    assert.equal(/NUL/.test(en), output.includes('\0'));
    assert.equal(/separators/.test(en), name === 'separators');
  });
}
