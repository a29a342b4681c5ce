// The round trip: a program goes out with the battery added, runs on a real compiler, and its console is judged.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { root } from '../support/cli.mjs';
import { consoleOf, reportFor, tripFor, trips } from './support/trips.mjs';

const FILES = { python: 'solution.py', javascript: 'solution.js', c: 'solution.c', cpp: 'solution.cpp' };

function model(lab, language) {
  const file = FILES[language] ?? (lab === 'lines' ? 'Solution.java' : 'Main.java');
  return trips.readListing(readFileSync(join(root, 'web/labs', lab, 'solutions', file), 'utf8')).code;
}

async function travel(lab, language, source, ...how) {
  const trip = await tripFor(lab, language, source);
  const text = await consoleOf(trip, ...how);
  return { trip, text, report: await reportFor(trip, text) };
}

const CARPET_9 = ['*********', '* ** ** *', '*********', '***   ***', '* *   * *'];

describe('a right program is accepted, from a small program and a small console', () => {
  const right = [
    ['squares', 'java'],
    ['squares', 'python'],
    ['squares', 'cpp'],
    ['lines', 'c'],
    ['lines', 'javascript'],
  ];
  for (const [lab, language] of right) {
    test(`${lab} in ${language}`, async () => {
      const { trip, text, report } = await travel(lab, language, model(lab, language));
      assert.deepEqual([report.verdict, report.complete, report.tried], ['accepted', true, trip.cases.length]);
      assert.ok(trip.cases.some(({ input }) => input.length > 10_000));
      assert.ok(trip.text.length < 30_000 && text.length < 2000, `${trip.text.length} and ${text.length}`);
    });
  }
});

