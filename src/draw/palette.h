// Colours by meaning. The hues stay apart under the common kinds of colour blindness, and no meaning rests on
// hue alone: stars, misses and marks also differ in shape.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LL_SERIES_COUNT = 6 };

typedef enum ll_role {
  // The first five are the ones that a host page may set.
  LL_PAPER,
  LL_TEXT,
  LL_INK,    // the carpet; upright squares
  LL_ACCENT, // whatever is picked or being explained
  LL_STAR,   // stars; tilted squares
  LL_GRID,
  LL_MUTED,
  LL_SERIES,                            // the first of the lines' colours
  LL_RED = LL_SERIES + LL_SERIES_COUNT, // these mean what an author makes them mean
  LL_ORANGE,
  LL_PINK,
  LL_ROLE_COUNT
} ll_role;

typedef struct ll_palette {
  uint32_t colours[LL_ROLE_COUNT]; // 0xRRGGBB
} ll_palette;

// `custom` is NULL, or five colours in the order above, where a negative one keeps the theme's.
ll_palette ll_palette_of(bool dark, const int32_t *custom);
