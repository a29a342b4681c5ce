#include <stdio.h>

typedef unsigned long long u64;

int main(void) {
  u64 m, n;
  while (scanf("%llu %llu", &m, &n) == 2 && m + n > 0) {
    u64 N = m + 1, M = n + 1; // @points
    u64 side = N < M ? N : M;

    u64 K = side / 2; // @sizes
    u64 upright = K * (K + 1) * (2 * K + 1) / 6 * 4; // @upright
    upright -= K * (K + 1) / 2 * (4 + 2 * M + 2 * N); // @upright
    upright += K * (N * M + N + M + 1); // @upright

    u64 J = (side - 2) / 2; // @boxes
    u64 tilted = 2 * J * J * (J + 1) * (J + 1); // @tilted
    tilted -= J * (J + 1) * (2 * J + 1) / 3 * 2 * (N + M - 2); // @tilted
    tilted += (N - 1) * (M - 1) * J * (J + 1); // @tilted

    printf("%llu\n", upright + tilted); // @total
  }
  return 0;
}
