// 128-bit integers, and the integer helpers that every layer shares.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef __int128 ll_wide;

typedef struct ll_point {
  int64_t x, y;
} ll_point;

#define LL_MIN(a, b) ((a) < (b) ? (a) : (b))
#define LL_MAX(a, b) ((a) > (b) ? (a) : (b))
#define LL_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

ll_wide ll_abs(ll_wide value);

// Returns the larger of the two absolute values.
ll_wide ll_max_abs(ll_wide a, ll_wide b);

ll_wide ll_clamp(ll_wide value, ll_wide low, ll_wide high);

// The result is never negative, and is 0 only when both arguments are 0.
ll_wide ll_gcd(ll_wide a, ll_wide b);

// Rounds down, where C's division rounds towards zero.
ll_wide ll_floor_div(ll_wide dividend, ll_wide divisor);

bool ll_same_point(ll_point a, ll_point b);
