// A minimum or maximum that starts too near or never moves is found by its values, in each language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importModules } from '../../support/modules.mjs';

const MODULES = ['search/bounds', 'search/grader', 'search/tester', 'run/bounds', 'run/process/index'];
const judge = await importModules('core/binary', ...MODULES.map((name) => `judge/${name}`));
const tester = new judge.Tester(await judge.startEngine(), 'lines', 1);
const { signal } = new AbortController();

// The one star of each is at (2, 3), (-2, -3) and (0, -1002).
const [POSITIVE, NEGATIVE, FAR] = ['[[1,0,-2],[0,1,-3]]', '[[1,0,2],[0,1,3]]', '[[1,0,0],[0,1,1002]]'];

// The names p, q, r and s say nothing of which bound each is.
const PYTHON = `def solution(line):
    stars = []
    p, r = 10 ** 11, 10 ** 11
    q = s = -10 ** 11
    for a, b, e in line:
        for c, d, f in line:
            k, u, v = a * d - b * c, b * f - e * d, e * c - a * f
            if k > 0 and u % k == 0 and v % k == 0:
                x, y = u // k, v // k
                stars.append((x, y))
                if x < p:
                    p = x
                if x > q:
                    q = x
                r, s = min(r, y), max(s, y)
    return [''.join('.*'[(x, y) in stars] for x in range(p, q + 1)) for y in range(s, r - 1, -1)]`;

const JAVASCRIPT = `function solution(line) {
  const stars = [];
  const box = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [a, b, e] of line)
    for (const [c, d, f] of line) {
      const [x, y] = [b * f - e * d, e * c - a * f].map((top) => top / (a * d - b * c));
      if (!Number.isInteger(x) || !Number.isInteger(y)) continue;
      stars.push([x, y]);
      box[0] = Math.min(box[0], x);
      box[1] = Math.max(box[1], x);
      box[2] = y < box[2] ? y : box[2];
      box[3] = box[3] > y ? box[3] : y;
    }
  const rows = Array.from({ length: box[3] - box[2] + 1 }, () => Array(box[1] - box[0] + 1).fill('.'));
  for (const [x, y] of stars) rows[box[3] - y][x - box[0]] = '*';
  return rows.map((row) => row.join(''));
}`;

const C = `#include <stdlib.h>
#include <string.h>
long p = 1000, q = -1000;
long r = 1000, s = -1000;
long xs[99], ys[99], n;
char **solution(int **line, size_t rows, size_t columns) {
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < i; j++) {
      int *g = line[i], *h = line[j];
      long k = g[0] * h[1] - g[1] * h[0], u = g[1] * h[2] - g[2] * h[1], v = g[2] * h[0] - g[0] * h[2];
      if (!k || u % k || v % k) continue;
      long x = xs[n] = u / k, y = ys[n++] = v / k;
      p = x < p ? x : p, q = x > q ? x : q;
      r = y < r ? y : r, s = y > s ? y : s;
    }
  char **out = (char **)calloc(s - r + 2, sizeof *out);
  for (int i = 0; i <= s - r; i++) out[i] = (char *)memset(calloc(q - p + 2, 1), '.', q - p + 1);
  while (n--) out[s - ys[n]][xs[n] - p] = '*';
  return out;
}`;

const JAVA = `import java.util.*;
class Solution {
  long p = Long.MAX_VALUE, r = Long.MAX_VALUE;
  long q = Long.MIN_VALUE, s = Long.MIN_VALUE;
  public String[] solution(int[][] line) {
    Set<List<Long>> stars = new HashSet<>();
    for (int[] g : line)
      for (int[] h : line) {
        long k = g[0] * h[1] - g[1] * h[0], u = g[1] * h[2] - g[2] * h[1], v = g[2] * h[0] - g[0] * h[2];
        if (k <= 0 || u % k != 0 || v % k != 0) continue;
        stars.add(List.of(u / k, v / k));
        this.p = Math.min(this.p, u / k);
        q = Math.max(q, u / k);
        r = Math.min(r, v / k);
        s = Math.max(s, v / k);
      }
    char[][] rows = new char[(int) (s - r + 1)][(int) (q - p + 1)];
    for (char[] row : rows) Arrays.fill(row, '.');
    for (List<Long> star : stars) rows[(int) (s - star.get(1))][(int) (star.get(0) - p)] = '*';
    return Arrays.stream(rows).map(String::new).toArray(String[]::new);
  }
}`;

