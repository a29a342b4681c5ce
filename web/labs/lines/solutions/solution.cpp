#include <algorithm>
#include <string>
#include <vector>
using namespace std;
using ll = long long;
using Lines = vector<vector<int>>;

vector<string> solution(Lines line) {
  vector<pair<ll, ll>> stars;
  for (size_t i = 0; i < line.size(); i++) {
    for (size_t j = i + 1; j < line.size(); j++) {
      auto &p = line[i], &q = line[j];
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
      stars.push_back({x, y}); // @star
    }
  }

  auto [xMin, yMin] = stars[0];
  auto [xMax, yMax] = stars[0];
  for (auto [x, y] : stars) {
    xMin = min(xMin, x); // @across
    xMax = max(xMax, x); // @across
    yMin = min(yMin, y); // @down
    yMax = max(yMax, y); // @down
  }
  ll width = xMax - xMin + 1; // @size
  ll height = yMax - yMin + 1; // @size

  string dots(width, '.'); // @fill
  vector<string> board(height, dots); // @fill
  for (auto [x, y] : stars) {
    ll col = x - xMin; // @col
    ll row = yMax - y; // @row
    board[row][col] = '*'; // @place
  }
  return board; // @join
}
