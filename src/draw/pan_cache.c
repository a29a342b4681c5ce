#include "draw/pan_cache.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// With fewer shapes than this, drawing them is about as quick as copying their pixels.
enum { LEAST_SHAPES = 200 };

ll_camera ll_pan_cache_follow(ll_pan_cache *cache, ll_camera camera, double ratio) {
  const ll_point anchor = cache->camera.anchor;
  const ll_spot from = ll_camera_spot(&cache->camera, anchor.x, anchor.y);
  const ll_spot to = ll_camera_spot(&camera, anchor.x, anchor.y), moved = {to.x - from.x, to.y - from.y};
  cache->shift = (ll_spot){rint(moved.x * ratio), rint(moved.y * ratio)};
  if (cache->pixels) ll_camera_pan(&camera, cache->shift.x / ratio - moved.x, cache->shift.y / ratio - moved.y);
  return cache->camera = camera;
}

// Draws a strip of the cache as a scene of its own. The surface serves as scratch space, since it is painted
// afterwards.
static bool draw_strip(const ll_pan_cache *cache, const ll_scene *scene, ll_surface surface, int left, int top,
                       int width, int height) {
  if (width == 0 || height == 0) return true;
  const double ratio = surface.ratio, x = left / ratio, y = top / ratio;
  ll_scene strip = {.width = width / ratio, .height = height / ratio, .palette = scene->palette};
  for (const ll_shape *shape = scene->shapes.items; shape < scene->shapes.items + scene->pannable; shape++) {
    // In the union, a segment's ends share their memory with a box's corners, so this shifts either.
    const ll_area at = {shape->box.left - x, shape->box.top - y, shape->box.right - x, shape->box.bottom - y};
    if (shape->kind == LL_BOX) ll_draw_box(&strip, at, shape->paint);
    else
      ll_draw_segment(&strip, (ll_spot){at.left, at.top}, (ll_spot){at.right, at.bottom}, shape->segment.width,
                      shape->paint);
  }
  const bool drawn = ll_rasterise(&strip, (ll_surface){surface.pixels, width, height, ratio, surface.stamps});
  ll_scene_free(&strip);
  const int count = surface.width * surface.height;
  for (ptrdiff_t row = 0; row < height; row++) {
    ptrdiff_t at = cache->start + (top + row) * surface.width + left;
    if (at >= count) at -= count;
    const ptrdiff_t fitting = LL_MIN(width, count - at);
    const uint32_t *from = surface.pixels + row * width;
    memcpy(cache->pixels + at, from, (size_t)fitting * sizeof *from);
    memcpy(cache->pixels, from + fitting, (size_t)(width - fitting) * sizeof *from);
  }
  return drawn;
}

bool ll_pan_cache_rasterise(ll_pan_cache *cache, const ll_scene *scene, ll_surface surface) {
  const int width = surface.width, height = surface.height, count = width * height;
  const size_t size = sizeof *surface.pixels;
  if (scene->pannable < LEAST_SHAPES) {
    ll_pan_cache_drop(cache);
    return ll_rasterise(scene, surface);
  }
  int right = 0, down = height;
  if (!cache->pixels) {
    if (!(cache->pixels = malloc((size_t)count * size))) return false;
    cache->start = 0;
  } else if (fabs(cache->shift.x) < width && fabs(cache->shift.y) < height) {
    right = (int)cache->shift.x;
    down = (int)cache->shift.y;
    // What leaves one side comes back in at the other, inside the strip that is drawn afresh.
    cache->start = (cache->start + count - down * width - right) % count;
  }
  const bool drawn = draw_strip(cache, scene, surface, 0, down < 0 ? height + down : 0, width, abs(down)) &&
                     draw_strip(cache, scene, surface, right < 0 ? width + right : 0, 0, abs(right), height);
  const size_t start = (size_t)cache->start, rest = (size_t)count - start;
  memcpy(surface.pixels, cache->pixels + start, rest * size);
  memcpy(surface.pixels + rest, cache->pixels, start * size);
  return drawn && ll_rasterise_from(scene, scene->pannable, surface);
}

void ll_pan_cache_drop(ll_pan_cache *cache) {
  free(cache->pixels);
  cache->pixels = NULL;
}
