// Small C, C++ and Java programs, with what a 64-bit Linux judge makes of each run. The command line and the page
// are held to the same cases. Compiling is slow, so one program shows many things, each on an input of its own.
import assert from 'node:assert/strict';

const ROWS = '[[50000,2,3],[50000,5,-6]]';

const WIDE = `// 한글 주석: long은 64비트
#include <iostream>
#include <vector>
#include <algorithm>
#define number long
using namespace std;
int map[3][3], y1;
namespace mine {
struct Solution {
  vector<string> solution(const vector<vector<long>> &line) {
    long long room[1500000];
    for (long long &cell : room) cell = line[0][1];
    number product = line[0][0] * line[1][0];
    unsigned long int shifted = 1UL << 40;
    std::size_t wrapped = line.size() - 3;
    long below = -1 * line.size();
    int count = line.size();
    int zeros[count] = {0};
    map[1][1] = y1 + zeros[1];
    char text[99];
    snprintf(text, sizeof text, "%ld %lu %zu %d%%ld", product, shifted, wrapped, 7);
    cout << "debug" << endl;
    try {
      return {text, to_string(labs(-product) + stol("5000000000")), to_string(below), to_string(min(wrapped, line.size())),
              to_string(__gcd(product, 3000000000L)), to_string(sizeof(long) + room[line[0][0]] + map[1][1])};
    } catch (...) {
      return {};
    }
  }
};
}
int main() { return 1; }
`;

const CPP_FAULTS = `#include <bits/stdc++.h>
using namespace std;
int down(int n) { return n == 0 ? 0 : down(n - 2) % 7 + down(n - 1); }
int main() {
  int mode;
  cin >> mode;
  vector<int> v(3);
  string text = "ab";
  map<long, int> far;
  far[LONG_MAX] = text[text.size()];
  long big = 5000000000L + mode;
  if (mode == 1) cout << (mode + 49999) * 50000;
  if (mode == 2) cout << (int)(big / 2) + 1;
  if (mode == 3) v.push_back(big);
  if (mode == 4) cout << v[mode - 1] * 0;
  if (mode == 5) cout << v.at(mode);
  if (mode == 6) cout << down(mode / 2);
  if (mode == 7) cout << vector<char>(big * 1000000 / 2500000, 'x').back();
  if (mode == 8) v[(big - 5000000007L) << 32] = 1;
  cout << v.back();
}
`;

const C_FAULTS = String.raw`#include <stdio.h>
#include <stdlib.h>
char board[4][5], roomy[6561][6561];
char **solution(int **line, size_t rows, size_t columns) {
  volatile int mode = line[0][0];
  char **answer = calloc(2, sizeof(char *));
  answer[0] = malloc(8);
  sprintf(answer[0], "%d\"%zu", line[1][2], rows * columns);
  if (mode == 1) printf("%d", 7 / (mode - 1) + line[0][1] / (mode - 1));
  if (mode == 2) answer[1][mode] = '*';
  if (mode == 3) board[1][mode + 2] = '*';
  if (mode == 4) answer[0][mode * 2] = '*';
  while (mode == 5) line[0][1]++;
  if (mode == 6) for (int i = 0; i < 500000; i++) puts("a leftover print");
  if (mode == 7) exit(3);
  if (mode == 8) /* 한글 */ line[0][1] = line[0][0] * 1000000000L + 1;
  return answer;
}
int main(void) { return solution(0, 0, 0) != 0; }
`;

const JAVA_SOLUTION = `package 연습.week3;
import java.util.*;
import java.time.Clock;
public class 별만들기 {
  static int calls;
  class Solution {
    int down(int n) { return down(n + 1) + 1; }
    List<String> solution(int[][] line) {
      System.out.println("디버그");
      int mode = line[0][0];
      final byte constant = 1 + 2;
      long big = 5000000000L + mode, total = 0;
      if (mode == 1) total += (mode + 49999) * 50000;
      if (mode == 2) total = (int) big;
      if (mode == 3) total = line[mode][0];
      if (mode == 4) total = 1 / (mode - 4);
      if (mode == 5) total = down(0);
      while (mode == 6) total++;
      if (mode == 7) total = new long[1 << 30].length;
      return Arrays.asList("별" + ++calls, 'a' + "" + total + constant);
    }
  }
  public static void main(String[] args) { throw new Error(); }
}
`;

