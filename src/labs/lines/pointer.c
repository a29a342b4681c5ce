#include "labs/lines/pointer.h"

#include <math.h>

#include "base/limits.h"
#include "labs/lines/equation.h"
#include "labs/lines/focus.h"
#include "labs/lines/shapes.h"

// The lattice point on the line that is nearest to `wanted` along it, or else the nearest beside it.
static ll_point handle_near(const ll_camera *camera, ll_line line, ll_spot from, ll_spot to, double wanted) {
  const double length = ll_distance(from, to), stride = fmax(camera->unit / 2, 2) / length;
  for (int i = 0; i * stride < 0.6; i++) {
    double part = wanted + (i % 2 ? -1 : 1) * (i + 1) * stride / 2;
    ll_point point = ll_camera_nearest(camera, ll_between(from, to, part));
    if (part > 0.04 && part < 0.96 && (part < 0.5) == (wanted < 0.5) && ll_line_at(line, point) == 0) return point;
  }
  return ll_camera_nearest(camera, ll_between(from, to, wanted));
}

static bool in_frame(const ll_camera *camera, ll_point point) {
  return ll_area_holds((ll_area){0, 0, camera->width, camera->height}, ll_camera_spot(camera, point.x, point.y));
}

static bool can_hold(const ll_view *view, ll_line line, ll_point point) {
  return ll_line_at(line, point) == 0 && in_frame(&view->camera, point);
}

bool ll_lines_drag_passes_limit(const ll_view *view) {
  const ll_grip *grip = &view->grip;
  ll_line line;
  return !ll_same_point(grip->fixed, grip->moved) && !ll_line_through(grip->fixed, grip->moved, &line) &&
         in_frame(&view->camera, grip->fixed);
}

bool ll_lines_handles(const ll_lines_model *model, const ll_view *view, ll_point *handles) {
  handles[0] = view->grip.fixed;
  handles[1] = view->grip.moved;
  if (view->grip.kind > 0) return true;
  if (model->line < 0 || !model->editable || !view->interactive || view->chapter >= 0) return false;
  if (ll_lines_hides(view, model->line)) return false;
  const ll_line line = model->rows.items[model->line];
  // Handles stay where the last drag left them.
  if (can_hold(view, line, handles[0]) && can_hold(view, line, handles[1]) && !ll_same_point(handles[0], handles[1]))
    return true;
  ll_spot from, to;
  if (!ll_line_ends(&view->camera, line, &from, &to) || ll_distance(from, to) < 40) return false;
  handles[0] = handle_near(&view->camera, line, from, to, 0.33);
  handles[1] = handle_near(&view->camera, line, from, to, 0.67);
  // A line may have just one lattice point in view, which both handles would take.
  if (ll_same_point(handles[0], handles[1])) handles[1] = ll_camera_nearest(&view->camera, ll_between(from, to, 0.8));
  return !ll_same_point(handles[0], handles[1]);
}

static void grab(const ll_lines_model *model, ll_view *view) {
  ll_point handles[2];
  if (view->drawing && model->editable && model->rows.count < LL_MAX_LINES) {
    ll_point start = ll_camera_nearest(&view->camera, view->pointer);
    view->grip = (ll_grip){LL_GRIP_PENCIL, start, start};
  } else if (ll_lines_handles(model, view, handles)) {
    for (int i = 0; i < 2; i++)
      if (ll_distance(ll_camera_spot(&view->camera, handles[i].x, handles[i].y), view->pointer) <= view->reach + 2)
        view->grip = (ll_grip){LL_GRIP_HANDLE, handles[1 - i], handles[i]};
  }
}

// Puts the line in place of a row, or after the last.
static void rewrite(const ll_lines_model *model, int target, ll_line line, ll_state *state) {
  ll_text text = {0};
  for (int row = 0; row < LL_MAX((int)model->rows.count, target + 1); row++) {
    if (row > 0) ll_text_char(&text, '\n');
    if (row < (int)model->rows.count)
      ll_text_add(&text, (ll_span){ll_lines_row_text(model, row), ll_lines_row_equation(model, row)});
    ll_text_put(&text, row == target ? ll_line_equation(line).text : ll_lines_row_equation(model, row));
  }
  ll_state_adopt(state, "lines", &text);
}

static void set_focus(ll_focus focus, ll_state *state) {
  if (focus.line < 0) ll_state_clear(state, "line");
  else ll_state_put(state, "line", LL_PHRASE("#", focus.line + 1).text);
  if (focus.pair[0] < 0) ll_state_clear(state, "pair");
  else ll_state_put(state, "pair", LL_PHRASE("#,#", focus.pair[0] + 1, focus.pair[1] + 1).text);
  if (!focus.has_point) ll_state_clear(state, "point");
  else ll_state_put(state, "point", LL_PHRASE("#,#", focus.point.x, focus.point.y).text);
}

static void tap(const ll_lines_model *model, const ll_view *view, ll_state *state) {
  if (ll_lines_moves_box(view)) {
    // The box has been moved and perhaps flipped: take the pointer back to the plane.
    const ll_stars *stars = ll_lines_stars(model);
    const ll_point cell = ll_camera_nearest(&view->camera, view->pointer);
    const ll_wide x = (ll_wide)cell.x + stars->low.x, y = stars->high.y - ll_abs(cell.y);
    if (x < stars->low.x || x > stars->high.x || y < stars->low.y) return;
    ll_point star = {(int64_t)x, (int64_t)y};
    if (ll_stars_have(stars, star)) set_focus((ll_focus){-1, {-1, -1}, true, star}, state);
    return;
  }
  const ll_focus focus = ll_lines_pointed(model, view);
  if (view->chapter == LL_LINES_PAIRS && focus.pair[0] >= 0)
    ll_state_put(state, "step", LL_PHRASE("pairs.#", ll_lines_pair_step(model, focus.pair)).text);
  else set_focus(focus, state);
}

void ll_lines_handle(const void *context, ll_view *view, ll_gesture gesture, ll_state *state) {
  const ll_lines_model *model = context;
  if ((gesture == LL_TAP || gesture == LL_GRAB) && ll_lines_drag_passes_limit(view))
    view->grip.moved = view->grip.fixed;
  if (gesture == LL_TAP) tap(model, view, state);
  if (gesture == LL_GRAB) grab(model, view);
  if (gesture != LL_DRAG && gesture != LL_DROP) return;
  const ll_point moved = ll_camera_nearest(&view->camera, view->pointer);
  if (!model->editable || ll_same_point(moved, view->grip.fixed)) return;
  const bool shifted = !ll_same_point(moved, view->grip.moved);
  view->grip.moved = moved;
  ll_line line;
  const bool fits = ll_line_through(view->grip.fixed, moved, &line);
  if (view->grip.kind == LL_GRIP_HANDLE && fits && shifted && model->line >= 0)
    rewrite(model, model->line, line, state);
  if (view->grip.kind == LL_GRIP_PENCIL && gesture == LL_DROP) {
    if (fits) rewrite(model, (int)model->rows.count, line, state);
    set_focus((ll_focus){.line = fits ? (int)model->rows.count : -1, .pair = {-1, -1}}, state);
  }
}
