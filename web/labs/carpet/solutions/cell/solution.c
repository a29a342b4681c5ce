#include <stdio.h>

char star(int row, int col, int num) {
  if (row / num % 3 == 1 && col / num % 3 == 1) // @test
    return ' '; // @blank
  if (num == 1) return '*'; // @star
  return star(row, col, num / 3); // @recur
}

int main(void) {
  int n;
  char text[2188] = "";
  if (scanf("%d", &n) != 1) return 1;
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < n; col++)
      text[col] = star(row, col, n); // @call
    puts(text); // @print
  }
  return 0;
}
