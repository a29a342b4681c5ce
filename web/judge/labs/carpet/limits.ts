// BOJ's limits for the carpet. It allowed 1 s and 256 MB. Python had three times the time plus 2 s, and twice the memory
// plus 32 MB; Java had twice the time plus 1 s, and twice the memory plus 16 MB. Node's is not known, and gets Python's.
//
// The timed programs are not the ones that Learn shows, so that those can change freely. Each works cell by cell, as
// the slowest right programs do. After changing one, record its time with `node tools/record-times.mjs`.
import type { CodeLanguage } from '../../../labs/languages.js';
import type { LanguageLimits } from '../lab.js';

/**
 * C and C++ share this one, which spends its time on arithmetic and hardly any on printing. In the page their libraries
 * print up to five times slower than the judge's, which would pass for a slow device and excuse a slow method.
 */
const C = `#include <stdio.h>
static char row[2188];
static char cell(int r, int c, int n) {
  for (int s = 1; s <= n / 3; s++)
    if (n % s == 0 && r / s % 3 == 1 && c / s % 3 == 1) return ' ';
  return '*';
}
int main(void) {
  int n;
  scanf("%d", &n);
  for (int r = 0; r < n; r++, puts(row))
    for (int c = 0; c < n; c++) row[c] = cell(r, c, n);
}`;

const JAVA = `public class Main {
  static char cell(int r, int c, int s) {
    return s == 0 ? '*' : r / s % 3 == 1 && c / s % 3 == 1 ? ' ' : cell(r, c, s / 3);
  }
  public static void main(String[] arguments) {
    int n = new java.util.Scanner(System.in).nextInt();
    StringBuilder text = new StringBuilder();
    for (int r = 0; r < n; r++, text.append('\\n'))
      for (int c = 0; c < n; c++) text.append(cell(r, c, n));
    System.out.print(text);
  }
}`;

const PYTHON = `def cell(r, c, s):
    return "*" if s == 0 else " " if r // s % 3 == 1 and c // s % 3 == 1 else cell(r, c, s // 3)
n = int(input())
for r in range(n):
    for c in range(n):
        print(cell(r, c, n), end="")
    print()`;

const JAVASCRIPT = `const n = Number(require('fs').readFileSync(0, 'utf8'));
function cell(r, c, s) {
  if (s < 1) return '*';
  return Math.floor(r / s) % 3 === 1 && Math.floor(c / s) % 3 === 1 ? ' ' : cell(r, c, s / 3);
}
for (let r = 0; r < n; r++) {
  let text = '';
  for (let c = 0; c < n; c++) text += cell(r, c, n);
  console.log(text);
}`;

export const limits: Record<CodeLanguage, LanguageLimits> = {
  c: { seconds: 1, megabytes: 256, timed: { source: C, input: '729\n', seconds: 0.15 } },
  cpp: { seconds: 1, megabytes: 256, timed: { source: C, input: '729\n', seconds: 0.15 } },
  java: { seconds: 3, megabytes: 528, timed: { source: JAVA, input: '2187\n', seconds: 0.15 } },
  python: { seconds: 5, megabytes: 544, timed: { source: PYTHON, input: '729\n', seconds: 0.55 } },
  javascript: { seconds: 5, megabytes: 544, timed: { source: JAVASCRIPT, input: '2187\n', seconds: 0.36 } },
};
