// What the parts of the rasteriser share. Coordinates here are device pixels.
#pragma once

#include <math.h>

#include "draw/scene.h"
#include "draw/surface.h"

// The rasteriser is compiled for speed, so the compiler would copy a function into each caller unless it has this mark.
#define LL_ONE_COPY __attribute__((noinline))

typedef struct ll_brush {
  ll_surface surface;
  uint32_t colour; // as a pixel
  float opacity;   // 0 to 256
} ll_brush;

// `amount` runs from 0 to 256. Red and blue share one multiplication.
static inline uint32_t ll_blend(uint32_t under, uint32_t over, uint32_t amount) {
  uint32_t red_blue = (under & 0xFF00FF) * (256 - amount) + (over & 0xFF00FF) * amount;
  uint32_t green = (under & 0xFF00) * (256 - amount) + (over & 0xFF00) * amount;
  return 0xFF000000 | ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

// Four pixels, or eight of their channels.
typedef uint32_t ll_quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t ll_lanes __attribute__((vector_size(16), aligned(2), may_alias));

// Does ll_blend for four pixels, each with its amount in both of its lanes.
static inline ll_quad ll_blend_quad(ll_quad under, uint32_t over, ll_lanes amounts) {
  const ll_lanes old = (ll_lanes)under, fresh = (ll_lanes)((ll_quad){0} + over), rest = 256 - amounts;
  const ll_lanes red_blue = (old & 255) * rest + (fresh & 255) * amounts;
  const ll_lanes green_alpha = (old >> 8) * rest + (fresh >> 8) * amounts;
  return (ll_quad)(red_blue >> 8 | (green_alpha & 0xFF00));
}

// Rounds down into 0 to `limit`.
int ll_pixel_of(double coordinate, int limit);

// A level or upright stroke is this many whole pixels wide.
static inline double ll_crisp_width(double width) { return LL_MAX(floor(width + 0.4), 1); }

// Blends the brush's colour into a rectangle of whole pixels, by `strength` from 0 to 256.
void ll_tint(const ll_brush *brush, int left, int top, int width, int height, double strength);

void ll_raster_box(const ll_brush *brush, ll_area area);
void ll_raster_segment(const ll_brush *brush, ll_spot from, ll_spot to, double width);
bool ll_raster_polygon(const ll_brush *brush, const ll_spot *corners, size_t count);
bool ll_raster_label(const ll_brush *brush, ll_spot origin, double size, const char *text);

// Draws what ll_raster_label draws, with each character moved by at most an eighth of a pixel.
bool ll_stamp_label(const ll_brush *brush, ll_spot origin, double size, double pitch, const char *text);

// `area` is in device pixels; the hole grids, like a polygon's corners, are still in CSS pixels.
bool ll_raster_carpet_fill(const ll_brush *brush, uint32_t paper, ll_area area, const ll_hole_grid *hole_grids,
                           int count);
