#include <stdio.h>
#include <string.h>

char grid[2187][2188];

void fill(int top, int left, int size) { // @fill
  if (size == 1) { // @base
    grid[top][left] = '*'; // @base
    return; // @base
  }
  int part = size / 3; // @split
  for (int i = 0; i < 3; i++) { // @loop
    for (int j = 0; j < 3; j++) { // @loop
      if (i == 1 && j == 1) continue; // @skip
      fill(top + i * part, // @recur
           left + j * part, part); // @recur
    }
  }
}

int main(void) {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  for (int row = 0; row < n; row++) // @grid
    memset(grid[row], ' ', n); // @grid
  fill(0, 0, n); // @start
  for (int row = 0; row < n; row++) // @print
    puts(grid[row]); // @print
  return 0;
}
