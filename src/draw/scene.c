#include "draw/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Clipped edges end this far outside the frame, where no stroke shows them.
enum { BLEED = 8 };

void ll_scene_begin(ll_scene *scene, double width, double height, ll_palette palette) {
  scene->width = width;
  scene->height = height;
  scene->palette = palette;
  scene->shapes.count = scene->corners.count = scene->letters.count = scene->hole_grids.count = scene->taken.count = 0;
  scene->pannable = 0;
  scene->failed = false;
  scene->raising = false;
  scene->clip = ll_scene_area(scene);
  scene->place_rulers = NULL;
  scene->unplaced_count = 0;
}

void ll_scene_free(ll_scene *scene) {
  free(scene->shapes.items);
  free(scene->corners.items);
  free(scene->letters.items);
  free(scene->hole_grids.items);
  free(scene->taken.items);
  *scene = (ll_scene){0};
}

ll_area ll_scene_area(const ll_scene *scene) { return (ll_area){0, 0, scene->width, scene->height}; }

void ll_scene_raise(ll_scene *scene) {
  scene->raising = true;
  scene->clip = ll_scene_area(scene);
}

static ll_area bounds(const ll_scene *scene) { return ll_grown(ll_scene_area(scene), BLEED); }

static void add(ll_scene *scene, ll_shape shape) {
  shape.raised = scene->raising;
  if (ll_paint_opacity(shape.paint) > 0.004 && !LL_PUSH(&scene->shapes, shape)) scene->failed = true;
}

// Adds a shape whose details go in one of the scene's other lists.
#define ADD_WITH(scene, list, shape, slice, details)                                                                   \
  do {                                                                                                                 \
    (shape).slice.first = (scene)->list.count;                                                                         \
    if (!LL_RESERVE(&(scene)->list, (shape).slice.count + 1)) {                                                        \
      (scene)->failed = true;                                                                                          \
      break;                                                                                                           \
    }                                                                                                                  \
    memcpy((scene)->list.items + (shape).slice.first, details, (shape).slice.count * sizeof *(details));               \
    (scene)->list.count += (shape).slice.count;                                                                        \
    add(scene, shape);                                                                                                 \
  } while (0)

static bool clip_area(const ll_scene *scene, ll_area *area) {
  *area = ll_shared_area(*area, bounds(scene));
  return area->left < area->right && area->top < area->bottom;
}

void ll_draw_box(ll_scene *scene, ll_area area, ll_paint paint) {
  if (clip_area(scene, &area)) add(scene, (ll_shape){LL_BOX, paint, .box = area});
}

// Returns how far a spot lies inside one side of an area. The sides are numbered 0 to 3.
static double depth(ll_area area, int side, ll_spot spot) {
  const double depths[] = {spot.x - area.left, area.right - spot.x, spot.y - area.top, area.bottom - spot.y};
  return depths[side];
}

// The crossing is measured from the nearer end and put exactly on the side, so that a distant end costs no precision.
static ll_spot crossing(ll_area area, int side, ll_spot a, ll_spot b) {
  double from_a = depth(area, side, a), from_b = depth(area, side, b);
  ll_spot spot = fabs(from_a) < fabs(from_b) ? ll_between(a, b, from_a / (from_a - from_b))
                                             : ll_between(b, a, from_b / (from_b - from_a));
  if (side < 2) spot.x = side == 0 ? area.left : area.right;
  else spot.y = side == 2 ? area.top : area.bottom;
  return spot;
}

bool ll_clip_segment(ll_area area, ll_spot *from, ll_spot *to) {
  for (int side = 0; side < 4; side++) {
    bool from_in = depth(area, side, *from) >= 0, to_in = depth(area, side, *to) >= 0;
    if (!from_in && !to_in) return false;
    if (from_in != to_in) *(from_in ? to : from) = crossing(area, side, *from, *to);
  }
  return true;
}

void ll_draw_segment(ll_scene *scene, ll_spot from, ll_spot to, double width, ll_paint paint) {
  if (ll_clip_segment(bounds(scene), &from, &to))
    add(scene, (ll_shape){LL_SEGMENT, paint, .segment = {from, to, width}});
}

void ll_draw_dashes(ll_scene *scene, ll_spot from, ll_spot to, double width, ll_paint paint) {
  if (!ll_clip_segment(bounds(scene), &from, &to)) return;
  // An odd number of parts puts a dash at both ends.
  int parts = (int)(ll_distance(from, to) / 9) * 2 + 1;
  for (int i = 0; i < parts; i += 2)
    ll_draw_segment(scene, ll_between(from, to, (double)i / parts), ll_between(from, to, (i + 1.0) / parts), width,
                    paint);
}

void ll_draw_disc(ll_scene *scene, ll_spot centre, double radius, double ring, ll_paint paint) {
  ll_area visible = ll_around(centre, radius);
  if (clip_area(scene, &visible)) add(scene, (ll_shape){LL_DISC, paint, .disc = {centre, radius, ring}});
}

void ll_draw_polygon(ll_scene *scene, const ll_spot *corners, int count, ll_paint paint) {
  // Each of the four sides can add half as many corners again.
  ll_spot buffers[2][LL_MAX_CORNERS * 6];
  ll_area area = bounds(scene);
  for (int side = 0; side < 4; side++) {
    ll_spot *kept = buffers[side % 2];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
      ll_spot a = corners[i], b = corners[(i + 1) % count];
      bool inside = depth(area, side, a) >= 0;
      if (inside) kept[kept_count++] = a;
      if (inside != (depth(area, side, b) >= 0)) kept[kept_count++] = crossing(area, side, a, b);
    }
    corners = kept;
    count = kept_count;
  }
  ll_shape shape = {LL_POLYGON, paint, .polygon.corners.count = (size_t)count};
  if (count >= 3) ADD_WITH(scene, corners, shape, polygon.corners, corners);
}

void ll_draw_letters(ll_scene *scene, ll_spot origin, double size, double pitch, const char *text, ll_paint paint) {
  if (size < 1) return; // a label that is shrunk to fit a tiny frame may be left with a negative size
  ll_shape shape = {LL_LABEL, paint, .label = {origin, size, pitch, {0, strlen(text) + 1}}};
  if (ll_area_holds(ll_grown(bounds(scene), (size + pitch) * (double)shape.label.letters.count), origin))
    ADD_WITH(scene, letters, shape, label.letters, text);
}

void ll_draw_carpet_fill(ll_scene *scene, ll_area area, const ll_hole_grid *hole_grids, int count, ll_paint paint) {
  if (!clip_area(scene, &area)) return;
  ll_shape shape = {LL_CARPET_FILL, paint, .carpet_fill = {area, {0, (size_t)count}}};
  ADD_WITH(scene, hole_grids, shape, carpet_fill.hole_grids, hole_grids);
}
