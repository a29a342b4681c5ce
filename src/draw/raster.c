#include "draw/raster.h"

#include <math.h>
#include <string.h>

#include "draw/raster_parts.h"

static uint32_t pixel_of(const ll_scene *scene, ll_role role) {
  uint32_t rgb = scene->palette.colours[role];
  return 0xFF000000 | (rgb & 0xFF) << 16 | (rgb & 0xFF00) | rgb >> 16;
}

static void raster_disc(const ll_brush *brush, ll_spot centre, double radius, double ring) {
  const ll_surface surface = brush->surface;
  const ll_area area = ll_around(centre, radius);
  int right = ll_pixel_of(area.right + 1, surface.width), bottom = ll_pixel_of(area.bottom + 1, surface.height);
  for (int y = ll_pixel_of(area.top, surface.height); y < bottom; y++) {
    for (int x = ll_pixel_of(area.left, surface.width); x < right; x++) {
      const double across = x + 0.5 - centre.x, down = y + 0.5 - centre.y;
      const double inside = radius + 0.5 - sqrt(across * across + down * down);
      if (inside <= 0) continue;
      double cover = LL_MIN(inside, 1) - (ring > 0 && inside > ring ? LL_MIN(inside - ring, 1) : 0);
      uint32_t *pixel = surface.pixels + (ptrdiff_t)y * surface.width + x;
      *pixel = ll_blend(*pixel, brush->colour, (uint32_t)(cover * brush->opacity + 0.5));
    }
  }
}

static ll_spot spot_in_pixels(ll_spot spot, double ratio) { return (ll_spot){spot.x * ratio, spot.y * ratio}; }

static ll_area area_in_pixels(ll_area area, double ratio) {
  return (ll_area){area.left * ratio, area.top * ratio, area.right * ratio, area.bottom * ratio};
}

static bool raster_shape(const ll_scene *scene, const ll_shape *shape, ll_surface surface) {
  const ll_brush brush = {surface, pixel_of(scene, ll_paint_role(shape->paint)),
                          (float)ll_paint_opacity(shape->paint) * 256};
  const double ratio = surface.ratio;
  switch (shape->kind) {
  case LL_BOX: ll_raster_box(&brush, area_in_pixels(shape->box, ratio)); break;
  case LL_SEGMENT:
    ll_raster_segment(&brush, spot_in_pixels(shape->segment.from, ratio), spot_in_pixels(shape->segment.to, ratio),
                      shape->segment.width * ratio);
    break;
  case LL_DISC:
    raster_disc(&brush, spot_in_pixels(shape->disc.centre, ratio), shape->disc.radius * ratio,
                shape->disc.ring * ratio);
    break;
  case LL_POLYGON:
    return ll_raster_polygon(&brush, scene->corners.items + shape->polygon.corners.first, shape->polygon.corners.count);
  case LL_LABEL:
    return ll_stamp_label(&brush, spot_in_pixels(shape->label.origin, ratio), shape->label.em * ratio,
                          shape->label.pitch * ratio, scene->letters.items + shape->label.letters.first);
  case LL_LETTERING: break;
  case LL_CARPET_FILL:
    return ll_raster_carpet_fill(&brush, pixel_of(scene, LL_PAPER), area_in_pixels(shape->carpet_fill.area, ratio),
                                 scene->hole_grids.items + shape->carpet_fill.hole_grids.first,
                                 (int)shape->carpet_fill.hole_grids.count);
  }
  return true;
}

static void clear(ll_surface surface, uint32_t paper) {
  const size_t width = (size_t)surface.width;
  for (size_t x = 0; x < width; x++) surface.pixels[x] = paper;
  for (size_t y = 1; y < (size_t)surface.height; y++)
    memcpy(surface.pixels + y * width, surface.pixels, width * sizeof paper);
}

// A carpet's fill paints its holes too, so it needs no paper under it.
static bool starts_by_covering(const ll_scene *scene) {
  const ll_shape *first = scene->shapes.items;
  return scene->shapes.count > 0 && first->kind == LL_CARPET_FILL &&
         ll_area_within(ll_grown(ll_scene_area(scene), 1), first->carpet_fill.area);
}

bool ll_rasterise_from(const ll_scene *scene, size_t drawn, ll_surface surface) {
  if (drawn == 0 && !starts_by_covering(scene)) clear(surface, pixel_of(scene, LL_PAPER));
  ll_stamps stamps = {0};
  if (!surface.stamps) surface.stamps = &stamps;
  while (drawn < scene->shapes.count && raster_shape(scene, &scene->shapes.items[drawn], surface)) drawn++;
  ll_stamps_free(&stamps);
  return drawn == scene->shapes.count && !scene->failed;
}