test('Java, called by a judge’s own class: statics start afresh, and a crash has its line', async () => {
  const source = model('lines', 'java')
    .replace(/class Solution \{/, '$& static int calls;')
    .replace(/solution\(int\[\]\[\] (\w+)\) \{/, '$& int share = 1 / (1 - calls++) / ($1.length - 4);\n');
  const line = source.split('\n').findIndex((row) => row.includes('int share')) + 1;
  const caller = `class Judge { public static void main(String[] a) {
    System.out.println("returned " + new Solution().solution(new int[][] {{1, -1, 0}, {2, -1, 0}})[0]); } }`;
  const { text, report } = await travel('lines', 'java', source, 'javac *.java && java Judge', {
    'Judge.java': caller,
  });
  assert.deepEqual([report.verdict, report.reach], ['runtime-error', 'ordinary']);
  assert.equal(JSON.parse(report.input).length, 4);
  assert.deepEqual(report.places, [{ line, what: 'This divides by zero.' }]);
  assert.match(text, /returned \*/);
});

describe('a wrong output comes back whole', () => {
  // Each leaves out the larger blanks, and prints a character that no console need carry.
  const programs = {
    python: `import sys\nsys.stdin = open('input.txt')\nn = int(input())\nfor r in range(n):
    print(''.join(' ' if r % 3 == c % 3 == 1 else '*' for c in range(n)))\nif n > 3: print('''별\\\\''')\nexit()`,
    javascript: `const n = +require('fs').readFileSync('input.txt');
      for (let r = 0; r < n; r++) console.log((r % 3 === 1 ? '* *' : '***').repeat(n / 3));
      if (n > 3) console.log(\`\${'별'}\\\\\`);\nprocess.exit();`,
    c: `#include <stdio.h>\n#define index r\nint r, n;\nvoid main() { freopen("input.txt", "r", stdin); scanf("%d", &n);
      for (; r < n; r++, puts("")) for (int c = 0; c < n; c += 3) printf(r % 3 == 1 ? "* *" : "***");
      if (n > 3) puts("별\\\\"); return 0; }`,
    java: `package boj.stars;\npublic class Stars { static int r, n = new java.util.Scanner(System.in).nextInt();
      public static void main(String[] a) { for (; r < n; r++) System.out.println((r % 3 == 1 ? "* *" : "***").repeat(n / 3));
      if (n > 3) System.out.write(new byte[] {-21, -77, -124, 92, 10}, 0, 5); System.exit(0); } }`,
  };
  for (const [language, source] of Object.entries(programs)) {
    test(language, async () => {
      const { report } = await travel('carpet', language, source);
      assert.deepEqual([report.verdict, report.input, report.passes], ['wrong-answer', '9\n', '3\n']);
      assert.equal(report.actual, `${`${CARPET_9.slice(0, 3).join('\n')}\n`.repeat(3)}별\\`);
    });
  }
});

test('a wrong output that is too long to print is still a verdict, with no cause made up', async () => {
  const source = `${model('carpet', 'python')}\n`.replace(/int\(input\(\)\)/, '(lambda n: min(n, 243))($&)');
  const { text, report } = await travel('carpet', 'python', source);
  assert.deepEqual([report.verdict, report.input, report.actual, report.causes], ['wrong-answer', '729\n', '', []]);
  assert.ok(text.length < 1000);
});

test('crashes name the learner’s own line, and test calls do not count', async () => {
  const python = 'def solution(line):\n    return [line[9]]\nprint(solution([]))\n';
  assert.deepEqual(
    (await travel('lines', 'python', python)).report.places.map(({ line }) => line),
    [2],
  );
  const script = 'console.log(solution());\r\nfunction solution(line) {\r\n  return line[9][0];\r\n}';
  assert.deepEqual(
    (await travel('lines', 'javascript', script)).report.places.map(({ line }) => line),
    [3],
  );
  const { report } = await travel('lines', 'python', 'def solution(line):\nreturn 1');
  assert.deepEqual([report.verdict, report.places[0].line], ['compile-error', 2]);
  assert.equal((await tripFor('lines', 'javascript', 'function solution( {')).verdict, 'compile-error');
});

test('a hang is a time-out at its line, and only a guess if the console ends first', async () => {
  const trip = await tripFor('carpet', 'python', 'n = int(input())\nwhile n: pass\n');
  const hasty = trip.text.replace('seconds > 10', 'seconds > 0.4').replace('seconds > 3', 'seconds > 0.1');
  const text = await consoleOf({ ...trip, text: hasty });
  const report = await reportFor(trip, text);
  assert.deepEqual([report.verdict, report.places[0].line], ['time-limit', 2]);
  await assert.rejects(reportFor(trip, text.slice(0, text.lastIndexOf('@'))), /still running .* at line 2/);
});

describe('a console', async () => {
  const source = model('carpet', 'c');
  const { trip, text } = await travel('carpet', 'c', source);
  const records = text.trim().split(' ');

  test('may be wrapped, repeated and mixed with other text', async () => {
    const wrapped = text.replace(/.{17}/g, '$&\r\n\u00a0');
    const pasted = `테스트 1\n출력 〉\t${wrapped}\nme@host:~$ @1:w:0:*:1; ${text.slice(0, 70)}`;
    assert.ok(trips.isTripConsole(pasted) && !trips.isTripConsole(trip.text) && !trips.isTripConsole(source));
    assert.equal((await reportFor(trip, pasted)).verdict, 'accepted');
  });

  test('that is cut short anywhere gives no verdict', async () => {
    for (let end = 0; end < text.trimEnd().length; end++) await assert.rejects(reportFor(trip, text.slice(0, end)));
    await assert.rejects(reportFor(trip, records.slice(0, 4).join(' ')), /right on the first 3 of 7 inputs/);
    await assert.rejects(reportFor(trip, records.slice(3).join(' ')), /start of the console is missing/);
  });

  test('that does not fit is told why', async () => {
    await assert.rejects(reportFor(trip, text.replace('@2:o', '@2:w')), /missing or altered/);
    await assert.rejects(reportFor(await tripFor('carpet', 'c', `${source}// later`), text), /other code/);
    await assert.rejects(reportFor(await tripFor('squares', 'c', source), text), /another problem/);
    await assert.rejects(reportFor(trip, trip.text), /the program itself/);
    await assert.rejects(reportFor(trip, 'main.c:3: error: expected ;'), /no results/);
    await assert.rejects(tripFor('carpet', 'c', trip.text), /already has the test inputs/);
  });
});
