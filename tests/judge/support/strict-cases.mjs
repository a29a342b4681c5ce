// C and C++ programs that a learner's own machine, or a careless page, would treat more kindly than the judge does.
const streams = (language, source, expected) => ({ language, source, calling: 'streams', ...expected });

const FILES = `#include <stdio.h>
#include <stdlib.h>
void main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  int mode = 0;
  if (fopen("absent.txt", "r")) exit(1);
  freopen("dev/stdin", "r", stdin);
  scanf("%d", &mode);
  if (mode == 2) freopen("output.txt", "w", stdout);
  printf("%d", mode);
  if (mode != 3) exit(0);
}
`;

const READS_A_FILE = `#include <stdio.h>
int main(void) {
  int side = 0;
  freopen("input.txt", "r", stdin);
  scanf("%d", &side);
  printf("%d", side);
}
`;

// 2^64 + 1 needs 65 bits. The second division is what remains of a recursion that misses its base case.
const ARITHMETIC = `#include <stdio.h>
int blank(int row, int scale) { return row / scale % 3 == 1 || blank(row, scale / 3); }
int main(void) {
  int n;
  scanf("%d", &n);
  long double power = 4294967296.0L * 4294967296.0L * n;
  printf("%d %d %.3Lf", (int)(power + 1 - power), (int)(power - 1 - power), n / 3.0L);
  if (n == 3) printf("%d", blank(0, n));
}
`;

const OWN_NAMES = `#include <iostream>
#include <string>
#define near 1
#define wide 2
#define lattice std::string
using namespace std;
int reverse, vector[2] = {5, 6};
int main() {
  lattice text(wide, '*');
  int64_t same = 1;
  long long other = 2;
  cout << text[near] << text.size() << vector[near] + reverse << max(same, 10000000000) + other;
}
`;

/** The command line and the page agree on these. */
export const STRICT = {
  'a guarded file passes, and an output file and void main fail at their lines': streams('c', FILES, {
    runs: [
      { input: '1', output: '1', at: null },
      { input: '2', output: '', at: [11, 'output to a file'] },
      { input: '3', ending: 'crash', at: [3, 'int main'] },
    ],
  }),
  'a local input file is not the input': streams('c', READS_A_FILE, {
    runs: [{ input: '3', output: '0', at: [4, 'input is never read'] }],
  }),
  'a misspelt C function': streams('c', '#include <stdio.h>\nint main() {\n  prinft("*");\n}', {
    refused: [3, 'prinft is used, but never defined'],
  }),
  'a missing header in C': streams('c', 'int main() {\n  printf("*");\n  return INT_MAX;\n}', {
    refused: [3, '#include <limits.h>'],
  }),
  'a no-break space in C': streams('c', 'int main() {\n\u00a0return 0;\n}', { refused: [2, ''] }),
  'a missing header in C++': streams('cpp', '#include <cstdio>\nint main() {\n  std::vector<int> v;\n}', {
    refused: [3, '#include <vector>'],
  }),
  'long is not long long': streams('cpp', '#include <algorithm>\nlong long n;\nint main() { std::max(n, 1L); }', {
    refused: [3, 'max'],
  }),
  'a program may use any ordinary name for its own': streams('cpp', OWN_NAMES, {
    runs: [{ input: '', output: '*2610000000002' }],
  }),
};

/** The judge's processor is an x86-64, as the command line's may not be. */
export const ON_X86 = streams('c', ARITHMETIC, {
  runs: [
    { input: '1', output: '0 -1 0.333' },
    { input: '3', ending: 'crash', at: [2, 'divides by zero'] },
  ],
});

const MEMORY = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int board[3000][3000];
int main(void) {
  int mode;
  scanf("%d", &mode);
  char *volatile spare = calloc(20 << 20, 1);
  char **rows = malloc(mode * sizeof(char *));
  for (int r = 0; r < mode; r++) rows[r] = spare;
  if (mode == 2) for (int r = 0; r < 3000; r++) for (int c = 0; c < 3000; c++) board[r][c] = '*';
  if (mode == 3) for (int r = 0; r < 3000; r++) for (int c = 0; c < 1000 * mode; c++) board[r][c] = 0;
  if (mode == 4) memset(spare, '*', 20 << 20);
  printf("%d", board[mode][mode] + rows[0][mode]);
}
`;
const inLittleMemory = (input, ending) => ({ input, ending, memoryBytes: 2 ** 24 });

const POINTERS = `#include <stdlib.h>
int main(void) {
  char **rows = malloc(9 * sizeof(int));
  for (int r = 0; r < 9; r++) rows[r] = malloc(10);
}
`;

const TEMPLATE = '#include <math.h>\n#include <stdio.h>\ntypedef long double ld;\n';

/** The page measures memory in its own way, and declines what it cannot match. */
export const IN_PAGE = [
  streams('c', MEMORY, {
    runs: [inLittleMemory('1', 'finished'), inLittleMemory('2', 'out-of-memory'), inLittleMemory('3', 'out-of-memory')],
  }),
  streams('c', MEMORY, { runs: [inLittleMemory('4')], noVerdict: 'might count less' }),
  streams('c', POINTERS, { runs: [{ input: '' }], noVerdict: 'line 3 holds pointers' }),
  streams('c', `${TEMPLATE}int main(void) { printf("%.0f", pow(3, 2)); }`, { runs: [{ input: '', output: '9' }] }),
  streams('c', `${TEMPLATE}int main(void) { ld x = pow(3, 2); }`, { noVerdict: 'pow gives other digits' }),
  streams('c', 'long double root(long double x) { return sqrtl(x); }', { noVerdict: 'sqrtl gives other digits' }),
];
