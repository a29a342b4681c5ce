// The programs that the Debug screen offers to begin with.
export const starters = {
  python: `import sys


def count(m, n):
    # TASK
    return 0


for row in sys.stdin:
    m, n = map(int, row.split())
    if m == 0:
        break
    print(count(m, n))
`,
  javascript: `function count(m, n) {
  // TASK
  return 0n;
}

const input = require('fs').readFileSync(0, 'utf8');
const numbers = input.trim().split(/\\s+/).map(BigInt);
const answers = [];
for (let i = 0; numbers[i] > 0n; i += 2) {
  answers.push(count(numbers[i], numbers[i + 1]));
}
console.log(answers.join('\\n'));
`,
  c: `#include <stdio.h>

long long count(long long m, long long n) {
  // TASK
  return 0;
}

int main(void) {
  long long m, n;
  while (scanf("%lld %lld", &m, &n) == 2 && m > 0) {
    printf("%lld\\n", count(m, n));
  }
}
`,
  cpp: `#include <iostream>
using namespace std;

long long count(long long m, long long n) {
  // TASK
  return 0;
}

int main() {
  long long m, n;
  while (cin >> m >> n && m > 0) {
    cout << count(m, n) << '\\n';
  }
}
`,
  java: `import java.util.Scanner;

public class Main {
  static long count(long m, long n) {
    // TASK
    return 0;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    StringBuilder answers = new StringBuilder();
    while (true) {
      long m = in.nextLong(), n = in.nextLong();
      if (m == 0) break;
      answers.append(count(m, n)).append('\\n');
    }
    System.out.print(answers);
  }
}
`,
};
