// The carpet's fill. A pixel's ink is the product, over the hole grids, of 1 - (its share in a column) × (its share in
// a row). The columns' shares are worked out once, and a row redoes the product only from the first hole grid whose
// share differs from the row above, so the cost does not depend on how many hole grids there are.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/raster_parts.h"

enum { LANES = 8, FULL = 256 };

// A hole grid's columns or its rows, in device pixels, walked one pixel at a time.
typedef struct stripes {
  double width, period, frequency;
  double at;     // the next pixel's near edge, from the start of a stripe
  double before; // the total width of stripes from there to `at`
  bool crisp;
} stripes;

static double next_share(stripes *s) {
  const double earlier = s->before, at = ++s->at, whole = floor(at * s->frequency), part = at - whole * s->period;
  s->before = whole * s->width + LL_MIN(part, s->width);
  return s->crisp ? part < s->width : s->before - earlier;
}

LL_ONE_COPY static stripes stripes_from(int pixel, double ratio, double low, double high,
                                        const ll_hole_grid *hole_grid) {
  const double period = hole_grid->period * ratio;
  stripes s = {(high - low) * ratio, period, 1 / period, pixel - 1 - low * ratio, 0, hole_grid->crisp};
  // A crisp stripe keeps its middle, and has all of each pixel whose middle it holds. A pixel's middle that is exactly
  // on an edge counts as before it.
  if (s.crisp) {
    const double whole = s.width < period - 0.5 ? ll_crisp_width(s.width) : s.width;
    s.at += (whole - s.width) / 2 - 0.500001;
    s.width = whole;
  }
  next_share(&s);
  return s;
}

// Shares and ink are at most 255 and factors at most 256, so every product fits 16 bits.
static void cut(ll_lanes *out, const ll_lanes *ink, const ll_lanes *columns, uint16_t row_share, size_t count) {
  for (size_t i = 0; i < count; i++) {
    ll_lanes hole = columns[i] * row_share >> 8;
    out[i] = ink[i] * (FULL - hole - (hole >> 7)) >> 8;
  }
}

// This does what ll_blend does. A channel's difference may wrap around in 16 bits, and the sum wraps back.
static void colour_row(uint32_t *row, const ll_lanes *ink, uint32_t paper, uint32_t colour, int width) {
#define CHANNEL(shift)                                                                                                 \
  (amount * (uint16_t)((colour >> (shift)&255) + 0x10000 - (paper >> (shift)&255)) +                                   \
   (uint16_t)((paper >> (shift)&255) << 8))
  for (; width >= LANES; width -= LANES, row += LANES, ink++) {
    const ll_lanes amount = *ink + (*ink >> 7);
    const ll_lanes red_green = CHANNEL(0) >> 8 | (CHANNEL(8) & 0xFF00), blue_alpha = CHANNEL(16) >> 8 | 0xFF00;
    *(ll_lanes *)row = __builtin_shufflevector(red_green, blue_alpha, 0, 8, 1, 9, 2, 10, 3, 11);
    *(ll_lanes *)(row + 4) = __builtin_shufflevector(red_green, blue_alpha, 4, 12, 5, 13, 6, 14, 7, 15);
  }
  for (const uint16_t *rest = (const uint16_t *)ink; width-- > 0; rest++)
    *row++ = ll_blend(paper, colour, *rest + (*rest >> 7));
}

bool ll_raster_carpet_fill(const ll_brush *brush, uint32_t paper, ll_area area, const ll_hole_grid *hole_grids,
                           int count) {
  const ll_surface surface = brush->surface;
  const int left = ll_pixel_of(area.left + 0.5, surface.width), top = ll_pixel_of(area.top + 0.5, surface.height);
  const int width = ll_pixel_of(area.right + 0.5, surface.width) - left;
  const int bottom = ll_pixel_of(area.bottom + 0.5, surface.height);
  const size_t stride = (size_t)width / LANES + 1;
  // One row of plain ink, then for each hole grid its columns' shares and its product.
  ll_lanes *rows = calloc(stride * (size_t)(2 * count + 1), sizeof *rows);
  if (!rows) return false;
  for (size_t i = 0; i < stride; i++) rows[i] += (uint16_t)LL_MIN(brush->opacity, 255);
  stripes down[LL_MAX_HOLE_GRIDS];
  for (int i = 0; i < count; i++) {
    const ll_area stripe = hole_grids[i].stripe;
    stripes across = stripes_from(left, surface.ratio, stripe.left, stripe.right, &hole_grids[i]);
    down[i] = stripes_from(top, surface.ratio, stripe.top, stripe.bottom, &hole_grids[i]);
    uint16_t *columns = (uint16_t *)(rows + stride * (size_t)(2 * i + 1));
    for (int x = 0; x < width; x++) columns[x] = (uint16_t)(next_share(&across) * 255 + 0.5);
  }

  const ll_lanes *products[LL_MAX_HOLE_GRIDS + 1] = {rows};
  uint16_t shares[LL_MAX_HOLE_GRIDS] = {0};
  for (int y = top; y < bottom; y++) {
    bool changed = y == top;
    for (int i = 0; i < count; i++) {
      const uint16_t row_share = (uint16_t)(next_share(&down[i]) * hole_grids[i].strength * FULL + 0.5);
      changed |= row_share != shares[i];
      if (!changed) continue;
      shares[i] = row_share;
      ll_lanes *product = rows + stride * (size_t)(2 * i + 2);
      if (row_share) cut(product, products[i], product - stride, row_share, stride);
      products[i + 1] = row_share ? product : products[i];
    }
    uint32_t *row = surface.pixels + (ptrdiff_t)y * surface.width + left;
    if (changed) colour_row(row, products[count], paper, brush->colour, width);
    else memcpy(row, row - surface.width, (size_t)width * sizeof *row);
  }
  free(rows);
  return true;
}
