import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { root } from '../../support/cli.mjs';
import { asText, carpetRows, isLegal, plotRows, squaresByBoxes } from '../../support/oracles.mjs';
import { FIVE_LINES, FIVE_LINES_ROWS } from '../../support/samples.mjs';
import { checker, ll, pasted } from '../support/checker.mjs';

fc.configureGlobal({ seed: 87377, numRuns: 300 });

const { causeOf, splitConsole, trickyInputs } = checker;

const RIGHT = { correct: true, difference: null, causes: [] };
const CORNER = '[[1,0,0],[0,1,0],[1,1,-1]]';
const PAIR = '[[0,1,-1],[1,0,-1],[1,0,1]]';
const WIDE = '[[1,0,0],[0,1,0],[50000,0,-100000],[0,50000,-50000]]';
const causes = (lab, input, output) => ll.check(lab, input, output).causes;

const FORMS = {
  rows: asText,
  'rows with CRLF, trailing spaces and a byte order mark': (rows) => `\uFEFF${rows.join(' \r\n')}\r\n\r\n`,
  'rows without a last newline': (rows) => rows.join('\n'),
  JSON: (rows) => JSON.stringify(rows),
  'indented JSON': (rows) => JSON.stringify(rows, null, 2),
  'Python’s list': (rows) => `['${rows.join("', '")}']\n`,
  'Java’s list': (rows) => `[${rows.join(', ')}]\n`,
  'Go’s list': (rows) => `[${rows.join(' ')}]\n`,
  'quoted rows': (rows) => asText(rows.map((row) => `"${row}"`)),
  'comma-joined rows': (rows) => rows.join(','),
  'comma-joined rows over two lines': ([first, ...rest]) => `${first}\n${rest.join(',')}`,
  'Programmers’ sentence': (rows) => `실행한 결괏값 ${JSON.stringify(rows)}이 기댓값 ["?"]과 다릅니다.`,
  'Programmers’ older sentence': (rows) => `실행한 결괏값 ${JSON.stringify(rows)}이(가) 기댓값 ["?"]와(과) 다릅니다.`,
};

for (const [name, print] of Object.entries(FORMS)) {
  test(`an output as ${name} is read in every lab`, () => {
    assert.deepEqual(ll.check('lines', FIVE_LINES, print(FIVE_LINES_ROWS)), RIGHT);
    for (const [lab, input, rows] of [
      ['carpet', '9', carpetRows(9)],
      ['squares', '2 2\n7 7\n0 0', ['4', `${squaresByBoxes(7, 7)}`]],
    ]) {
      // BOJ takes rows alone. Any other form is read, so that its form is all that is found wrong.
      const { correct, wrongRows, flaw } = pasted(lab, input, print(rows));
      const isRows = name.startsWith('rows') || print(rows) === rows.join('\n');
      assert.deepEqual([correct, wrongRows, flaw?.name], [isRows, 0, isRows ? undefined : 'printed-list']);
    }
    assert.deepEqual(ll.check('lines', CORNER, print(['**', '*.'])).difference, {
      line: 1,
      column: 2,
      expected: '*.',
      actual: '**',
    });
  });
}

test('one changed cell is found at its line and column', () => {
  const rows = carpetRows(27);
  fc.assert(
    fc.property(fc.nat(26), fc.nat(26), fc.constantFrom('#', '별', '😀'), (row, column, character) => {
      const actual = rows[row].slice(0, column) + character + rows[row].slice(column + 1);
      assert.deepEqual(ll.check('carpet', '27', asText(rows.with(row, actual))), {
        correct: false,
        difference: { line: row + 1, column: column + 1, expected: rows[row], actual },
        causes: [],
      });
    }),
  );
});

test('a missing or extra row has null on its other side', () => {
  assert.deepEqual(ll.check('lines', CORNER, '*.').difference, { line: 2, column: 1, expected: '**', actual: null });
  assert.deepEqual(ll.check('lines', PAIR, '*.*\n*').difference, { line: 2, column: 1, expected: null, actual: '*' });
});

test('an empty output is right only where there is no star', () => {
  assert.deepEqual(ll.check('lines', 'x=0; x=1', '[]'), RIGHT);
  assert.equal(ll.check('lines', PAIR, '').correct, false);
});

