// Straight strokes: one short run of pixels for each step along the longer axis.
#include <math.h>

#include "draw/raster_parts.h"

enum { ONE = 1 << 16 }; // This fixed point fits 32 bits, as a surface is at most 16,384 pixels a side.
enum { WIDEST = 128 };  // Up to this many pixels across, the lengths in step_in_quads fit 16 bits.

// Grid lines often fall exactly between two pixels, where the last bit of a double must not choose the side.
static double nearest(double coordinate) { return floor(coordinate + 0.500001); }

// A level or upright stroke is moved onto whole pixels, so that grids stay crisp.
static void raster_aligned(const ll_brush *brush, ll_spot from, ll_spot to, double width) {
  const double thickness = ll_crisp_width(width);
  ll_area area = {fmin(from.x, to.x), fmin(from.y, to.y), fmax(from.x, to.x), fmax(from.y, to.y)};
  area = (ll_area){nearest(area.left), nearest(area.top), nearest(area.right), nearest(area.bottom)};
  if (from.x == to.x) area.right = (area.left = nearest(from.x - thickness / 2)) + thickness;
  else area.bottom = (area.top = nearest(from.y - thickness / 2)) + thickness;
  ll_raster_box(brush, area);
}

// A stroke as it crosses the surface. At each step along the longer axis it covers `span` across, from `low` on.
typedef struct stroke {
  uint32_t *pixels; // This is the surface's first pixel across, at the first step.
  ptrdiff_t along, across;
  int32_t low, rise, span, breadth; // in fixed point
  uint32_t colour, opacity;
} stroke;

LL_ONE_COPY static void step_once(const stroke *s, int step) {
  const int32_t low = s->low + step * s->rise, high = LL_MIN(low + s->span, s->breadth);
  for (int32_t at = LL_MAX(low, 0); at < high;) {
    const int32_t next = LL_MIN((at | 0xFFFF) + 1, high);
    uint32_t *pixel = s->pixels + step * s->along + (at >> 16) * s->across;
    *pixel = ll_blend(*pixel, s->colour, (uint32_t)(next - at) * s->opacity >> 16);
    at = next;
  }
}

// Whether `reach` pixels across, from the first that this step touches, are all on the surface.
static bool is_inside(const stroke *s, int step, int reach) {
  const int32_t low = s->low + step * s->rise;
  return low >= 0 && (low >> 16) + reach <= s->breadth >> 16;
}

// Blends the two pixels across from `first` and the two from `second`.
static inline void blend_four(uint32_t *first, uint32_t *second, ptrdiff_t across, uint32_t colour, ll_lanes amounts) {
  const ll_quad over = ll_blend_quad((ll_quad){first[0], first[across], second[0], second[across]}, colour, amounts);
  first[0] = over[0];
  first[across] = over[1];
  second[0] = over[2];
  second[across] = over[3];
}

// Draws steps that are inside the surface and `reach` pixels across, a multiple of four. Lengths are in 128ths of a
// pixel.
static void step_in_quads(const stroke *s, int step, int end, int reach) {
  typedef int16_t lengths __attribute__((vector_size(16)));
  const stroke own = *s; // The compiler knows that writing a pixel cannot change this copy.
  for (int32_t low = own.low + step * own.rise; step < end; step++, low += own.rise) {
    uint32_t *pixel = own.pixels + step * own.along + (low >> 16) * own.across;
    const lengths none = {0}, whole = none + 128;
    lengths start = (int16_t)((low & 0xFFFF) >> 9) - (lengths){0, 0, 128, 128, 256, 256, 384, 384};
    for (int done = 0; done < reach; done += 4, start -= 512) {
      const lengths stop = __builtin_elementwise_min(start + (int16_t)(own.span >> 9), whole);
      const lengths part = __builtin_elementwise_max(stop - __builtin_elementwise_max(start, none), none);
      blend_four(pixel + done * own.across, pixel + (done + 2) * own.across, own.across, own.colour,
                 ((ll_lanes)part * (uint16_t)own.opacity + 64) >> 7);
    }
  }
}

// Draws an even number of steps that are inside the surface and span one pixel. Each step touches two pixels, so two
// steps fill a quad.
static void step_in_pairs(const stroke *s, int step, int end) {
  const ptrdiff_t along = s->along, across = s->across;
  const int32_t rise = s->rise;
  const uint32_t colour = s->colour;
  const uint16_t opacity = (uint16_t)s->opacity;
  int32_t low = s->low + step * rise;
  // Coverage is counted in 65,536ths, so it wraps around as the stroke moves on to the next pixel.
  const uint16_t here = (uint16_t)low, next = (uint16_t)(low + rise), change = (uint16_t)(2 * rise);
  const ll_lanes nearer = {0xFFFF, 0xFFFF, 0, 0, 0xFFFF, 0xFFFF, 0, 0};
  ll_lanes parts = {here, here, here, here, next, next, next, next};
  for (; step < end; step += 2, low += 2 * rise, parts += change) {
    uint32_t *column = s->pixels + step * along;
    uint32_t *first = column + (low >> 16) * across, *second = column + along + ((low + rise) >> 16) * across;
    blend_four(first, second, across, colour, (((parts ^ nearer) >> 8) * opacity + 128) >> 8);
  }
}

void ll_raster_segment(const ll_brush *brush, ll_spot from, ll_spot to, double width) {
  if (from.x == to.x || from.y == to.y) {
    if (from.x != to.x || from.y != to.y) raster_aligned(brush, from, to, width);
    return;
  }
  // From here on x is the longer axis, whichever that is on the surface.
  const ll_surface surface = brush->surface;
  const bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
  if (steep) from = (ll_spot){from.y, from.x}, to = (ll_spot){to.y, to.x};
  const int length = steep ? surface.height : surface.width, breadth = steep ? surface.width : surface.height;
  const double slope = (to.y - from.y) / (to.x - from.x), run = width * sqrt(1 + slope * slope);
  const int first = ll_pixel_of(fmin(from.x, to.x) + 0.5, length), end = ll_pixel_of(fmax(from.x, to.x) + 0.5, length);

  // A run under a pixel and a half is drawn as one pixel with the same amount of ink, which touches only two.
  const bool hairline = run < 1.5 && brush->opacity * run <= 256;
  stroke s = {.along = steep ? surface.width : 1,
              .across = steep ? 1 : surface.width,
              .rise = (int32_t)(slope * ONE),
              .span = hairline ? ONE : (int32_t)(run * ONE),
              .breadth = breadth * ONE,
              .colour = brush->colour,
              .opacity = (uint32_t)(brush->opacity * (hairline ? run : 1))};
  s.pixels = surface.pixels + first * s.along;
  s.low = (int32_t)((from.y + (first + 0.5 - from.x) * slope) * ONE) - s.span / 2;
  const int reach = hairline ? 2 : (s.span / ONE + 5) / 4 * 4;
  // The ends are drawn a step at a time, until the rest has an even length and lies wholly inside the surface.
  int step = 0, steps = end - first;
  while (step < steps && (reach > WIDEST || !is_inside(&s, step, reach))) step_once(&s, step++);
  while (step < steps && ((steps - step) % 2 || !is_inside(&s, steps - 1, reach))) step_once(&s, --steps);
  if (hairline) step_in_pairs(&s, step, steps);
  else step_in_quads(&s, step, steps, reach);
}
