#pragma once

#include <stdint.h>

typedef struct ll_surface {
  uint32_t *pixels; // bytes in R, G, B, A order, rows without padding
  int width, height;
  double ratio; // device pixels to a CSS pixel
} ll_surface;
