#include "labs/lines/crossing.h"

#include "base/limits.h"

// Cramer's rule.
ll_crossing ll_cross(ll_line first, ll_line second) {
  return (ll_crossing){.d = first.a * second.b - first.b * second.a,
                       .x = first.b * second.c - first.c * second.b,
                       .y = first.c * second.a - first.a * second.c};
}

ll_crossing_kind ll_classify(ll_crossing crossing) {
  if (crossing.d == 0) return crossing.x == 0 && crossing.y == 0 ? LL_COINCIDENT : LL_PARALLEL;
  return crossing.x % crossing.d == 0 && crossing.y % crossing.d == 0 ? LL_ON_LATTICE : LL_OFF_LATTICE;
}

ll_point ll_crossing_point(ll_crossing crossing) {
  return (ll_point){(int64_t)ll_floor_div(crossing.x, crossing.d), (int64_t)ll_floor_div(crossing.y, crossing.d)};
}

ll_wide ll_line_at(ll_line line, ll_point point) {
  return (ll_wide)line.a * point.x + (ll_wide)line.b * point.y + line.c;
}

bool ll_line_through(ll_point from, ll_point to, ll_line *line) {
  ll_wide a = (ll_wide)to.y - from.y, b = (ll_wide)from.x - to.x, divisor = ll_gcd(a, b);
  if (divisor == 0) return false;
  if (a < 0 || (a == 0 && b < 0)) divisor = -divisor;
  a /= divisor;
  b /= divisor;
  if (a > LL_MAX_COEFFICIENT || ll_abs(b) > LL_MAX_COEFFICIENT) return false;
  ll_wide c = -(a * from.x + b * from.y);
  if (ll_abs(c) > LL_MAX_COEFFICIENT) return false;
  *line = (ll_line){(int64_t)a, (int64_t)b, (int64_t)c};
  return true;
}

ll_code ll_lines_validate(ll_wide a, ll_wide b, ll_wide c) {
  if (LL_MAX(a, LL_MAX(b, c)) > LL_MAX_COEFFICIENT || LL_MIN(a, LL_MIN(b, c)) < -LL_MAX_COEFFICIENT)
    return LL_COEFFICIENT_TOO_LARGE;
  return a == 0 && b == 0 ? LL_NOT_A_LINE : LL_OK;
}
