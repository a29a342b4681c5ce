// Characters that have been filled from their outlines once, to be copied wherever they stand.
#pragma once

#include <stdint.h>

// A stamp is a character that has been drawn once in white on black.
typedef struct ll_stamp {
  uint32_t character, *pixels;
  double size, advance;
  int width, pen_x, pen_y;      // the length of a row of `pixels`, and where the character's origin is in them
  int left, top, right, bottom; // the part with ink
} ll_stamp;

// The characters last met, each at four places within a pixel. This starts as {0}.
enum { LL_STAMP_CHARACTERS = 128, LL_STAMP_PLACES = 4 };
typedef struct ll_stamps {
  ll_stamp slots[LL_STAMP_CHARACTERS * LL_STAMP_PLACES];
} ll_stamps;

void ll_stamps_free(ll_stamps *stamps);
