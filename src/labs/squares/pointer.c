#include "labs/squares/pointer.h"

#include "base/limits.h"
#include "labs/squares/panel.h"

bool ll_squares_resizable(const ll_squares_model *model, const ll_view *view) {
  return model->editable && view->interactive && view->chapter < 0 && !ll_squares_matrix_alone(view);
}

void ll_squares_write(const ll_squares_model *model, ll_grid picked, ll_form form, ll_text *out) {
  for (size_t row = 0; row < LL_MAX(model->grids.count, 1); row++) {
    const ll_grid grid = row == model->row ? picked : model->grids.items[row];
    if (row > 0) ll_text_char(out, form == LL_FOR_LINK ? ';' : '\n');
    LL_PRINT(out, form == LL_FOR_LINK ? "#x#" : "# #", grid.m, grid.n);
  }
}

void ll_squares_put_square(ll_square square, ll_state *state) {
  ll_state_put(state, "square",
               LL_PHRASE(square.x || square.y ? "#,#,#,#" : "#,#", square.a, square.b, square.x, square.y).text);
}

// The figure's square, slid to where its box is centred on the pointer.
static ll_square slid(ll_grid grid, ll_square square, const ll_view *view) {
  const ll_camera *camera = &view->camera;
  if (!ll_area_holds(ll_camera_area(camera, (ll_rect){0, 0, grid.m, grid.n}), view->pointer)) return (ll_square){0};
  const double half = (double)(square.a + square.b) * camera->unit / 2;
  const ll_point corner = ll_camera_nearest(camera, (ll_spot){view->pointer.x - half, view->pointer.y + half});
  return ll_square_moved(square, grid, corner.x, corner.y);
}

// Each lattice point on a box's rim is a corner of exactly one of its squares.
static ll_square in_box(const ll_squares_figure *figure, const ll_view *view) {
  const ll_square box = figure->square;
  const int64_t side = box.a + box.b;
  const ll_point point = ll_camera_nearest(&view->camera, view->pointer);
  const ll_wide x = (ll_wide)point.x - box.x, y = (ll_wide)point.y - box.y;
  if (x < 0 || y < 0 || x > side || y > side) return (ll_square){0};
  const ll_wide nearest = LL_MIN(LL_MIN(x, y), side - LL_MAX(x, y));
  int64_t b = (int64_t)(y == nearest ? x : side - x == nearest ? y : side - y == nearest ? side - x : side - y) % side;
  if (figure->showing == LL_SHOW_HALF && b % 2) b = side - b;
  if (figure->showing == LL_SHOW_HALF && b == 0) return (ll_square){0};
  return (ll_square){side - b, b, box.x, box.y};
}

ll_target ll_squares_pointed(const ll_squares_model *model, const ll_squares_figure *figure, const ll_view *view) {
  const bool exploring = view->chapter < 0;
  ll_target target = {0};
  if (!view->pointing || view->grip.kind) return target;
  const ll_area panel = ll_squares_panel_area(figure, view);
  if (panel.right > 0 && ll_area_holds(panel, view->pointer)) return ll_squares_in_panel(model, figure, view);
  if (figure->showing == LL_SHOW_HALF || (figure->showing == LL_SHOW_BOX && exploring))
    target.square = in_box(figure, view);
  else if (figure->showing == LL_SHOW_ONE && exploring) target.square = slid(model->grid, figure->square, view);
  return target;
}

static void tap(const ll_squares_model *model, const ll_view *view, ll_state *state) {
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_target target = ll_squares_pointed(model, &figure, view);
  const ll_square square = target.square;
  const int64_t side = square.a + square.b;
  if (view->chapter == LL_ON_MATRIX && side) {
    if (model->parity != LL_EVEN) ll_squares_put_square(square, state);
    ll_state_put(state, "step", LL_PHRASE("matrix.#", (side + 1) / 2).text);
  }
  if (view->chapter >= 0) return;
  if (side && !target.whole_box) ll_squares_put_square(square, state);
  else ll_state_clear(state, "square");
  // Tapping one of a picked box's squares keeps the box picked, and a second tap clears the pick.
  if (target.whole_box && side != model->box) ll_state_put(state, "box", LL_PHRASE("#", side).text);
  else if (target.whole_box || side != model->box) ll_state_clear(state, "box");
}

void ll_squares_handle(const void *context, ll_view *view, ll_gesture gesture, ll_state *state) {
  const ll_squares_model *model = context;
  if (gesture == LL_TAP) {
    tap(model, view, state);
  } else if (gesture == LL_GRAB) {
    const ll_spot corner = ll_camera_spot(&view->camera, model->grid.m, model->grid.n);
    view->grip.kind = ll_squares_resizable(model, view) && ll_distance(corner, view->pointer) <= view->reach + 4;
  } else if (model->editable) {
    const ll_point corner = ll_camera_nearest(&view->camera, view->pointer);
    const ll_grid grid = {(int32_t)ll_clamp(corner.x, 1, LL_MAX_GRID_SIDE),
                          (int32_t)ll_clamp(corner.y, 1, LL_MAX_GRID_SIDE)};
    if (grid.m == model->grid.m && grid.n == model->grid.n) return;
    ll_text text = {0};
    ll_squares_write(model, grid, LL_FOR_EDITOR, &text);
    ll_state_adopt(state, "grid", &text);
  }
}
