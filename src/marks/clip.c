#include "marks/clip.h"

#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"

// The rulers number only what the clip shows. They stand at the clip's edge if the axis is outside it.
static void place_rulers(const ll_scene *scene, const ll_camera *camera, ll_rulers *rulers) {
  const ll_area clip = scene->clip;
  if (clip.left >= clip.right || clip.top >= clip.bottom) rulers->range.x2 = rulers->range.x1 - 1;
  const ll_rect shown = ll_rect_between(ll_camera_nearest(camera, (ll_spot){clip.left, clip.top}),
                                        ll_camera_nearest(camera, (ll_spot){clip.right, clip.bottom}));
  const bool top = clip.top > 0, bottom = clip.bottom < scene->height;
  const bool down = camera->y_sign > 0;
  ll_rect *range = &rulers->range;
  if (clip.left > 0) range->x1 = LL_MAX(range->x1, shown.x1);
  if (clip.right < scene->width) range->x2 = LL_MIN(range->x2, shown.x2 - rulers->cells);
  if (down ? top : bottom) range->y1 = LL_MAX(range->y1, shown.y1);
  if (down ? bottom : top) range->y2 = LL_MIN(range->y2, shown.y2 - rulers->cells);
  if (rulers->at.x < clip.left || rulers->at.x > clip.right) rulers->at.x = clip.left - 3;
  if (rulers->at.y < clip.top || rulers->at.y > clip.bottom)
    rulers->at.y = rulers->down < 0 ? clip.top - 4 : clip.bottom + 2;
}

void ll_clip_begin(const ll_marks *marks, const ll_camera *camera, ll_scene *scene) {
  scene->clip = ll_shared_area(ll_camera_area(camera, marks->clip), ll_scene_area(scene));
  scene->place_rulers = place_rulers;
}

// Shortens a box or a segment to the clip. Returns false if none of the shape is near the clip.
static bool trim(const ll_scene *scene, ll_shape *shape) {
  const ll_area clip = scene->clip;
  switch (shape->kind) {
  case LL_BOX:
  case LL_CARPET_FILL: {
    ll_area *area = shape->kind == LL_BOX ? &shape->box : &shape->carpet_fill.area;
    const bool meets = ll_areas_meet(*area, clip);
    *area = ll_shared_area(*area, clip);
    return meets;
  }
  case LL_SEGMENT:
    return ll_clip_segment(ll_grown(clip, shape->segment.width), &shape->segment.from, &shape->segment.to);
  case LL_DISC: return ll_areas_meet(ll_around(shape->disc.centre, shape->disc.radius), clip);
  case LL_LETTERING:
  case LL_LABEL: return ll_areas_meet(ll_around(shape->label.origin, shape->label.em + shape->label.pitch), clip);
  case LL_POLYGON: break;
  }
  ll_area around = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (size_t i = 0; i < shape->polygon.corners.count; i++) {
    const ll_spot at = scene->corners.items[shape->polygon.corners.first + i];
    around =
        (ll_area){fmin(around.left, at.x), fmin(around.top, at.y), fmax(around.right, at.x), fmax(around.bottom, at.y)};
  }
  return ll_areas_meet(around, clip);
}

void ll_clip_cut(const ll_marks *marks, const ll_camera *camera, ll_scene *scene) {
  ll_clip_begin(marks, camera, scene); // Drawing a card resets the clip, so it is set again.
  const ll_area clip = scene->clip, frame = ll_grown(ll_scene_area(scene), 1);
  size_t kept = 0;
  for (size_t i = 0; i < scene->shapes.count && clip.left < clip.right && clip.top < clip.bottom; i++)
    if (trim(scene, &scene->shapes.items[i])) scene->shapes.items[kept++] = scene->shapes.items[i];
  scene->shapes.count = kept;
  scene->pannable = 0;
  // Paper covers what still hangs over the edge. The sides overlap, so that no seam shows.
  const ll_area outside[] = {{frame.left, frame.top, frame.right, clip.top},
                             {frame.left, clip.bottom, frame.right, frame.bottom},
                             {frame.left, frame.top, clip.left, frame.bottom},
                             {clip.right, frame.top, frame.right, frame.bottom}};
  for (int i = 0; i < LL_COUNT(outside) && kept > 0; i++) ll_draw_box(scene, outside[i], LL_SOLID(LL_PAPER));
}

static double number_width(ll_wide a, ll_wide b, double em) {
  return fmax(ll_font_width(LL_PHRASE("#", a).text, em), ll_font_width(LL_PHRASE("#", b).text, em));
}

void ll_clip_frame(const ll_session *session, ll_framing *framing) {
  const ll_rect clip = ll_marks_of(session)->clip;
  framing->rect = clip;
  const int layer = ll_span_find(ll_span_of("coordinates"), ll_session_lab(session)->layers);
  if (layer < 0 || !LL_SHOWS(ll_session_view(session), layer)) return;
  const double em = ll_tick_size(&ll_session_view(session)->camera);
  ll_area *margin = &framing->margin;
  margin->left = fmax(margin->left, number_width(clip.y1, clip.y2, em) + 16);
  if (ll_session_lab(session)->y_sign < 0) margin->bottom = fmax(margin->bottom, em + 17);
}
