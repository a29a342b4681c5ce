// A result is judged as its judge would, and a paste that is no output is called what it is.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cli, root, scratchFile } from '../../support/cli.mjs';
import { importModules } from '../../support/modules.mjs';
import { asText, carpetRows } from '../../support/oracles.mjs';
import { checker, ll, pasted, ran, withSession, words } from '../support/checker.mjs';

const PAIR = '[[1,0,0],[1,0,-2],[0,1,0]]';
const CORNER = '[[1,0,0],[0,1,0],[1,1,-1]]';
const GRIDS = '3 3\n4 4\n0 0\n';
const SUBMITTED = '테스트 1 〉\t통과 (0.05ms, 10.2MB)\n테스트 2 〉\t실패 (런타임 에러)\n';
const consoleOf = (result) => `테스트 1\n입력값 〉\t${PAIR}\n기댓값 〉\t["*.*"]\n실행 결과 〉\t${result}\n`;
const returning = (value) => consoleOf(`실행한 결괏값 ${value}이 기댓값 ["*.*"]과 다릅니다.`);

for (const [value, how] of [
  ['["*.*",""]', /Row 1 \(from 0\) should not be there[\s\S]*an empty string counts/],
  ['["*.* "]', /column 3 \(from 0\): expected the end of the row, but got a space/],
  ['["*.*\\n"]', /holds a line break/],
  ['"*.*"', /is "\*\.\*", but the judge takes a list/],
  ['[["*",".","*"]]', /must be one string/],
  ['["*.*",null]', /holds null/],
  ['null', /returns nothing/],
]) {
  test(`Programmers rejects ${value} for ["*.*"], and the report says how`, () => {
    const findings = ran('lines', PAIR, { returned: value });
    assert.equal(findings.correct, false);
    assert.match(words(findings), how);
    const { correct, difference } = ll.check('lines', PAIR, returning(value));
    assert.deepEqual([correct, difference?.line > 0], [false, true]);
  });
}

test('a pasted list is exact in any language’s print, while pasted rows are not', () => {
  for (const list of ["['*.*', '']", "['*.* ']", '[*.*, ]'])
    assert.equal(ll.check('lines', PAIR, list).correct, false, list);
  for (const rows of ['*.* \n\n', '"*.*"', '[*.*]']) assert.equal(ll.check('lines', PAIR, rows).correct, true, rows);
});

test('what a solution prints does not count, and does not stand for what it returns', () => {
  assert.equal(ran('lines', PAIR, { returned: '["*.*"]', output: 'd = 1\n', readInput: false }).correct, true);
  assert.equal(ran('lines', PAIR, { output: '*.*\n' }).flaw.name, 'no-return');
  assert.equal(ran('lines', PAIR, { output: "['*.*']\n" }, 'streams').correct, true);
});

test('a program for BOJ must print rows, and so must a paste', () => {
  assert.equal(ran('squares', GRIDS, { output: '12 \r\n28\r\n\r\n' }).correct, true);
  for (const output of ['[12, 28]\n', '12,28', '"12"\n"28"']) {
    const [run, paste] = [ran('squares', GRIDS, { output }), pasted('squares', GRIDS, output)];
    assert.deepEqual([run.correct, paste.correct], [false, false]);
    assert.match(ll.check('squares', GRIDS, output).reason, /not accept a list/);
    for (const findings of [run, paste]) assert.match(words(findings), /^The judge would not accept a list/);
  }
  assert.deepEqual(ran('squares', GRIDS, { output: '[10, 20]' }).causes, ['upright-only']);
});

test('a program that never reads its input is told that, and no cause', () => {
  const output = asText(carpetRows(9));
  const findings = ran('carpet', '27', { output, readInput: false });
  assert.deepEqual([findings.flaw.name, findings.causes], ['input-unread', []]);
  assert.doesNotMatch(words(ran('carpet', '27', { output })), /logarithm/);
});