const JAVA_STREAMS = `import java.io.*;
class Star {
  public static void main(String[] args) throws Exception {
    System.setIn(new FileInputStream(System.getProperty("ONLINE_JUDGE") == null ? "input.txt" : "/dev/stdin"));
    int mode = new java.util.Scanner(System.in).nextInt();
    if (mode == 1) new Thread(null, () -> { for (int i = 0; i < 3; i++) System.out.print(i); }, "", 1 << 20).start();
    if (mode == 2) try (Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out))) { out.write("raw"); }
    if (mode == 3) { System.out.print("bye"); System.exit(0); }
    while (mode == 4) System.out.print("*".repeat(9999));
    if (mode == 5) System.setIn(new FileInputStream("input"));
  }
}
`;

const mode = (number) => `[[${number},1,1],[0,1,-9]]`;
const broken = (language, source, line, says) => ({ language, source, calling: 'streams', refused: [line, says] });

/** A run's `at` is the first place that watching it must give: a line, and some of its words. */
export const CASES = {
  'C++ has the judge’s 64 bits, headers and stack': {
    language: 'cpp',
    calling: 'solution',
    source: WIDE,
    runs: [
      {
        input: ROWS,
        returned: ['2500000000 1099511627776 18446744073709551615 7%ld', '7500000000', '-2', '2', '500000000', '10'],
      },
    ],
  },
  'C++ faults are found at their lines': {
    language: 'cpp',
    calling: 'streams',
    source: CPP_FAULTS,
    runs: [
      { input: '0', output: '0', at: null },
      { input: '1', output: '-17949672960', at: [12, '50000 × 50000 does not fit an int'] },
      { input: '2', at: [13, '2500000001 does not fit an int'] },
      { input: '3', at: [14, '5000000003 does not fit an int'] },
      { input: '4', at: [15, 'index 3 is out of range for a length of 3'] },
      { input: '5', ending: 'crash', at: [16, 'out of range'] },
      { input: '6', ending: 'crash', at: [3, 'recursion'] },
      { input: '7', ending: 'out-of-memory', at: [18, 'memory'] },
      { input: '8', ending: 'crash', at: [19, 'index 4294967296 is out'] },
    ],
  },
  'C faults are found at their lines': {
    language: 'c',
    calling: 'solution',
    source: C_FAULTS,
    runs: [
      { input: mode(0), returned: ['-9"6'], at: null },
      { input: mode(1), ending: 'crash', at: [9, 'divides by zero'] },
      { input: mode(2), ending: 'crash', at: [10, 'index 2'] },
      { input: mode(3), at: [11, 'index 5 is out of range for a length of 5'] },
      { input: mode(4), at: [12, 'index 8 is out of range for a length of 8'] },
      { input: mode(5), seconds: 1.5, ending: 'time-out', at: [13, 'spending its time'] },
      { input: mode(6), returned: ['-9"6'] },
      { input: mode(7), ending: 'crash' },
      { input: mode(8), at: [16, '8000000001 does not fit an int'] },
    ],
  },
  'a C solution that returns a local array': {
    language: 'c',
    calling: 'solution',
    source:
      'char **solution(int **line, int rows, int columns) {\n  char *stars[2] = {"*", "."};\n  return (char **)stars;\n}\n',
    runs: [{ input: ROWS, ending: null, at: [3, 'stars, a local array'] }],
  },
  'an unknown name in C': broken('c', 'int main() {\r\n  long n;\r\n  return m;\r\n}\r\n', 3, 'name m is not known'),
  'a missing semicolon in C': broken('c', 'int main() {\n  int n = 1 // 하나\n\n  return n;\n}\n', 2, 'semicolon'),
  'an open brace is the program’s fault, not its caller’s': {
    ...broken('c', 'char **solution(int **line, int rows, int columns) {\n  return 0;\n', 2, 'brace'),
    calling: 'solution',
  },
  'C with no solution gets no verdict': {
    language: 'c',
    calling: 'solution',
    source: 'int main() { return 0; }',
    noVerdict: 'no function named solution',
  },
  'Java is called as it is kept, afresh each time, and its faults are found': {
    language: 'java',
    calling: 'solution',
    source: JAVA_SOLUTION,
    runs: [
      { input: mode(0), returned: ['별1', 'a03'], output: '디버그\n', at: null },
      { input: mode(1), returned: ['별1', 'a-17949672963'], at: [13, '50000 × 50000 does not fit an int'] },
      { input: mode(2), at: [14, '5000000002 does not fit an int'] },
      { input: mode(3), ending: 'crash', at: [15, 'index 3 is out of range for a length of 2'] },
      { input: mode(4), ending: 'crash', at: [16, 'divides by zero'] },
      { input: mode(5), ending: 'crash', at: [7, 'recursion'] },
      { input: mode(6), seconds: 2, ending: 'time-out', at: [18, 'spending its time'] },
      { input: mode(7), ending: 'out-of-memory', at: [19, 'memory'] },
    ],
  },
  'Java’s streams, threads and exit are a process’s': {
    language: 'java',
    calling: 'streams',
    source: JAVA_STREAMS,
    runs: [
      { input: '2', output: 'raw' },
      { input: '3', output: 'bye' },
      { input: '1', output: '012' },
      { input: '5', ending: 'crash', at: [10, 'a file that the judge does not have'] },
      { input: '4', ending: 'endless-output' },
    ],
  },
  'an unused Java import that does not resolve': broken(
    'java',
    '\nimport mine.Pair;\nclass Main {}',
    2,
    'this import fails',
  ),
  'a missing semicolon in Java': broken('java', 'class Main {\n  int n = 1\n}\n', 2, 'semicolon'),
};

