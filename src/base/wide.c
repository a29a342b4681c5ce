#include "base/wide.h"

ll_wide ll_abs(ll_wide value) { return value < 0 ? -value : value; }

ll_wide ll_max_abs(ll_wide a, ll_wide b) { return LL_MAX(ll_abs(a), ll_abs(b)); }

ll_wide ll_clamp(ll_wide value, ll_wide low, ll_wide high) { return LL_MAX(low, LL_MIN(value, high)); }

ll_wide ll_gcd(ll_wide a, ll_wide b) {
  while (b != 0) {
    ll_wide rest = a % b;
    a = b;
    b = rest;
  }
  return ll_abs(a);
}

ll_wide ll_floor_div(ll_wide dividend, ll_wide divisor) {
  bool rounded_up = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
  return dividend / divisor - rounded_up;
}

bool ll_same_point(ll_point a, ll_point b) { return a.x == b.x && a.y == b.y; }
