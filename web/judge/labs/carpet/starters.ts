// The programs that the Debug screen offers to begin with.
export const starters = {
  python: `def cell(row, col, n):
    # TASK
    return "*"


n = int(input())
for row in range(n):
    print("".join(cell(row, col, n) for col in range(n)))
`,
  javascript: `function cell(row, col, n) {
  // TASK
  return '*';
}

const n = Number(require('fs').readFileSync(0, 'utf8'));
for (let row = 0; row < n; row++) {
  let text = '';
  for (let col = 0; col < n; col++) text += cell(row, col, n);
  console.log(text);
}
`,
  c: `#include <stdio.h>

char cell(int row, int col, int n) {
  // TASK
  return '*';
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < n; col++) putchar(cell(row, col, n));
    putchar('\\n');
  }
}
`,
  cpp: `#include <iostream>
#include <string>
using namespace std;

char cell(int row, int col, int n) {
  // TASK
  return '*';
}

int main() {
  int n;
  cin >> n;
  for (int row = 0; row < n; row++) {
    string text;
    for (int col = 0; col < n; col++) text += cell(row, col, n);
    cout << text << '\\n';
  }
}
`,
  java: `import java.util.Scanner;

public class Main {
  static char cell(int row, int col, int n) {
    // TASK
    return '*';
  }

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < n; col++) text.append(cell(row, col, n));
      text.append('\\n');
    }
    System.out.print(text);
  }
}
`,
};