test('thousands marks are not taken for joined rows', () => {
  assert.equal(ll.check('squares', '476 476', '2,157,079,204').difference.actual, '2,157,079,204');
});

test('a flip or a mirror is named exactly when it gives the output', () => {
  const small = fc.integer({ min: -4, max: 4 });
  const line = fc.tuple(small, small, small).filter(([a, b]) => a || b);
  const changes = {
    'flipped-y': (rows) => rows.toReversed(),
    'mirrored-x': (rows) => rows.map((row) => [...row].reverse().join('')),
  };
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 3, maxLength: 6 }),
      fc.constantFrom(...Object.values(changes)),
      (lines, change) => {
        const right = plotRows(lines);
        const output = asText(change(right));
        const verdict = ll.check('lines', JSON.stringify(lines), output);
        assert.equal(verdict.correct, output === asText(right));
        for (const [cause, other] of Object.entries(changes)) {
          assert.equal(verdict.causes.includes(cause), !verdict.correct && asText(other(right)) === output);
        }
      },
    ),
  );
});

test('several causes are named when each gives the output', () => {
  assert.deepEqual(causes('lines', CORNER, '**\n*.'), ['flipped-y', 'transposed']);
});

test('a cause must explain every row of a batch', () => {
  assert.deepEqual(causes('squares', '2 2\n3 3\n4 4\n0 0', '36\n132\n172'), ['sign-of-middle-term']);
  assert.deepEqual(causes('squares', '2 2\n3 3\n4 4\n0 0', '36\n132\n28'), []);
});

test('a count that is off by one has no cause', () => {
  for (const side of [9, 476, 46341, 99999]) {
    assert.deepEqual(causes('squares', `${side} ${side}`, `${squaresByBoxes(side, side) + 1n}`), [], `${side}`);
  }
});

test('a count that went through a double is named, however it is printed', () => {
  const count = Number(squaresByBoxes(99999, 99999));
  for (const printed of [BigInt(count), count.toExponential(5), '4.1666666675E18']) {
    assert.deepEqual(causes('squares', '99999 99999', String(printed)), ['double-rounding']);
  }
  assert.deepEqual(causes('squares', '4 4', '28.0'), ['double-rounding']);
  assert.deepEqual(causes('squares', '4 4', '29.0'), []);
});

test('NULs, collapsed spaces and added spaces are invisible characters, but a moved gap is not', () => {
  const carpet = asText(carpetRows(9));
  for (const output of [
    carpet.replaceAll(' ', '\0'),
    carpet.replaceAll(' ', '\u00a0'),
    carpet.replace(/ +/g, ' '),
    carpet.replace(/./g, '$& '),
    carpet.replaceAll(' ', ''),
    carpet.replaceAll('*', '*\u200b'),
    carpet.replaceAll('\n', '\r\n\r\n'),
  ]) {
    assert.deepEqual(causes('carpet', '9', output), ['invisible-characters']);
  }
  assert.deepEqual(causes('carpet', '9', carpet.replace('* ** ** *', '** * ** *')), []);
  for (const row of ['** ', ' **', '*  *', '**\0', '*   *'])
    assert.deepEqual(causes('carpet', '3', `***\n${row}\n***\n`), [], row);
});

test('a carpet one level too small or too large is the wrong size, but not two levels', () => {
  assert.deepEqual(causes('carpet', '27', asText(carpetRows(9))), ['wrong-size']);
  assert.deepEqual(causes('carpet', '27', asText(carpetRows(81))), ['wrong-size']);
  assert.deepEqual(causes('carpet', '27', asText(carpetRows(3))), []);
});

test('every documented cause has a fix in both languages, and a walkthrough step that opens', () => {
  const page = readFileSync(join(root, 'docs/judging.md'), 'utf8').split('## Causes')[1].split('\n## ')[0];
  const listed = [...page.matchAll(/^\| `([\w-]+)` +\| (\w+) +\|/gm)];
  assert.ok(listed.length > 0);
  for (const [, cause, where] of listed) {
    for (const lab of where === 'any' ? ['carpet', 'lines', 'squares'] : [where]) {
      const { step } = causeOf(lab, cause);
      const [en, ko] = ['en', 'ko'].map((language) => checker.wordCause(lab, cause, language));
      assert.equal(new Set([cause, en, ko]).size, 3, cause);
      assert.doesNotThrow(() => ll.draw(`lab=${lab}&step=${step}`, { width: 8, height: 8 }), cause);
    }
  }
});