test('a right answer with other text around it is told just that', () => {
  for (const [lab, input, output, line, text] of [
    ['carpet', '3', 'N을 입력하세요: ***\n* *\n***\n', 1, 'N을 입력하세요:'],
    ['carpet', '3', '***\n* *\n***\ntime: 0.01, ok\n', 4, 'time: 0.01, ok'],
    ['squares', GRIDS, 'Case #1: 12\nCase #2: 28\n', 1, 'Case #1:'],
    ['squares', GRIDS, '12\nm=4, n=4\n28\n', 2, 'm=4, n=4'],
    ['lines', CORNER, "[(0, 0), (1, 0)]\n['*.', '**']\n", 1, '[(0, 0), (1, 0)]'],
  ]) {
    const findings = ran(lab, input, { output }, 'streams');
    assert.deepEqual([findings.correct, findings.surplus?.line, findings.surplus?.text.trim()], [false, line, text]);
    assert.match(words(findings), /^The answer is right, but the program prints other things too[^\n]*$/);
  }
});

test('a wrong answer that holds the right one is not taken for it', () => {
  for (const [lab, input, output] of [
    ['lines', CORNER, '..\n*.\n**'],
    ['lines', CORNER, 'box\n.*.\n.**'],
    ['carpet', '3', asText(carpetRows(9))],
    ['squares', GRIDS, '112\n-28'],
    ['squares', GRIDS, '0.12\n1e28'],
    ['squares', '1 1', '1 1\n0 0'],
    ['squares', '1 1', 'm=1 n=1\nanswer: 5'],
  ]) {
    assert.equal(pasted(lab, input, output).surplus, undefined, output);
  }
});

test('every model solution is known for code', () => {
  for (const lab of ['carpet', 'lines', 'squares']) {
    const folder = join(root, 'web/labs', lab, 'solutions');
    for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'))) {
      assert.equal(
        pasted('lines', PAIR, readFileSync(join(folder, file), 'utf8')).flaw?.name,
        'code',
        `${lab}/${file}`,
      );
    }
  }
});

test('a paste that is no output is named, is wrong, and has no cause', () => {
  for (const [text, name] of [
    ['print("*.*")', 'code'],
    [SUBMITTED, 'submission'],
    ['실행 시간이 10.0초를 초과하여 실행이 중단되었습니다.', 'time-out'],
    ['None\n', 'null'],
    [
      'Traceback (most recent call last):\n  File "a.py", line 1\n    print(1 / 0)\nZeroDivisionError: by zero',
      'error',
    ],
  ]) {
    const findings = pasted('lines', PAIR, text);
    assert.deepEqual([findings.flaw?.name, findings.correct, findings.causes], [name, false, []]);
    assert.equal(checker.wordFindings(findings, 'ko').length, 1);
    assert.equal(ll.check('lines', PAIR, text).correct, false);
  }
});

test('the command refuses code and a submission’s list, and says what to do', async () => {
  for (const [text, advice] of [
    ['def solution(line):\n    return []\n', /not its output\. Run it/],
    [SUBMITTED, /코드 실행/],
  ]) {
    const { status, stdout, stderr } = await cli(['check', 'lines', scratchFile('pair', PAIR), '-'], text);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    assert.match(stderr, advice);
  }
});

test('console text is read behind a comment’s marker, under the code too', () => {
  for (const marker of ['// ', '#', ' * ']) {
    const kept = (text) => `def solution(line):\n/*\n${text.replace(/^/gm, marker)}\n*/`;
    const [right, wrong] = [kept(consoleOf('테스트를 통과하였습니다.')), kept(returning('["**"]'))];
    assert.equal(ll.check('lines', right, right).correct, true, marker);
    assert.equal(ll.check('lines', PAIR, wrong).difference.actual, '**', marker);
  }
});

