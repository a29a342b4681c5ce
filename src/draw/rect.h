// Rectangles on the lattice.
#pragma once

#include "base/wide.h"

// A rectangle has x1 <= x2 and y1 <= y2.
typedef struct ll_rect {
  ll_wide x1, y1, x2, y2;
} ll_rect;

// Returns the rectangle that has these two opposite corners.
ll_rect ll_rect_between(ll_point a, ll_point b);

// Returns the smallest rectangle that holds both.
ll_rect ll_rect_union(ll_rect a, ll_rect b);

ll_wide ll_longer_side(ll_rect rect);
