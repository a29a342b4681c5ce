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
  int unused = n / (n - 4);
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
  long long other = 2, find = text.find('*');
  cout << text[near] << text.size() << vector[near] + reverse << max(same, 10000000000) + other + find;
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
  'a header under a false condition is missing': streams(
    'c',
    '#ifndef ONLINE_JUDGE\n#include <limits.h>\n#endif\nint main() { return INT_MAX; }',
    { refused: [4, 'INT_MAX is not known'] },
  ),
  'a no-break space in C': streams('c', 'int main() {\n\u00a0return 0;\n}', { refused: [2, ''] }),
  'a missing header in C++': streams('cpp', '#include <cstdio>\nint main() {\n  std::vector<int> v;\n}', {
    refused: [3, '#include <vector>'],
  }),
  'a missing header beside an unusual one, an extern and a member of that name': streams(
    'c',
    '#include <errno.h>\nextern struct { int y1; } own;\nint main() {\n  return sizeof own.y1 + sizeof &y1;\n}',
    { refused: [4, '#include <math.h>'] },
  ),
  'a global that clashes with a name that its header only half declares': streams(
    'cpp',
    '#include <map>\nusing namespace std;\nint array[3];\nint main() { return array[0]; }',
    { refused: [4, 'array'] },
  ),
  'a missing overload in C++': streams('cpp', '#include <vector>\nint main() {\n  std::max({1, 2, 3});\n}', {
    refused: [3, 'max'],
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
    { input: '4', ending: 'crash', at: [9, 'unless the compiler happens to'] },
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
  if (mode == 5) memset(spare, '*', 12 << 20);
  if (mode == 6) for (int r = 0; r < 3 << 20; r++) ((char **)board)[r] = spare;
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
    runs: [
      ...['1', '5'].map((mode) => inLittleMemory(mode, 'finished')),
      ...['2', '3'].map((mode) => inLittleMemory(mode, 'out-of-memory')),
    ],
  }),
  // The first may be freed memory. The second is 12 MB of pointers, which would be 24 MB on the judge.
  ...['4', '6'].map((mode) => streams('c', MEMORY, { runs: [inLittleMemory(mode)], noVerdict: 'near the limit' })),
  // What <fcntl.h> declares on the judge is not recorded.
  streams('c', '#include <fcntl.h>\nint main(void) { return INT_MAX; }', { noVerdict: 'differs from the judge' }),
  streams('c', POINTERS, { runs: [{ input: '' }], noVerdict: 'line 3 holds pointers' }),
  streams('c', `${TEMPLATE}int main(void) { printf("%.0f", pow(3, 2)); }`, { runs: [{ input: '', output: '9' }] }),
  streams('c', `${TEMPLATE}int main(void) { ld x = pow(3, 2); }`, { noVerdict: 'pow gives other digits' }),
  streams('c', 'long double root(long double x) { return sqrtl(x); }', { noVerdict: 'sqrtl gives other digits' }),
];
