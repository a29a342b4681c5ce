#pragma once

#include "draw/stamps.h"

typedef struct ll_surface {
  uint32_t *pixels; // bytes in R, G, B, A order, rows without padding
  int width, height;
  double ratio;      // device pixels to a CSS pixel
  ll_stamps *stamps; // A surface that is painted again and again keeps its stamps here. For any other this is NULL.
} ll_surface;