test('an output past the limit is refused, and a vast list under it is still judged', async () => {
  assert.throws(() => ll.check('lines', PAIR, '*,'.repeat(25 << 20)), { code: 'result-too-long', message: /48 MiB/ });
  assert.equal(ll.check('lines', PAIR, '*,'.repeat(3 << 20)).correct, false);
  const { status, stderr } = await cli(['check', 'lines', scratchFile('pair', PAIR), '/dev/zero']);
  assert.equal(status, 2);
  assert.match(stderr, /limit of 48 MiB/);
});

test('a million digits printed in the console do not hold up its reading', () => {
  const text = `${consoleOf('테스트를 통과하였습니다.')}출력 〉\t${'7'.repeat(1e6)}`;
  assert.equal(ll.check('lines', PAIR, text).correct, true);
});

test('the console of another input is wrong and is told so, but the same input may be written in any way', async () => {
  const passed = consoleOf('테스트를 통과하였습니다.');
  const { correct, reason } = ll.check('lines', CORNER, passed);
  assert.equal(correct, false);
  assert.match(reason, /from another input/);
  const other = await cli(['check', 'lines', scratchFile('corner', CORNER), '-'], passed);
  assert.deepEqual([other.status, other.stdout.trim()], [1, reason]);
  for (const input of [PAIR, '', 'x = 0\nx - 2 = 0\ny = 0'])
    assert.equal(ll.check('lines', input, passed).correct, true, input);
});

test('an output that is judged where it lies gets the findings that its text does', () => {
  const pieces = [...'*.[]",\'\n\r\\ (', '*.*', '"*.*"', "'*.*'", '"* *"', '"***"', '""', '"12"', ', ', '\r\n', 'null'];
  let seed = 5;
  const pick = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const texts = ['', '["*.*"]', ' [ "12",\r\n"28" ]\n', "['***', '* *', '***']", '*,'.repeat(2_100_000)];
  while (texts.length < 1500) {
    const inside = Array.from({ length: 1 + pick(4) }, () => pieces[pick(pieces.length)]).join('');
    texts.push(pick(2) ? `[${inside}]` : inside);
  }
  for (const [lab, input] of Object.entries({ lines: PAIR, squares: GRIDS, carpet: '3' })) {
    withSession(lab, input, (session) => {
      for (const text of texts) {
        const { engine } = session;
        const held = engine.borrow(text.length, (pointer) => {
          engine.bytes(pointer, text.length).set(Buffer.from(text));
          return checker.judgePaste(session, { pointer, length: text.length });
        });
        assert.deepEqual(held, checker.judgePaste(session, text), JSON.stringify(text.slice(0, 99)));
      }
    });
  }
});

test('code is told from the console in its comments, from a fence around it, and from other languages', async () => {
  const { isCode, unfenced, foreignLanguage } = await importModules('judge/check/paste', 'judge/search/other-language');
  const console = '테스트 1\n입력값 〉 [[1,0,0],[0,1,0]]\n기댓값 〉 ["*"]\n실행 결과 〉 IndexError: list index';
  const python = 'def solution(line):\n    return []\n';
  assert.ok(isCode(`${python}"""\n${console}\n"""`) && isCode(python + console.replace(/^/gm, '# ')));
  assert.ok(!isCode(console.replace(/^/gm, '// ')) && !isCode(`${console}\n    for a in line:`));

  assert.deepEqual(unfenced(`Here:\n\`\`\`py\n${python}\`\`\`\nGood luck.`), { source: python, language: 'python' });
  assert.equal(unfenced(`${python}"""\n\`\`\`\n***\n\`\`\`\n"""`), undefined);

  for (const [name, source] of [
    ['Kotlin', 'import java.io.*\nfun main() = with(System.`in`.bufferedReader()) {}'],
    ['Swift', 'let n = Int(readLine()!)!\nprint(n)'],
    ['C#', 'public class Solution {\n  public string[] solution(int[,] line) { return null; }\n}'],
    [undefined, 'class Main { void f() throws Exception { while (br.readLine()!=null) {} } }'],
    [undefined, `/*\nfun main() {}\n*/\n${python}`],
  ])
    assert.equal(foreignLanguage(source), name, source);
});
