#include <stdlib.h>
#include <string.h>

typedef long long ll;
ll xs[500000], ys[500000];

char **solution(int **line, size_t rows,
                size_t cols) {
  int count = 0;
  for (size_t i = 0; i < rows; i++) {
    for (size_t j = i + 1; j < rows; j++) {
      int *p = line[i], *q = line[j];
      ll A = p[0], B = p[1], E = p[2]; // @read
      ll C = q[0], D = q[1], F = q[2];
      ll d = A * D - B * C; // @cross
      ll xTop = B * F - E * D; // @cross
      ll yTop = E * C - A * F; // @cross
      if (d == 0) continue; // @parallel
      if (xTop % d != 0) continue; // @miss
      if (yTop % d != 0) continue; // @miss
      ll x = xTop / d; // @star
      ll y = yTop / d; // @star
      xs[count] = x; // @star
      ys[count++] = y; // @star
    }
  }

  ll xMin = xs[0], xMax = xs[0];
  ll yMin = ys[0], yMax = ys[0];
  for (int i = 1; i < count; i++) {
    if (xs[i] < xMin) xMin = xs[i]; // @across
    if (xs[i] > xMax) xMax = xs[i]; // @across
    if (ys[i] < yMin) yMin = ys[i]; // @down
    if (ys[i] > yMax) yMax = ys[i]; // @down
  }
  ll width = xMax - xMin + 1; // @size
  ll height = yMax - yMin + 1; // @size

  char **board = // @fill
      (char **)calloc(height + 1, sizeof *board); // @fill
  for (ll row = 0; row < height; row++) { // @fill
    board[row] = calloc(width + 1, 1); // @fill
    memset(board[row], '.', width); // @fill
  }
  for (int i = 0; i < count; i++) {
    ll x = xs[i], y = ys[i];
    ll col = x - xMin; // @col
    ll row = yMax - y; // @row
    board[row][col] = '*'; // @place
  }
  return board; // @join
}
