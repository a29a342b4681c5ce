#include "marks/pointer.h"

#include <math.h>

#include "base/limits.h"
#include "marks/shapes.h"
#include "marks/tool.h"

// A grip's kind is DRAW, STRETCH or SLIDE, plus BEGUN once it has moved, plus PARTS times its mark's position.
// Drawing and stretching hold the grip's `fixed` point still. A slide has come as far as its `moved` point.
enum { DRAW = 1, STRETCH, SLIDE, BEGUN = 4, PARTS = 8 };

// The upper bound is one short of the limit, which leaves room for a cell's far corner.
static int64_t bounded(ll_wide value) { return (int64_t)ll_clamp(value, -LL_MAX_NUMBER, LL_MAX_NUMBER - 1); }

static ll_point snapped(const ll_view *view, bool cell) {
  const ll_point point = (cell ? ll_camera_cell : ll_camera_nearest)(&view->camera, view->pointer);
  return (ll_point){bounded(point.x), bounded(point.y)};
}

// A text has no shape, so it is held by its label. The size is that of a label in a frame like Share's.
static ll_visible_part held_part(const ll_marks *marks, const ll_mark *mark, const ll_camera *camera) {
  ll_visible_part visible = ll_visible_part_of(marks, mark, camera);
  if (mark->kind == LL_TEXT_MARK)
    visible.area = ll_label_area(ll_middle(visible.area), (ll_style){.size = 13}, ll_mark_label(&marks->list, mark));
  return visible;
}

static double distance_to(const ll_visible_part *visible, ll_spot spot) {
  const ll_area area = visible->area;
  if (ll_is_straight(visible->kind)) {
    const ll_spot a = visible->from, b = visible->to;
    const double length = fmax(ll_distance(a, b), 1);
    const double part = ((spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y)) / length / length;
    return ll_distance(ll_between(a, b, fmax(0, fmin(part, 1))), spot);
  }
  // The distance is negative inside the area.
  return fmax(fmax(area.left - spot.x, spot.x - area.right), fmax(area.top - spot.y, spot.y - area.bottom));
}

// Returns the nearest mark that the tool can take hold of, or -1. The inside of a box counts only if nothing else is
// near.
static int pointed(const ll_marks *marks, const ll_view *view) {
  int found = -1;
  double least = INFINITY;
  for (size_t i = 0; i < marks->list.marks.count; i++) {
    const ll_mark *mark = &marks->list.marks.items[i];
    const ll_visible_part visible = held_part(marks, mark, &view->camera);
    if (!visible.seen) continue;
    const double distance = distance_to(&visible, view->pointer);
    // A tool that adds marks grabs one only where it would add the same again, so that it can add one beside it.
    const bool reached =
        marks->tool == LL_MOVE_TOOL
            ? distance <= view->reach
            : (int)mark->kind == (int)marks->tool && mark->kind < LL_BOX_MARK &&
                  (distance <= 0 || ll_same_point(mark->from, snapped(view, mark->kind == LL_CELL_MARK)));
    const double rank = mark->kind == LL_BOX_MARK ? fabs(distance) : fmax(distance, 0);
    if (reached && rank <= least) found = (int)i, least = rank;
  }
  return found;
}

// Finds a box's four corners or a line's two ends, and returns how many. Handle i is opposite handle i ^ 1.
static int handles_of(const ll_mark *mark, ll_point *handles) {
  handles[0] = mark->from;
  handles[1] = mark->to;
  handles[2] = (ll_point){mark->from.x, mark->to.y};
  handles[3] = (ll_point){mark->to.x, mark->from.y};
  return mark->fault.code ? 0 : mark->kind == LL_BOX_MARK ? 4 : ll_is_straight(mark->kind) ? 2 : 0;
}

static void grab(const ll_marks *marks, ll_view *view) {
  if (marks->tool >= LL_BOX_TOOL && marks->tool != LL_MOVE_TOOL) {
    view->grip = (ll_grip){DRAW, snapped(view, false), snapped(view, false)};
    return;
  }
  const int index = pointed(marks, view);
  if (index < 0) return;
  const ll_mark *mark = &marks->list.marks.items[index];
  view->grip = (ll_grip){SLIDE + PARTS * index, .moved = snapped(view, mark->kind == LL_CELL_MARK)};
  ll_point handles[4];
  // The middle of a small mark still slides it.
  const ll_area area = ll_camera_area(&view->camera, ll_rect_between(mark->from, mark->to));
  const double reach = fmin(view->reach, fmax(area.right - area.left, area.bottom - area.top) / 3);
  for (int i = 0, count = handles_of(mark, handles); i < count; i++)
    if (ll_distance(ll_camera_spot(&view->camera, handles[i].x, handles[i].y), view->pointer) <= reach)
      view->grip = (ll_grip){STRETCH + PARTS * index, handles[i ^ 1], handles[i]};
}

static void add(ll_session *session, ll_point from, ll_point to) {
  ll_marks *marks = ll_marks_of(session);
  if (marks->tool == LL_CLIP_TOOL) {
    const ll_rect rect = ll_rect_between(from, to);
    if (rect.x1 < rect.x2 && rect.y1 < rect.y2)
      ll_state_put(ll_session_editable_keys(session), "clip",
                   LL_PHRASE("#,#,#,#", rect.x1, rect.y1, rect.x2, rect.y2).text);
    return;
  }
  const ll_mark mark = {(ll_mark_kind)marks->tool, from, to, .colour = marks->colour};
  const int index = (int)marks->list.marks.count;
  if (ll_tool_put(session, index, &mark, ll_span_of(""))) marks->chosen = index;
}

