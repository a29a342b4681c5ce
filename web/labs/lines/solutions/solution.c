#include <stdlib.h>
#include <string.h>

typedef long long ll;
ll xs[500000], ys[500000];

char **solution(int **line, size_t rows, size_t cols) {
  int count = 0;
  for (size_t i = 0; i < rows; i++) {
    for (size_t j = i + 1; j < rows; j++) {
      ll A = line[i][0], B = line[i][1], E = line[i][2]; // @read
      ll C = line[j][0], D = line[j][1], F = line[j][2]; // @read
      ll d = A * D - B * C; // @cross
      ll x = B * F - E * D, y = E * C - A * F; // @cross
      if (d == 0) continue; // @parallel
      if (x % d != 0 || y % d != 0) continue; // @miss
      xs[count] = x / d; // @star
      ys[count++] = y / d; // @star
    }
  }

  ll xMin = xs[0], xMax = xs[0]; // @across
  ll yMin = ys[0], yMax = ys[0]; // @down
  for (int i = 1; i < count; i++) {
    if (xs[i] < xMin) xMin = xs[i]; // @across
    if (xs[i] > xMax) xMax = xs[i]; // @across
    if (ys[i] < yMin) yMin = ys[i]; // @down
    if (ys[i] > yMax) yMax = ys[i]; // @down
  }
  ll width = xMax - xMin + 1; // @size
  ll height = yMax - yMin + 1; // @size

  char **board = (char **)calloc(height + 1, sizeof(char *)); // @fill
  for (ll row = 0; row < height; row++) { // @fill
    board[row] = calloc(width + 1, 1); // @fill
    memset(board[row], '.', width); // @fill
  }
  for (int i = 0; i < count; i++) {
    ll col = xs[i] - xMin; // @col
    ll row = yMax - ys[i]; // @row
    board[row][col] = '*'; // @place
  }
  return board; // @join
}
