#include <algorithm>
#include <iostream>
using namespace std;

long long countOdd(long long m, long long n) {
  long long N = m + 1, M = n + 1; // @points

  long long upright = 0;
  long long K = min(N, M) / 2; // @sizes
  for (long long i = 1; i <= K; i++) { // @upright
    long long L = 2 * i - 1; // @upright
    long long places = (N - L) * (M - L); // @places @upright
    upright += places; // @upright
  }

  long long tilted = 0;
  long long J = K - 1; // @boxes
  for (long long i = 1; i <= J; i++) { // @boxes @tilted
    long long L = 2 * i + 1; // @side @tilted
    long long squares = 2 * i; // @mirror @tilted
    long long places = (N - L) * (M - L); // @fits @tilted
    tilted += squares * places; // @tilted
  }

  return upright + tilted;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  long long m, n;
  while (cin >> m >> n && (m != 0 || n != 0))
    cout << countOdd(m, n) << '\n';
}
