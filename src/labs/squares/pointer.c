#include "labs/squares/pointer.h"

#include <math.h>

#include "base/limits.h"
#include "labs/squares/panel.h"

// What a drag holds. While a square slides, the grip's `fixed` is the pointer's offset from its box, in pixels.
enum { GRID_CORNER = 1, SQUARE_CORNER, SQUARE_MIDDLE };

bool ll_squares_resizable(const ll_squares_model *model, const ll_view *view) {
  return model->editable && view->interactive && view->chapter < 0 && !ll_squares_matrix_alone(view);
}

void ll_squares_write(const ll_squares_model *model, ll_grid picked, ll_destination destination, ll_text *out) {
  for (size_t row = 0; row < LL_MAX(model->grids.count, 1); row++) {
    const ll_grid grid = row == model->row ? picked : model->grids.items[row];
    if (row > 0) ll_text_char(out, destination == LL_FOR_LINK ? ';' : '\n');
    LL_PRINT(out, destination == LL_FOR_LINK ? "#x#" : "# #", grid.m, grid.n);
  }
}

void ll_squares_put_square(ll_square square, ll_state *state) {
  ll_state_put(state, "square",
               LL_PHRASE(square.x || square.y ? "#,#,#,#" : "#,#", square.a, square.b, square.x, square.y).text);
}

// The figure's square, slid so that the pointer is this many pixels from its box's lower left corner.
static ll_square slid(const ll_squares_figure *figure, const ll_view *view, double right, double down) {
  const ll_point corner = ll_camera_nearest(&view->camera, (ll_spot){view->pointer.x - right, view->pointer.y - down});
  return ll_square_moved(figure->square, figure->grid, corner.x, corner.y);
}

// Where the pointer is from the middle of the square, in cells to the right and upward.
static ll_spot from_middle(ll_square square, const ll_view *view) {
  const ll_spot middle = ll_middle(ll_square_box(&view->camera, square));
  return (ll_spot){(view->pointer.x - middle.x) / view->camera.unit, (middle.y - view->pointer.y) / view->camera.unit};
}

// The square of the same box that has a corner in the pointer's direction. Each lattice point on a box's rim is a
// corner of exactly one of its squares, and a quarter turn takes each of that square's corners to the next.
static ll_square turned(ll_square square, const ll_view *view) {
  const int64_t side = square.a + square.b;
  const ll_spot at = from_middle(square, view);
  if (at.x == 0 && at.y == 0) return square;
  const double along = fabs(at.x) <= fabs(at.y) ? -at.x / at.y : at.y / at.x;
  const int64_t b = (int64_t)((along + 1) * (double)side / 2 + 0.5) % side;
  return (ll_square){side - b, b, square.x, square.y};
}

static bool is_on_panel(const ll_squares_figure *figure, const ll_view *view) {
  const ll_area panel = ll_squares_panel_area(figure, view);
  return panel.right > 0 && ll_area_holds(panel, view->pointer);
}

static int part_of_square_at_pointer(const ll_squares_figure *figure, const ll_view *view) {
  if (is_on_panel(figure, view)) return 0;
  const ll_camera *camera = &view->camera;
  const double a = (double)figure->square.a, b = (double)figure->square.b, area = a * a + b * b;
  const double side = sqrt(area) * camera->unit;
  ll_spot corners[4];
  ll_square_spots(camera, figure->square, corners);
  // The corners of a small square leave its middle free.
  for (int i = 0; i < 4 && figure->turns; i++)
    if (ll_distance(corners[i], view->pointer) <= fmin(view->reach + 4, side * 0.4)) return SQUARE_CORNER;
  // The slack takes in the rim, which is all that the keyboard can reach of a square of side 1. A square that is larger
  // than the frame would leave nowhere to pan from.
  const ll_spot at = from_middle(figure->square, view);
  const bool inside = fmax(fabs(at.x * a + at.y * b), fabs(at.y * a - at.x * b)) <= area * 0.51;
  return figure->slides && inside && side < fmin(camera->width, camera->height) ? SQUARE_MIDDLE : 0;
}

