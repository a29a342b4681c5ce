#include "draw/rect.h"

ll_rect ll_rect_between(ll_point a, ll_point b) {
  return (ll_rect){LL_MIN(a.x, b.x), LL_MIN(a.y, b.y), LL_MAX(a.x, b.x), LL_MAX(a.y, b.y)};
}

ll_rect ll_rect_union(ll_rect a, ll_rect b) {
  return (ll_rect){LL_MIN(a.x1, b.x1), LL_MIN(a.y1, b.y1), LL_MAX(a.x2, b.x2), LL_MAX(a.y2, b.y2)};
}

ll_wide ll_longer_side(ll_rect rect) { return LL_MAX(rect.x2 - rect.x1, rect.y2 - rect.y1); }
