#include "marks/shapes.h"

#include <math.h>

// These sizes are in pixels. Every mark has a rim of paper, so that it shows on ink as well.
static const double POINT_RADIUS = 4.5, STROKE = 2, RIM = 1.25, LEAST_SIDE = 7, HEAD = 12, BEYOND = 40;

// The ends are found from the point of the line that is nearest the camera. That comes from an exact cross product,
// so an arrow 10^18 long passes through the right pixels.
static bool find_ends(const ll_mark *mark, const ll_camera *camera, ll_area bounds, ll_visible_part *visible) {
  const ll_point from = mark->from, to = mark->to, anchor = camera->anchor;
  const ll_wide dx = (ll_wide)to.x - from.x, dy = (ll_wide)to.y - from.y;
  // The ends are within 2^62 and the anchor within 3 × 2^61, which keeps each term and the result under 2^127.
  const ll_wide cross = dx * ((ll_wide)from.y - anchor.y) - dy * ((ll_wide)from.x - anchor.x);
  const double length = hypot((double)dx, (double)dy), aside = (double)cross / length;
  const ll_spot along = {(double)dx / length, (double)dy / length}, centre = ll_camera_spot(camera, anchor.x, anchor.y);
  const double far = (camera->width + camera->height + 4 * BEYOND) / camera->unit + 2;
  if (fabs(aside) > far) return false;
  for (int end = 0; end < 2; end++) {
    const ll_point point = end ? to : from;
    const double out =
        (double)((ll_wide)point.x - anchor.x) * along.x + (double)((ll_wide)point.y - anchor.y) * along.y;
    const double kept = fmax(-far, fmin(out, far));
    *(end ? &visible->to : &visible->from) =
        (ll_spot){centre.x + (kept * along.x - aside * along.y) * camera->unit,
                  centre.y + (kept * along.y + aside * along.x) * camera->unit * camera->y_sign};
  }
  const ll_spot tip = visible->to;
  if (!ll_clip_segment(bounds, &visible->from, &visible->to)) return false;
  visible->head = mark->kind == LL_ARROW_MARK && ll_distance(tip, visible->to) < 1;
  return true;
}

static ll_area at_least(ll_area area, double side) {
  const ll_spot middle = ll_middle(area);
  if (area.right - area.left < side) area.left = middle.x - side / 2, area.right = middle.x + side / 2;
  if (area.bottom - area.top < side) area.top = middle.y - side / 2, area.bottom = middle.y + side / 2;
  return area;
}

// Cuts a rectangle down to the clip. Returns false if nothing is left: one that only touches it from outside is not in
// it.
static bool clip_rect(ll_rect *rect, ll_rect clip, int y_sign, bool *cut) {
  const ll_rect whole = *rect;
  *rect = (ll_rect){LL_MAX(whole.x1, clip.x1), LL_MAX(whole.y1, clip.y1), LL_MIN(whole.x2, clip.x2),
                    LL_MIN(whole.y2, clip.y2)};
  cut[0] = rect->x1 != whole.x1;
  cut[2] = rect->x2 != whole.x2;
  cut[y_sign > 0 ? 1 : 3] = rect->y1 != whole.y1;
  cut[y_sign > 0 ? 3 : 1] = rect->y2 != whole.y2;
  return rect->x1 + (whole.x1 < whole.x2) <= rect->x2 && rect->y1 + (whole.y1 < whole.y2) <= rect->y2;
}

ll_visible_part ll_visible_part_of(const ll_marks *marks, const ll_mark *mark, const ll_camera *camera) {
  ll_visible_part visible = {.kind = mark->kind};
  if (mark->fault.code) return visible;
  const ll_area frame = ll_grown((ll_area){0, 0, camera->width, camera->height}, BEYOND);
  if (ll_is_straight(mark->kind)) {
    const ll_area clip = ll_marks_clipping(marks) ? ll_grown(ll_camera_area(camera, marks->clip), 0.01) : frame;
    visible.seen = find_ends(mark, camera, ll_shared_area(frame, clip), &visible);
    visible.area = (ll_area){fmin(visible.from.x, visible.to.x), fmin(visible.from.y, visible.to.y),
                             fmax(visible.from.x, visible.to.x), fmax(visible.from.y, visible.to.y)};
    return visible;
  }
  ll_rect rect = ll_rect_between(mark->from, mark->to);
  if (ll_marks_clipping(marks) && !clip_rect(&rect, marks->clip, camera->y_sign, visible.cut)) return visible;
  const ll_area area =
      at_least(ll_camera_area(camera, rect), mark->kind == LL_POINT_MARK ? 2 * POINT_RADIUS : LEAST_SIDE);
  visible.area = ll_shared_area(area, frame);
  visible.seen = ll_areas_meet(area, frame);
  return visible;
}

ll_role ll_mark_role(const ll_mark *mark) { return mark->colour < 0 ? LL_ACCENT : ll_colour_role(mark->colour); }

static void draw_sides(ll_scene *scene, const ll_visible_part *visible, double width, ll_paint paint) {
  const ll_area out = ll_grown(visible->area, width / 2), in = ll_grown(visible->area, -width / 2);
  const ll_area sides[] = {{out.left, out.top, in.left, out.bottom},
                           {out.left, out.top, out.right, in.top},
                           {in.right, out.top, out.right, out.bottom},
                           {out.left, in.bottom, out.right, out.bottom}};
  for (int i = 0; i < LL_COUNT(sides); i++)
    if (!visible->cut[i]) ll_draw_box(scene, sides[i], paint);
}

static void draw_straight(ll_scene *scene, const ll_visible_part *visible, double rim, ll_paint paint) {
  const double length = ll_distance(visible->from, visible->to);
  if (length < 2) {
    if (visible->head) ll_draw_disc(scene, visible->to, STROKE + rim, 0, paint);
    return;
  }
  const double head = visible->head ? fmin(HEAD, fmax(length * 0.6, 5)) : 0;
  const ll_spot neck = ll_between(visible->to, visible->from, fmin(head * 0.8 / length, 0.9));
  ll_draw_segment(scene, visible->from, neck, STROKE + 2 * rim, paint);
  if (!visible->head) return;
  const ll_spot base = ll_between(visible->to, visible->from, head / length);
  const ll_spot wing = {(visible->to.y - base.y) * 0.42, (base.x - visible->to.x) * 0.42};
  const ll_spot corners[] = {visible->to, {base.x + wing.x, base.y + wing.y}, {base.x - wing.x, base.y - wing.y}};
  if (rim > 0) ll_draw_outline(scene, corners, 3, 2 * rim, paint);
  else ll_draw_polygon(scene, corners, 3, paint);
}

void ll_draw_mark(ll_scene *scene, const ll_visible_part *visible, ll_role role) {
  if (visible->kind == LL_CELL_MARK) ll_draw_box(scene, visible->area, LL_FAINT(role, 0.25));
  for (int pass = 0; pass < 2; pass++) {
    const double rim = pass ? 0 : RIM;
    const ll_paint paint = LL_SOLID(pass ? role : LL_PAPER);
    if (visible->kind == LL_POINT_MARK) ll_draw_disc(scene, ll_middle(visible->area), POINT_RADIUS + rim, 0, paint);
    else if (ll_is_straight(visible->kind)) draw_straight(scene, visible, rim, paint);
    else if (visible->kind != LL_TEXT_MARK) draw_sides(scene, visible, STROKE + 2 * rim, paint);
  }
}
