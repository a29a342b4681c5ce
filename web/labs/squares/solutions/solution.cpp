#include <algorithm>
#include <iostream>
using namespace std;
using u64 = unsigned long long;

u64 countOdd(u64 m, u64 n) {
  u64 N = m + 1, M = n + 1;

  u64 K = min(N, M) / 2; // @upright
  u64 sum1 = K * (K + 1) / 2; // @upright
  u64 sum2 = K * (K + 1) * (2 * K + 1) / 6; // @upright
  u64 upright = 4 * sum2; // @upright
  upright -= sum1 * (4 + 2 * M + 2 * N); // @upright @sign
  upright += K * (N * M + N + M + 1); // @upright

  u64 J = (min(N, M) - 2) / 2; // @tilted
  u64 third = J * (J + 1) * (2 * J + 1) / 3; // @tilted @overflow
  u64 tilted = 2 * J * J * (J + 1) * (J + 1); // @tilted
  tilted -= 2 * (N + M - 2) * third; // @tilted @overflow
  tilted += (N - 1) * (M - 1) * J * (J + 1); // @tilted

  return upright + tilted; // @total
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  u64 m, n;
  while (cin >> m >> n && (m != 0 || n != 0))
    cout << countOdd(m, n) << '\n';
}
