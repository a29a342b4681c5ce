// The programs that the Debug screen offers to begin with.
export const starters = {
  python: `def solution(line):
    # TASK
    rows = ["*"]
    return rows
`,
  javascript: `function solution(line) {
  // TASK
  const rows = ['*'];
  return rows;
}
`,
  c: `#include <stdlib.h>
#include <string.h>

char **solution(int **line, size_t line_rows, size_t line_cols) {
  // TASK
  char **rows = calloc(1000, sizeof(char *));
  for (int row = 0; row < 1000; row++) rows[row] = calloc(1001, 1);
  strcpy(rows[0], "*");
  return rows;
}
`,
  cpp: `#include <string>
#include <vector>
using namespace std;

vector<string> solution(vector<vector<int>> line) {
  // TASK
  vector<string> rows = {"*"};
  return rows;
}
`,
  java: `class Solution {
  public String[] solution(int[][] line) {
    // TASK
    String[] rows = {"*"};
    return rows;
  }
}
`,
};
