// Fills polygons and labels by exact area. Each edge notes how it changes the coverage from one pixel to the next, and
// a running sum along the row turns those changes into coverage.
#include <math.h>
#include <stdlib.h>

#include "draw/font.h"
#include "draw/raster_parts.h"

typedef struct mask {
  float *changes; // rows of width + 2
  int left, top, width, height;
  ll_spot start, pen; // of the open contour, relative to the mask
} mask;

static bool open_mask(mask *m, ll_surface surface, ll_area area) {
  *m = (mask){.left = ll_pixel_of(area.left, surface.width), .top = ll_pixel_of(area.top, surface.height)};
  m->width = ll_pixel_of(area.right + 1, surface.width) - m->left;
  m->height = ll_pixel_of(area.bottom + 1, surface.height) - m->top;
  m->changes = calloc((size_t)(m->width + 2) * (size_t)m->height + 1, sizeof *m->changes);
  return m->changes != NULL;
}

// Adds the part of an edge that lies in one row, `rise` high. Anything to the left of the mask counts as on its border.
static void add_piece(const mask *m, float *row, double left, double right, double rise) {
  if (right - left < 1e-6) right = left + 1e-6;
  const double density = rise / (right - left);
  if (left < 0) row[0] += (float)(density * (LL_MIN(right, 0) - left));
  for (double x = LL_MAX(left, 0), end = LL_MIN(right, m->width); x < end;) {
    int pixel = (int)x;
    double next = LL_MIN(pixel + 1, end), part = density * (next - x), beyond = (x + next) / 2 - pixel;
    row[pixel] += (float)(part * (1 - beyond));
    row[pixel + 1] += (float)(part * beyond);
    x = next;
  }
}

static void line_to(mask *m, ll_spot to) {
  const ll_spot from = m->pen;
  m->pen = to;
  if (from.y == to.y) return;
  const double slope = (to.x - from.x) / (to.y - from.y), sign = to.y > from.y ? 1 : -1;
  const double bottom = LL_MIN(LL_MAX(from.y, to.y), m->height);
  for (double y = LL_MAX(LL_MIN(from.y, to.y), 0); y < bottom;) {
    double next = LL_MIN((int)y + 1, bottom), a = from.x + (y - from.y) * slope, b = from.x + (next - from.y) * slope;
    add_piece(m, m->changes + (ptrdiff_t)y * (m->width + 2), LL_MIN(a, b), LL_MAX(a, b), (next - y) * sign);
    y = next;
  }
}

static void trace(void *context, char verb, ll_spot control, ll_spot to) {
  mask *m = context;
  to = (ll_spot){to.x - m->left, to.y - m->top};
  if (verb == 'M') {
    line_to(m, m->start);
    m->start = m->pen = to;
    return;
  }
  const ll_spot from = m->pen;
  control = (ll_spot){control.x - m->left, control.y - m->top};
  int pieces = verb == 'Q' ? 1 + (int)sqrt(ll_distance(from, to) * 1.5) : 1;
  for (int i = 1; i < pieces; i++) {
    double part = (double)i / pieces;
    line_to(m, ll_between(ll_between(from, control, part), ll_between(control, to, part), part));
  }
  line_to(m, to);
}

static void paint_mask(mask *m, const ll_brush *brush) {
  line_to(m, m->start);
  for (int y = 0; y < m->height; y++) {
    const float *changes = m->changes + (ptrdiff_t)y * (m->width + 2);
    float cover = 0;
    // Between two edges the coverage stays the same, so most of a large shape is painted in long runs.
    for (int x = 0, end; x < m->width; x = end) {
      cover += changes[x];
      for (end = x + 1; end < m->width && changes[end] == 0;) end++;
      const float share = fabsf(cover);
      if (share > 0.002F) ll_tint(brush, m->left + x, m->top + y, end - x, 1, LL_MIN(share, 1) * brush->opacity);
    }
  }
  free(m->changes);
}

bool ll_raster_polygon(const ll_brush *brush, const ll_spot *corners, size_t count) {
  const double ratio = brush->surface.ratio;
  ll_area area = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (size_t i = 0; i < count; i++) {
    ll_spot at = {corners[i].x * ratio, corners[i].y * ratio};
    area = (ll_area){fmin(area.left, at.x), fmin(area.top, at.y), fmax(area.right, at.x), fmax(area.bottom, at.y)};
  }
  mask m;
  if (!open_mask(&m, brush->surface, area)) return false;
  for (size_t i = 0; i < count; i++) {
    ll_spot at = {corners[i].x * ratio, corners[i].y * ratio};
    trace(&m, i == 0 ? 'M' : 'L', at, at);
  }
  paint_mask(&m, brush);
  return true;
}

bool ll_raster_label(const ll_brush *brush, ll_spot origin, double size, const char *text) {
  origin.y = floor(origin.y + 0.5); // a baseline between pixels would blur every digit
  mask m;
  ll_area area = {origin.x - 1, origin.y - size, origin.x + ll_font_width(text, size) + 1, origin.y + size * 0.3};
  if (!open_mask(&m, brush->surface, area)) return false;
  ll_font_trace(text, origin, size, 0, trace, &m);
  paint_mask(&m, brush);
  return true;
}
