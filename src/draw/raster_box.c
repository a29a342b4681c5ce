#include <math.h>

#include "draw/raster_parts.h"

LL_ONE_COPY int ll_pixel_of(double coordinate, int limit) {
  return coordinate > 0 ? (coordinate < limit ? (int)coordinate : limit) : 0;
}

static double overlap(double low, double high, int pixel) {
  return (high < pixel + 1 ? high : pixel + 1) - (low > pixel ? low : pixel);
}

LL_ONE_COPY void ll_tint(const ll_brush *brush, int left, int top, int width, int height, double strength) {
  const uint32_t colour = brush->colour, amount = (uint32_t)(strength + 0.5);
  const ptrdiff_t pitch = brush->surface.width;
  for (int y = top; y < top + height; y++) {
    uint32_t *row = brush->surface.pixels + y * pitch + left;
    int x = 0;
    for (; x + 4 <= width; x += 4)
      *(ll_quad *)(row + x) = ll_blend_quad(*(ll_quad *)(row + x), colour, (ll_lanes){0} + (uint16_t)amount);
    for (; x < width; x++) row[x] = ll_blend(row[x], colour, amount);
  }
}

// Counts the pixels from `pixel` on that a box covers equally. The box ends at `high`, which is in pixel `end` - 1.
static int evenly_covered(double low, double high, int pixel, int end) {
  return overlap(low, high, pixel) < 1 ? 1 : end - pixel - (overlap(low, high, end - 1) < 1);
}

// A box is painted in at most nine evenly covered parts: the corners, the sides and the inside.
void ll_raster_box(const ll_brush *brush, ll_area area) {
  const ll_surface surface = brush->surface;
  const int right = ll_pixel_of(ceil(area.right), surface.width),
            bottom = ll_pixel_of(ceil(area.bottom), surface.height);
  for (int y = ll_pixel_of(area.top, surface.height), height; y < bottom; y += height) {
    height = evenly_covered(area.top, area.bottom, y, bottom);
    const double strength = overlap(area.top, area.bottom, y) * brush->opacity;
    for (int x = ll_pixel_of(area.left, surface.width), width; x < right; x += width) {
      width = evenly_covered(area.left, area.right, x, right);
      ll_tint(brush, x, y, width, height, strength * overlap(area.left, area.right, x));
    }
  }
}
