// The round trip: a Java program goes out with the test inputs added, runs on a real JVM, and its console is judged.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { root } from '../../support/cli.mjs';
import { consoleOf, reportFor, tripFor, trips } from '../support/trips.mjs';

function model(lab) {
  const file = lab === 'lines' ? 'Solution.java' : 'Main.java';
  return trips.readListing(readFileSync(join(root, 'web/labs', lab, 'solutions', file), 'utf8')).code;
}

async function runElsewhere(lab, source, ...how) {
  const trip = await tripFor(lab, source);
  const text = await consoleOf(trip, ...how);
  return { trip, text, report: await reportFor(trip, text) };
}

const CARPET_9 = ['*********', '* ** ** *', '*********', '***   ***', '* *   * *'];

describe('a right program is accepted, from a small program and a small console', () => {
  for (const lab of ['squares', 'lines']) {
    test(lab, async () => {
      const { trip, text, report } = await runElsewhere(lab, model(lab));
      assert.deepEqual([report.verdict, report.complete, report.tried], ['accepted', true, trip.cases.length]);
      assert.ok(trip.cases.some(({ input }) => input.length > 10_000));
      assert.ok(trip.text.length < 30_000 && text.length < 2000, `${trip.text.length} and ${text.length}`);
    });
  }
});

test('Java, called by a judge’s own class: statics start afresh, and a crash has its line', async () => {
  const source = model('lines')
    .replace(/class Solution \{/, '$& static int calls;')
    .replace(/solution\(int\[\]\[\] (\w+)\) \{/, '$& int share = 1 / (1 - calls++) / ($1.length - 4);\n');
  const line = source.split('\n').findIndex((row) => row.includes('int share')) + 1;
  const caller = `class Judge { public static void main(String[] a) {
    System.out.println("returned " + new Solution().solution(new int[][] {{1, -1, 0}, {2, -1, 0}})[0]); } }`;
  const { text, report } = await runElsewhere('lines', source, 'javac *.java && java Judge', {
    'Judge.java': caller,
  });
  assert.deepEqual([report.verdict, report.reach], ['runtime-error', 'ordinary']);
  assert.equal(JSON.parse(report.input).length, 4);
  assert.deepEqual(report.places, [{ line, what: 'This divides by zero.' }]);
  assert.match(text, /returned \*/);
});

test('a wrong output comes back whole, whatever the program’s package and classes are called', async () => {
  // It leaves out the larger blanks, and prints a character that no console need carry.
  const source = `package boj.stars;\npublic class Stars { static int r, n = new java.util.Scanner(System.in).nextInt();
    public static void main(String[] a) {
      for (; r < n; r++) System.out.println(String.join("", java.util.Collections.nCopies(n / 3, r % 3 == 1 ? "* *" : "***")));
      if (n > 3) System.out.write(new byte[] {-21, -77, -124, 92, 10}, 0, 5); System.exit(0); } }
    class Entry {} class List {} class Number {} class Math {} class Trip {}`;
  const { report } = await runElsewhere('carpet', source);
  assert.deepEqual([report.verdict, report.input, report.passes], ['wrong-answer', '9\n', '3\n']);
  assert.equal(report.actual, `${`${CARPET_9.slice(0, 3).join('\n')}\n`.repeat(3)}별\\`);
});

test('an input file crashes at its line although the learner has it, and an import from outside Java’s library does not compile', async () => {
  const source = `import java.io.*;\nclass Main { public static void main(String[] a) throws Exception {
    if (System.getProperty("ONLINE_JUDGE") != null) System.setIn(new FileInputStream(new File("/dev/stdin")));
    String name = "input.txt"; new FileReader(name); } }`;
  const { report } = await runElsewhere('carpet', source, undefined, { 'input.txt': '3' });
  assert.deepEqual([report.verdict, report.places[0].line], ['runtime-error', 4]);
  assert.match(report.places[0].what, /a file that the judge does not have/);
  await assert.rejects(
    tripFor('carpet', `\nimport mine.Pair;${source}`),
    ({ places: [{ line, what }] }) => line === 2 && /this import fails/.test(what.en),
  );
});

test('a wrong output that is too long to print is still a verdict, with no cause made up', async () => {
  const source = model('carpet').replace(/int n = (.*);/, 'int n = Math.min($1, 243);');
  const { text, report } = await runElsewhere('carpet', source);
  assert.deepEqual([report.verdict, report.input, report.actual, report.causes], ['wrong-answer', '729\n', '', []]);
  assert.ok(text.length < 1000);
});

test('a hang is a time-out at its line, and no verdict if the console ends first', async () => {
  const source =
    'class Solution { String[] solution(int[][] line) {\n  while (line.length > 0) line[0][0]++;\n  return null; } }';
  const trip = await tripFor('lines', source);
  // Limits of 1 s keep the test quick. The JVM must end although the solution never does.
  const text = await consoleOf({ ...trip, text: trip.text.replace('true, 3, 10,', 'true, 1, 1,') });
  const report = await reportFor(trip, text);
  assert.deepEqual([report.verdict, report.places[0].line], ['time-limit', 2]);
  await assert.rejects(reportFor(trip, text.slice(0, text.lastIndexOf('@'))), /still running .* at line 2/);
});

describe('memory is held to the judge’s limit, whatever heap the JVM has', () => {
  const holding = (megabytes) =>
    model('carpet')
      .replace(/int n = /, `held = new byte[${megabytes}][1 << 20]; $&`)
      .replace(/class Main \{/, '$& static Object held;');
  const withHeap = (heap) => `javac -J-XX:TieredStopAtLevel=1 "$0" && java -Xmx${heap} "$1"`;

  test('a larger heap forgives nothing', async () => {
    const { report } = await runElsewhere('carpet', holding(540), withHeap('2g'));
    assert.deepEqual([report.verdict, report.tried], ['memory-limit', 1]);
  });

  test('a smaller heap that fills gives no verdict', () =>
    assert.rejects(runElsewhere('carpet', holding(100), withHeap('64m')), /only 6\d MB/));
});

test('a print costs at least the 1.5 µs that it does on a judge', async () => {
  const source = `class Main { public static void main(String[] a) {
    if (new java.util.Scanner(System.in).nextInt() == 27) for (int i = 0; i < 200000; i++) System.out.print(" "); } }`;
  const { text } = await runElsewhere('carpet', source);
  assert.ok(Number(/@0:w:(\d+)/.exec(text)[1]) >= 299, text);
});

test('the carpet is stopped at twice the 3 s that BOJ gives Java', async () => {
  const trip = await tripFor('carpet', 'class Main { public static void main(String[] a) { for (;;); } }');
  assert.ok(trip.text.includes('false, 3, 6,'));
});

describe('a console', async () => {
  const source = model('carpet');
  const { trip, text } = await runElsewhere('carpet', source);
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
    await assert.rejects(reportFor(await tripFor('carpet', `${source}// later`), text), /other code/);
    await assert.rejects(reportFor(await tripFor('squares', source), text), /another problem/);
    await assert.rejects(reportFor(trip, trip.text), /the program itself/);
    await assert.rejects(reportFor(trip, 'Main.java:3: error: expected ;'), /no results/);
    await assert.rejects(tripFor('carpet', trip.text), /already has the test inputs/);
  });
});