static void tap(ll_session *session, const ll_view *view) {
  ll_marks *marks = ll_marks_of(session);
  const ll_point point = snapped(view, marks->tool == LL_CELL_TOOL);
  marks->chosen = pointed(marks, view);
  if (marks->chosen >= 0 || marks->tool == LL_MOVE_TOOL) return;
  if (marks->tool < LL_BOX_TOOL) {
    add(session, point, point);
    return;
  }
  if (marks->has_first_tap && !ll_same_point(marks->first_tap, point)) add(session, marks->first_tap, point);
  marks->has_first_tap = !marks->has_first_tap;
  marks->first_tap = point;
}

static bool shift(ll_point *point, ll_point from, ll_point to) {
  const ll_wide x = (ll_wide)point->x + to.x - from.x, y = (ll_wide)point->y + to.y - from.y;
  if (ll_max_abs(x, y) > LL_MAX_NUMBER) return false;
  *point = (ll_point){(int64_t)x, (int64_t)y};
  return true;
}

static void drag(ll_session *session, ll_view *view, bool dropped) {
  ll_marks *marks = ll_marks_of(session);
  ll_grip *grip = &view->grip;
  const int part = grip->kind % BEGUN, index = grip->kind / PARTS;
  marks->has_first_tap = false;
  if (part == DRAW) {
    grip->moved = snapped(view, false);
    if (dropped && !ll_same_point(grip->fixed, grip->moved)) add(session, grip->fixed, grip->moved);
    return;
  }
  if (index < 0 || (size_t)index >= marks->list.marks.count || marks->list.marks.items[index].fault.code) return;
  ll_mark mark = marks->list.marks.items[index];
  const ll_point point = snapped(view, mark.kind == LL_CELL_MARK);
  marks->chosen = index;
  if (ll_same_point(point, grip->moved)) return;
  if (part == SLIDE) {
    if (!shift(&mark.from, grip->moved, point) || !shift(&mark.to, grip->moved, point)) return;
  } else {
    if (ll_same_point(point, grip->fixed)) return;
    const bool tail = ll_same_point(mark.to, grip->fixed);
    mark.from = tail ? point : grip->fixed;
    mark.to = tail ? grip->fixed : point;
  }
  grip->moved = point;
  ll_tool_put(session, index, &mark, ll_span_of(ll_mark_label(&marks->list, &mark)));
}

void ll_marks_handle(ll_session *session, ll_view *view, ll_gesture gesture) {
  ll_marks *marks = ll_marks_of(session);
  if (gesture == LL_GRAB) {
    grab(marks, view);
    return;
  }
  marks->refusal = (ll_fault){0};
  if (gesture == LL_TAP) {
    tap(session, view);
  } else {
    view->grip.kind |= BEGUN;
    drag(session, view, gesture == LL_DROP);
  }
}

static void draw_handle(ll_scene *scene, const ll_camera *camera, ll_point point) {
  const ll_spot spot = ll_camera_spot(camera, point.x, point.y);
  ll_draw_disc(scene, spot, 9.5, 4.5, LL_SOLID(LL_PAPER));
  ll_draw_disc(scene, spot, 8.5, 2, LL_SOLID(LL_TEXT));
}

static void draw_dashed(ll_scene *scene, ll_area area) {
  ll_draw_frame(scene, area, 3, LL_FAINT(LL_PAPER, 0.8));
  ll_draw_dashed_frame(scene, area, 1.5, LL_SOLID(LL_TEXT));
}

// Draws what the next tap, or the end of this drag, would add.
static void draw_draft(const ll_marks *marks, const ll_view *view, ll_scene *scene) {
  const ll_camera *camera = &view->camera;
  const bool dragging = view->grip.kind == (DRAW | BEGUN), cell = marks->tool == LL_CELL_TOOL;
  const ll_point to = snapped(view, cell), from = dragging ? view->grip.fixed : marks->first_tap;
  if (dragging || marks->has_first_tap) draw_handle(scene, camera, from);
  if (!view->pointing || marks->tool == LL_MOVE_TOOL || (view->grip.kind && !dragging)) return;
  if (cell) draw_dashed(scene, ll_camera_area(camera, (ll_rect){to.x, to.y, to.x + 1, to.y + 1}));
  else draw_handle(scene, camera, to);
  if (!(dragging || marks->has_first_tap) || ll_same_point(from, to)) return;
  if (marks->tool == LL_CLIP_TOOL) {
    draw_dashed(scene, ll_camera_area(camera, ll_rect_between(from, to)));
    return;
  }
  const ll_mark mark = {(ll_mark_kind)marks->tool, from, to, .colour = marks->colour};
  const ll_visible_part visible = ll_visible_part_of(marks, &mark, camera);
  if (visible.seen) ll_draw_mark(scene, &visible, ll_mark_role(&mark));
}

void ll_marks_draw_handles(const ll_marks *marks, const ll_view *view, ll_scene *scene) {
  if (marks->tool == LL_CLIP_TOOL && marks->has_clip) {
    const ll_area lit = ll_camera_area(&view->camera, marks->clip);
    ll_draw_surround(scene, lit, LL_FAINT(LL_PAPER, 0.65));
    draw_dashed(scene, lit);
  }
  if (marks->chosen >= 0) {
    const ll_mark *mark = &marks->list.marks.items[marks->chosen];
    const ll_visible_part visible = held_part(marks, mark, &view->camera);
    ll_point handles[4];
    const int count = marks->tool == LL_MOVE_TOOL ? handles_of(mark, handles) : 0;
    for (int i = 0; i < count; i++) draw_handle(scene, &view->camera, handles[i]);
    if (visible.seen && count == 0) draw_dashed(scene, ll_grown(visible.area, 5));
  }
  draw_draft(marks, view, scene);
}