/** `alter` may replace the runner. */
async function boundIn(language, source, input, alter = (runner) => runner) {
  const program = { language, source, calling: 'solution' };
  const runner = await judge.prepareProcess(program, signal);
  try {
    const grader = new judge.Grader(tester, alter(runner), 'solution', judge.JUDGE_CAPS, signal);
    const failed = await grader.try(tester.read(input));
    assert.ok(failed.failure);
    const place = await judge.faultyBound(grader, program, failed);
    return place && `${place.line}: ${place.what.en}`;
  } finally {
    await runner.close();
  }
}

for (const [slip, language, source, input, expected] of [
  [
    'starts at 0',
    'python',
    PYTHON.replace('-10 ** 11', '0'),
    NEGATIVE,
    /^4: q starts at 0 .* largest x .* −2\. .* for s\.$/,
  ],
  ['follows an elif', 'python', PYTHON.replace('if x > q', 'elif x > q'), POSITIVE, /^13: q never gets the largest x/],
  [
    'starts at Number.MIN_VALUE',
    'javascript',
    JAVASCRIPT.replaceAll('-Infinity', 'Number.MIN_VALUE'),
    NEGATIVE,
    /^3: box\[1\] starts at the smallest positive/,
  ],
  [
    'compares the wrong way',
    'javascript',
    JAVASCRIPT.replace('y < box', 'y > box'),
    POSITIVE,
    /^11: box\[2\] never changes.* Keep the smaller/,
  ],
  ['starts at 1000', 'c', C, FAR, /^4: s starts at −1,000 .* largest y .* −1,002\. .* for p, q, r\.$/],
  [
    'starts at the wrong end',
    'cpp',
    C.replace('s = -1000', 's = 1000'),
    POSITIVE,
    /^4: s never changes: line 14 keeps the larger/,
  ],
  ['takes the maximum for the minimum', 'java', JAVA.replace('min(this', 'max(this'), POSITIVE, /^12: p never changes/],
])
  test(`${language}: a bound that ${slip} has its line`, async () =>
    assert.match(await boundIn(language, source, input), expected));

test('bounds that stay at their start because no star is found are not blamed', async () => {
  assert.equal(await boundIn('python', PYTHON.replace('k > 0', 'k > 1'), POSITIVE), undefined);
});

test('a recorded run whose result is not the plain run’s is not trusted', async () => {
  const unfaithful = (runner) => ({
    ...runner,
    async trace(...asked) {
      const trace = await runner.trace(...asked);
      return { ...trace, run: { ...trace.run, returned: '[]' } };
    },
  });
  assert.equal(await boundIn('python', PYTHON.replace('-10 ** 11', '0'), NEGATIVE, unfaithful), undefined);
});

test('each way of updating a bound is read for the value that it keeps', () => {
  const keeps = (update) => judge.candidatesIn(`v = 0;\n${update}`).map((one) => `${one.keeps} ${one.updateLine}`);
  for (const update of [
    'v = std::min<ll>(f(x, y), v);',
    'if (v >= x) v = x;',
    'v = v < x ? v : x;',
    'v = x if x < v else v',
    'if (x < v)\n{\nv = x;',
  ])
    assert.deepEqual(keeps(update), ['smaller 2'], update);
  for (const update of ['v = MAX(v, x);', 'if (p->x > v) v = p->x;', 'v = x < v ? v : x;', 'if v < x:\n  v = x'])
    assert.deepEqual(keeps(update), ['larger 2'], update);
  for (const other of ['for (v = 0; v < n; v++)', 'v = v + 1;', '// v = min(v, x);', 'v = min(x, y) + w.v;'])
    assert.deepEqual(keeps(other), [], other);
});
