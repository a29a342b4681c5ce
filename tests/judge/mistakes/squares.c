// BOJ 9616, with the mistake that the argument names.
#include <stdio.h>
#include <string.h>

static const char *mistake;

static int makes(const char *name) { return strcmp(mistake, name) == 0; }

static long long by_sum(long long m, long long n) {
  long long wide = 0;
  int narrow = 0;
  for (long long side = 1; side <= m && side <= n; side += makes("even-areas-counted") ? 1 : 2) {
    const long long in_box = makes("upright-only") ? 1 : makes("mirror-images-missed") ? 1 + side / 2 : side;
    wide += in_box * (m - side + 1) * (n - side + 1);
    narrow += (int)(in_box * (m - side + 1) * (n - side + 1));
  }
  return makes("int32-overflow") ? narrow : wide;
}

// The tutorial's closed forms, which multiply before they divide.
static long long by_formula(long long N, long long M) {
  const long long K = (N < M ? N : M) / 2, J = K - 1, sign = makes("sign-of-middle-term") ? 1 : -1;
  const long long upright =
      4 * K * (K + 1) * (2 * K + 1) / 6 + sign * K * (K + 1) * (4 + 2 * M + 2 * N) / 2 + K * (N * M + N + M + 1);
  return upright + 8 * J * J * (J + 1) * (J + 1) / 4 - 4 * (N + M - 2) * J * (J + 1) * (2 * J + 1) / 6 +
         2 * (N - 1) * (M - 1) * J * (J + 1) / 2;
}

static long long in_doubles(long long m, long long n) {
  const long long sizes = ((m < n ? m : n) + 1) / 2;
  const double t = (double)sizes, N = (double)m + 1, M = (double)n + 1;
  return (long long)(N * M * t * t - (N + M) * t * (4 * t * t - 1) / 3 + t * t * (2 * t * t - 1));
}

static long long count(long long m, long long n) {
  if (makes("sign-of-middle-term") || makes("int64-overflow")) return by_formula(m + 1, n + 1);
  if (makes("double-rounding")) return in_doubles(m, n);
  return makes("points-for-cells") ? by_sum(m - 1, n - 1) : by_sum(m, n);
}

int main(int argc, char **argv) {
  mistake = argv[argc - 1];
  long long m, n;
  while (scanf("%lld %lld", &m, &n) == 2 && (m || n || makes("terminator-answered"))) printf("%lld\n", count(m, n));
  return 0;
}
