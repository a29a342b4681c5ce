// Programmers 87377, multiplying in int and widening only afterwards. Reads a count and rows.
#include <stdio.h>

enum { MOST = 1000 };

int main(void) {
  static int a[MOST], b[MOST], c[MOST];
  static long long xs[MOST * MOST / 2], ys[MOST * MOST / 2];
  int lines, count = 0;
  if (scanf("%d", &lines) != 1) return 1;
  for (int i = 0; i < lines; i++) {
    if (scanf("%d %d %d", &a[i], &b[i], &c[i]) != 3) return 1;
    for (int j = 0; j < i; j++) {
      const long long d = a[i] * b[j] - b[i] * a[j], x = b[i] * c[j] - c[i] * b[j], y = c[i] * a[j] - a[i] * c[j];
      if (d == 0 || x % d != 0 || y % d != 0) continue;
      xs[count] = x / d;
      ys[count++] = y / d;
    }
  }
  long long left = xs[0], right = xs[0], bottom = ys[0], top = ys[0];
  for (int i = 0; i < count; i++) {
    if (xs[i] < left) left = xs[i];
    if (xs[i] > right) right = xs[i];
    if (ys[i] < bottom) bottom = ys[i];
    if (ys[i] > top) top = ys[i];
  }
  for (long long y = top; y >= bottom && count > 0; y--) {
    for (long long x = left; x <= right; x++) {
      int star = 0;
      for (int i = 0; i < count; i++) star |= xs[i] == x && ys[i] == y;
      putchar(star ? '*' : '.');
    }
    putchar('\n');
  }
  return 0;
}
