#include <stdio.h>

long long count(long long m, long long n) { // @task
  long long total = 0;
  for (long long L = 1; L <= m && L <= n; L += 2) { // @sides
    long long squares = L; // @holds
    long long across = m - L + 1; // @places
    long long up = n - L + 1; // @places
    long long places = across * up; // @places
    total += squares * places; // @add
  }
  return total; // @total
}

int main(void) {
  long long m, n;
  while (scanf("%lld %lld", &m, &n) == 2) {
    if (m == 0 && n == 0) break;
    printf("%lld\n", count(m, n));
  }
  return 0;
}
