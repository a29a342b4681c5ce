// These limits hold for the page, the API and the command line alike. A refusal names the limit that was passed.
#pragma once

#include <stdint.h>

#define LL_MAX_NUMBER (INT64_C(1) << 62) // This bounds any numerator or denominator, and so a carpet's side.

enum {
  LL_MAX_INPUT = 32 << 20, // bytes
  LL_MAX_NESTING = 32,
  LL_MAX_OUTPUT = 100000000, // characters, not counting line ends
  LL_MAX_LINES = 10000,
  LL_MAX_COEFFICIENT = 1000000000, // This keeps a difference of two products within 2 * 10^18.
  LL_MAX_STARS = 4000000,
  LL_MAX_GRID_SIDE = 1000000000, // This keeps every term of the count under 10^37.
  LL_MAX_GRIDS = 1000000,
  LL_MAX_MARKS = 1000,
  LL_MAX_LABEL = 200,    // characters
  LL_MAX_PICTURE = 4096, // pixels a side, when exported
};