/** It refers to nothing outside itself, so that a page can run it. */
export async function attempt({ language, source, calling, runs = [] }, prepare = globalThis.runners.prepare) {
  const { signal } = new AbortController();
  let runner;
  try {
    runner = await prepare({ language, source, calling }, signal);
    const results = [];
    for (const { input, seconds = 60, memoryBytes = 2 ** 29, at } of runs) {
      const [call, limits] = [
        { input, rows: 2 },
        { seconds, bytes: 2 ** 22, memoryBytes },
      ];
      const run = await runner.run(call, limits, signal);
      const places = at === undefined ? [] : await runner.watch(call, run, limits, signal);
      results.push({ ...run, output: run.output.slice(0, 99), places });
    }
    return { results };
  } catch ({ message, places, code }) {
    return { message, places, code };
  } finally {
    await runner?.close();
  }
}

function assertPlace(place, [line, words], about) {
  assert.equal(place?.line, line, about);
  assert.ok(place.what.en.includes(words), about);
  assert.match(place.what.ko, /[가-힣]/);
}

export function assertOutcome({ runs, refused, noVerdict }, { results, message, places, code }) {
  if (refused) return assertPlace(places?.[0], refused, message);
  if (noVerdict) return assert.ok(code === 'unsupported' && message.includes(noVerdict), message);
  assert.ok(results, message);
  for (const [index, { input, ending = 'finished', output, returned, at }] of runs.entries()) {
    const result = results[index];
    const about = `${input}: ${JSON.stringify(result)}`;
    // Undefined behaviour may end either way.
    if (ending) assert.equal(result.ending, ending, about);
    if (output !== undefined) assert.equal(result.output, output, about);
    if (returned) assert.deepEqual(JSON.parse(result.returned), returned, about);
    if (at) assertPlace(result.places[0], at, about);
    else assert.deepEqual(result.places, [], about);
  }
}