test('any output gets a verdict', () => {
  const output = fc.string({ unit: fc.constantFrom(...'*. ,\n"\'[]\\0489e-\0\ud800') });
  const question = fc.constantFrom(['carpet', '3'], ['lines', CORNER], ['squares', '99999 99999']);
  fc.assert(
    fc.property(question, output, ([lab, input], text) => {
      const { correct, difference } = ll.check(lab, input, text);
      return correct === (difference === null);
    }),
    { numRuns: 3000 },
  );
});

const block = (number, input, expected, result) =>
  `테스트 ${number}\n입력값 〉\t${input.replaceAll(',', ', ')}\n기댓값 〉\t${expected}\n실행 결과 〉\t${result}\n`;
const PASSED = block(1, PAIR, '["*.*"]', '테스트를 통과하였습니다.\n출력 〉\tdebug 1 2 3');
const FAILED = block(2, CORNER, '["*.", "**"]', '실행한 결괏값 [".*","**"]이(가) 기댓값 ["*.","**"]와(과) 다릅니다.');
const TRACE =
  'Exception in thread "main" java.lang.ArithmeticException: / by zero\n\tat Solution.solution(Unknown Source)';
const THROWN = block(3, WIDE, '["*.*", "*.*"]', TRACE);
const CONSOLE = `${PASSED}${FAILED}${THROWN}테스트 결과 (~˘▾˘)~\n3개 중 1개 성공\n`;

test('console text splits into passed, failed and crashed tests', () => {
  const spaced = (input) => input.replaceAll(',', ', ');
  const tests = [
    { name: '테스트 1', input: spaced(PAIR), output: '["*.*"]', exception: null, passed: true },
    { name: '테스트 2', input: spaced(CORNER), output: '[".*","**"]', exception: null, passed: false },
    { name: '테스트 3', input: spaced(WIDE), output: null, exception: TRACE, passed: false },
  ];
  assert.deepEqual(splitConsole(CONSOLE), tests);
  assert.deepEqual(splitConsole(CONSOLE.replaceAll('\n', '\r\n').replaceAll('〉', '>')), tests);
  assert.deepEqual(splitConsole(`${PASSED}${FAILED}`.replace(/\s+/g, ' ')), tests.slice(0, 2));
  assert.deepEqual(splitConsole(CORNER), []);
});

test('console text as input and output gives the first wrong test’s verdict', () => {
  assert.deepEqual(causes('lines', CONSOLE, CONSOLE), ['mirrored-x']);
  assert.deepEqual(ll.check('lines', PASSED, PASSED), RIGHT);
});

test('a plain input picks its own test from console text', () => {
  assert.deepEqual(ll.check('lines', PAIR, CONSOLE), RIGHT);
  assert.deepEqual(causes('lines', CORNER, CONSOLE), ['mirrored-x']);
  assert.deepEqual(causes('lines', 'x=0; y=0; x+y=1', FAILED), ['mirrored-x']);
});

test('an exception is wrong, and is not taken for an empty picture', () => {
  const crashed = block(1, '[[65536,0,0],[0,65536,0]]', '["*"]', '실행 중단');
  assert.deepEqual(causes('lines', crashed, '[]'), ['int32-overflow']);
  const { correct, causes: named } = ll.check('lines', crashed, crashed);
  assert.deepEqual({ correct, named }, { correct: false, named: [] });
});

test('every lab and symptom has tricky inputs, each legal and explained in both languages', () => {
  for (const lab of ['carpet', 'lines', 'squares']) {
    for (const symptom of ['wrong', 'crash', 'slow']) assert.ok(trickyInputs(lab, symptom).length > 0);
    for (const { input, catches } of trickyInputs(lab)) {
      assert.ok(isLegal(lab, input), input.slice(0, 60));
      assert.match(catches.en, /^[^가-힣]+\.$/);
      assert.match(catches.ko, /니다\.$/);
    }
  }
});
