#include "draw/ground.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Fewer shapes are drawn about as quickly as their pixels are copied.
enum { LEAST_SHAPES = 200 };

ll_camera ll_ground_follow(ll_ground *ground, ll_camera camera, double ratio) {
  const ll_point anchor = ground->camera.anchor;
  const ll_spot from = ll_camera_spot(&ground->camera, anchor.x, anchor.y);
  const ll_spot to = ll_camera_spot(&camera, anchor.x, anchor.y), way = {to.x - from.x, to.y - from.y};
  ground->shift = (ll_spot){rint(way.x * ratio), rint(way.y * ratio)};
  if (ground->pixels) ll_camera_pan(&camera, ground->shift.x / ratio - way.x, ground->shift.y / ratio - way.y);
  return ground->camera = camera;
}

// Draws a strip of the ground as a scene of its own. The surface, which is painted over afterwards, lends the room.
static bool draw_strip(const ll_ground *ground, const ll_scene *scene, ll_surface surface, int left, int top, int width,
                       int height) {
  if (width == 0 || height == 0) return true;
  const double ratio = surface.ratio, x = left / ratio, y = top / ratio;
  ll_scene strip = {.width = width / ratio, .height = height / ratio, .palette = scene->palette};
  for (const ll_shape *shape = scene->shapes.items; shape < scene->shapes.items + scene->ground; shape++) {
    // A segment's ends lie where a box's corners do.
    const ll_area at = {shape->box.left - x, shape->box.top - y, shape->box.right - x, shape->box.bottom - y};
    if (shape->kind == LL_BOX) ll_draw_box(&strip, at, shape->paint);
    else
      ll_draw_segment(&strip, (ll_spot){at.left, at.top}, (ll_spot){at.right, at.bottom}, shape->segment.width,
                      shape->paint);
  }
  const bool drawn = ll_rasterise(&strip, (ll_surface){surface.pixels, width, height, ratio});
  ll_scene_free(&strip);
  for (ptrdiff_t row = 0; row < height; row++)
    memcpy(ground->pixels + (top + row) * surface.width + left, surface.pixels + row * width,
           (size_t)width * sizeof *surface.pixels);
  return drawn;
}

bool ll_ground_rasterise(ll_ground *ground, const ll_scene *scene, ll_surface surface) {
  const int width = surface.width, height = surface.height, count = width * height;
  const size_t size = sizeof *surface.pixels;
  if (scene->ground < LEAST_SHAPES) {
    ll_ground_drop(ground);
    return ll_rasterise(scene, surface);
  }
  int right = 0, down = height;
  if (!ground->pixels) {
    if (!(ground->pixels = malloc((size_t)count * size))) return false;
  } else if (fabs(ground->shift.x) < width && fabs(ground->shift.y) < height) {
    right = (int)ground->shift.x;
    down = (int)ground->shift.y;
    // What leaves one side comes back in at the other, inside the strip that is drawn afresh.
    const int shift = down * width + right;
    memmove(ground->pixels + LL_MAX(shift, 0), ground->pixels + LL_MAX(-shift, 0), (size_t)(count - abs(shift)) * size);
  }
  const bool drawn = draw_strip(ground, scene, surface, 0, down < 0 ? height + down : 0, width, abs(down)) &&
                     draw_strip(ground, scene, surface, right < 0 ? width + right : 0, 0, abs(right), height);
  memcpy(surface.pixels, ground->pixels, (size_t)count * size);
  return drawn && ll_rasterise_from(scene, scene->ground, surface);
}

void ll_ground_drop(ll_ground *ground) {
  free(ground->pixels);
  ground->pixels = NULL;
}
