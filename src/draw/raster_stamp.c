// Draws thousands of labels quickly. Filling outlines is slow, so each character is filled once and then copied.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/font.h"
#include "draw/raster_parts.h"

static void find_ink(ll_stamp *stamp, int height) {
  stamp->left = stamp->width;
  stamp->top = height;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < stamp->width; x++) {
      if (!(stamp->pixels[y * stamp->width + x] & 255)) continue;
      stamp->left = LL_MIN(stamp->left, x);
      stamp->right = LL_MAX(stamp->right, x + 1);
      stamp->top = LL_MIN(stamp->top, y);
      stamp->bottom = y + 1;
    }
  }
}

static bool make_stamp(ll_stamp *stamp, ll_span bytes, double size, int place) {
  // A space on each side makes room for what overhangs, like the foot of a j.
  char text[8] = " ";
  memcpy(text + 1, bytes.at, ll_span_length(bytes));
  const double space = ll_font_width(" ", size), advance = ll_font_width(text + 1, size);
  text[1 + ll_span_length(bytes)] = ' ';
  const int margin = (int)space + 2, height = (int)(size * 1.3) + 3;
  free(stamp->pixels);
  // Three more columns let a row be read four pixels at a time.
  *stamp =
      (ll_stamp){.advance = advance, .width = (int)advance + 2 * margin + 3, .pen_x = margin, .pen_y = (int)size + 1};
  if (!(stamp->pixels = calloc((size_t)stamp->width * (size_t)height, sizeof *stamp->pixels))) return false;
  const ll_brush white = {{stamp->pixels, stamp->width, height, 1, NULL}, 0xFFFFFFFF, 256};
  const ll_spot origin = {margin + (double)place / LL_STAMP_PLACES - space, stamp->pen_y};
  if (!ll_raster_label(&white, origin, size, text)) return false;
  find_ink(stamp, height);
  // A stamp gets its character last, so that one that could not be made is never used.
  stamp->character = ll_span_take(&bytes);
  stamp->size = size;
  return true;
}

// The stamp's first pixel goes to (x, y) of the surface.
static void press(const ll_stamp *stamp, const ll_brush *brush, int x, int y) {
  const ll_surface surface = brush->surface;
  const ll_stamp own = *stamp; // The compiler knows that writing a pixel cannot change this copy.
  const uint32_t colour = brush->colour;
  const uint16_t opacity = (uint16_t)brush->opacity;
  const int left = LL_MAX(stamp->left, -x), right = LL_MIN(stamp->right, surface.width - x);
  const int bottom = LL_MIN(stamp->bottom, surface.height - y);
  // A row is blended four pixels at a time, as far as the surface has room for that.
  const int quads_end = LL_MIN(right, surface.width - x - 3);
  for (int row = LL_MAX(stamp->top, -y); row < bottom; row++) {
    const uint32_t *ink = own.pixels + row * own.width;
    uint32_t *pixels = surface.pixels + (ptrdiff_t)(y + row) * surface.width;
    int column = left;
    for (; column < quads_end; column += 4) {
      const ll_lanes part = (*(const ll_lanes *)(ink + column) & 255) * opacity >> 8;
      ll_quad *quad = (ll_quad *)(pixels + (x + column));
      *quad = ll_blend_quad(*quad, colour, part + (part >> 7));
    }
    for (; column < right; column++) ll_tint(brush, x + column, y + row, 1, 1, (ink[column] & 255) * opacity / 255.0);
  }
}

bool ll_stamp_label(const ll_brush *brush, ll_spot origin, double size, double pitch, const char *text) {
  const int baseline = (int)floor(origin.y + 0.5);
  for (ll_span rest = ll_span_of(text); rest.at < rest.end;) {
    const char *start = rest.at;
    const uint32_t character = ll_span_take(&rest);
    const double x = origin.x + 0.5 / LL_STAMP_PLACES, pixel = floor(x);
    const int place = LL_MIN((int)((x - pixel) * LL_STAMP_PLACES), LL_STAMP_PLACES - 1);
    ll_stamp *stamp = &brush->surface.stamps->slots[(int)(character % LL_STAMP_CHARACTERS) * LL_STAMP_PLACES + place];
    if ((stamp->character != character || stamp->size != size) &&
        !make_stamp(stamp, (ll_span){start, rest.at}, size, place))
      return false;
    press(stamp, brush, (int)pixel - stamp->pen_x, baseline - stamp->pen_y);
    origin.x += pitch > 0 ? pitch : stamp->advance;
  }
  return true;
}

void ll_stamps_free(ll_stamps *stamps) {
  for (int i = 0; i < LL_COUNT(stamps->slots); i++) free(stamps->slots[i].pixels);
}
