// Programs that a compiler warns of, for the command line and the page alike.
import assert from 'node:assert/strict';

/** A line that is to be named has its sentence's words in a comment. The others hold warnings that do no harm. */
const SOURCE = `#include <stdio.h>
typedef long long big;
int uncalled(int n) {
  if (n = 1) n++;
  return n;
}
int main() {
  int a = 0, b = 0, unused, fresh;
  big total = 0, side;
  double real = 1;
  b = fresh + 1; // uses fresh before
  scanf("%d", &a);
  if (a) scanf("%d", &total);
  if (a) scanf("%d", &side); // fills only half
  if (a) scanf("%lld", &b); // but the value has the type int
  printf("%ld", total);
  printf("%d", total); // Use %lld
  if (a) scanf("%d", b); // Put & before
  if (a) scanf("%f", &real); // but the value has the type double
  printf("%d", real); // int, but the value has the type double
  if (b = 1) b++; // Use ==
  if (b = a % 2) b++;
  if (b = a % 2) b = 0;
  if (b = 1 + a) b++;
  fprintf(stderr, "%d", total);
  b == 2; // To assign
  if (0 < a < 3) b++; // a < b && b < c
  if (a > 5); // semicolon
  b = '* *'; // one character only
  if (a && b || a > b) b++;
}`;

/** It refers to nothing outside itself, so that a page can run it. It gives the places for a large and a small answer. */
export async function watchWarnings(program, prepare = globalThis.runners.prepare) {
  const { signal } = new AbortController();
  const limits = { seconds: 60, bytes: 2 ** 22, memoryBytes: 2 ** 29 };
  const runner = await prepare(program, signal);
  const found = [];
  try {
    for (const expected of ['2147483648\n', '2147483647\n']) {
      const call = { input: '0', rows: 1, expected };
      found.push(await runner.watch(call, await runner.run(call, limits, signal), limits, signal));
    }
  } finally {
    await runner.close();
  }
  return found;
}

export const warnedProgram = (language) => ({ language, source: SOURCE, calling: 'streams' });

export function assertWarnings([large, small]) {
  const due = SOURCE.split('\n').flatMap((row, index) =>
    row.includes('//') ? [[index + 1, row.split('// ')[1]]] : [],
  );
  const linesOf = (places) => places.map(({ line }) => line).sort((a, b) => a - b);
  const lines = due.map(([line]) => line);
  assert.deepEqual(linesOf(large), lines);
  for (const [line, words] of due) {
    const { what } = large.find((place) => place.line === line);
    assert.ok(what.en.includes(words), what.en);
    assert.match(what.ko, /[가-힣]/);
  }
  // The narrow format does no harm to a small answer.
  assert.deepEqual(
    linesOf(small),
    due.flatMap(([line, words]) => (words === 'Use %lld' ? [] : line)),
  );
}