// What a tap would pick, other than by turning the square.
static ll_target target_at_pointer(const ll_squares_figure *figure, const ll_view *view) {
  if (is_on_panel(figure, view)) return ll_squares_in_panel(figure, view);
  const ll_camera *camera = &view->camera;
  const ll_area box = ll_square_box(camera, figure->square);
  const bool exploring = view->chapter < 0, half = view->chapter == LL_ON_MATRIX && figure->showing == LL_SHOW_HALF;
  if (half || (figure->showing == LL_SHOW_BOX && exploring)) {
    if (!ll_area_holds(ll_grown(box, view->reach), view->pointer)) return (ll_target){0};
    const ll_square square = turned(figure->square, view);
    if (half && square.b == 0) return (ll_target){0};
    return (ll_target){.square = half && square.b % 2 ? (ll_square){square.b, square.a, square.x, square.y} : square};
  }
  const ll_area grid = ll_camera_area(camera, (ll_rect){0, 0, figure->grid.m, figure->grid.n});
  if (!((exploring && figure->showing == LL_SHOW_ONE) || figure->slides) || !ll_area_holds(grid, view->pointer))
    return (ll_target){0};
  return (ll_target){.square = slid(figure, view, (box.right - box.left) / 2, (box.left - box.right) / 2)};
}

ll_target ll_squares_pointed(const ll_squares_figure *figure, const ll_view *view) {
  if (!view->pointing || view->grip.kind) return (ll_target){0};
  if (part_of_square_at_pointer(figure, view)) return (ll_target){.square = figure->square};
  return target_at_pointer(figure, view);
}

// A tap does what a drag does, for a hand that cannot drag: on a corner it turns the square by one point, and elsewhere
// it brings the square there.
static void tap(const ll_squares_model *model, const ll_squares_figure *figure, const ll_view *view, ll_state *state) {
  ll_target target = target_at_pointer(figure, view);
  if (part_of_square_at_pointer(figure, view) == SQUARE_CORNER) {
    const ll_square was = figure->square;
    const int64_t b = (was.b + 1) % (was.a + was.b);
    target.square = (ll_square){was.a + was.b - b, b, was.x, was.y};
  }
  const ll_square square = target.square;
  const int64_t side = square.a + square.b;
  if (view->chapter >= 0) {
    if (side && model->parity != LL_EVEN) ll_squares_put_square(square, state);
    if (side && view->chapter == LL_ON_MATRIX) ll_state_put(state, "step", LL_PHRASE("matrix.#", (side + 1) / 2).text);
    return;
  }
  if (side && !target.whole_box) ll_squares_put_square(square, state);
  else ll_state_clear(state, "square");
  // Tapping one of a picked box's squares keeps the box picked, and a second tap clears the pick.
  if (target.whole_box && side != model->box) ll_state_put(state, "box", LL_PHRASE("#", side).text);
  else if (target.whole_box || side != model->box) ll_state_clear(state, "box");
}

static void grab(const ll_squares_model *model, const ll_squares_figure *figure, ll_view *view) {
  const ll_spot corner = ll_camera_spot(&view->camera, model->grid.m, model->grid.n);
  const bool resizes = ll_squares_resizable(model, view) && ll_distance(corner, view->pointer) <= view->reach + 4;
  view->grip.kind = resizes ? GRID_CORNER : part_of_square_at_pointer(figure, view);
  if (view->grip.kind != SQUARE_MIDDLE) return;
  const ll_area box = ll_square_box(&view->camera, figure->square);
  view->grip.fixed = (ll_point){(int64_t)(view->pointer.x - box.left), (int64_t)(view->pointer.y - box.bottom)};
}

static void resize(const ll_squares_model *model, const ll_view *view, ll_state *state) {
  const ll_point corner = ll_camera_nearest(&view->camera, view->pointer);
  const ll_grid grid = {(int32_t)ll_clamp(corner.x, 1, LL_MAX_GRID_SIDE),
                        (int32_t)ll_clamp(corner.y, 1, LL_MAX_GRID_SIDE)};
  if (!model->editable || (grid.m == model->grid.m && grid.n == model->grid.n)) return;
  ll_text text = {0};
  ll_squares_write(model, grid, LL_FOR_EDITOR, &text);
  ll_state_adopt(state, "grid", &text);
}

void ll_squares_handle(const void *context, ll_view *view, ll_gesture gesture, ll_state *state) {
  const ll_squares_model *model = context;
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_grip grip = view->grip;
  if (gesture == LL_TAP) tap(model, &figure, view, state);
  else if (gesture == LL_GRAB) grab(model, &figure, view);
  else if (grip.kind == GRID_CORNER) resize(model, view, state);
  // The step or the input may change under a drag, and leave nothing to move.
  else if (grip.kind == SQUARE_CORNER && figure.turns) ll_squares_put_square(turned(figure.square, view), state);
  else if (grip.kind == SQUARE_MIDDLE && figure.slides)
    ll_squares_put_square(slid(&figure, view, (double)grip.fixed.x, (double)grip.fixed.y), state);
}
