#include <iostream>
using namespace std;

long long countOdd(long long m, long long n) { // @task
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

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  long long m, n;
  while (cin >> m >> n && (m != 0 || n != 0))
    cout << countOdd(m, n) << '\n';
}
