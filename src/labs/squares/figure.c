#include "labs/squares/figure.h"

#include "labs/squares/boxes.h"

enum { MOST_STAGES = 40 };

int ll_squares_stages(const void *context) {
  const ll_squares_model *model = context;
  return (int)ll_clamp(ll_tally_grid(model->grid, model->parity).all, 0, MOST_STAGES) + 1;
}

ll_square ll_square_moved(ll_square square, ll_grid grid, ll_wide x, ll_wide y) {
  const int64_t side = square.a + square.b;
  return (ll_square){square.a, square.b, (int64_t)ll_clamp(x, 0, grid.m - side),
                     (int64_t)ll_clamp(y, 0, grid.n - side)};
}

int64_t ll_squares_counted(const ll_squares_figure *figure, int64_t box_side) {
  return figure->no_tilted ? 1 : box_side - figure->no_upright;
}

// One square, tilted if there is room, stands for them all. The chart counts the rest.
static ll_squares_figure overview(ll_grid grid, ll_parity parity) {
  const int64_t sizes = ll_sizes_that_fit(grid, parity);
  if (sizes == 0) return (ll_squares_figure){LL_SHOW_POINTS, LL_CHART, .parity = parity};
  const int64_t side = ll_size_at(parity, (2 * sizes + 2) / 3), b = (side + 1) / 3;
  return (ll_squares_figure){LL_SHOW_ONE, LL_CHART, parity,
                             .square = {side - b, b, (grid.m - side) / 2, (grid.n - side + 1) / 2}};
}

// The picked square if it is tilted and of odd area, and otherwise the smallest such.
static ll_square tilted_square(const ll_squares_model *model) {
  const ll_square picked = model->square;
  return picked.b > 0 && (picked.a + picked.b) % 2 ? picked : (ll_square){.a = 2, .b = 1};
}

static ll_squares_figure explained(const ll_squares_model *model, const ll_view *view) {
  const ll_grid grid = model->grid;
  const int64_t shorter = LL_MIN(grid.m, grid.n);
  ll_squares_figure figure = {LL_SHOW_POINTS, LL_NO_PANEL, .parity = LL_ODD};
  const ll_square tilted = tilted_square(model);
  switch (view->chapter) {
  case LL_ON_POINTS:
    if (view->step == 2 && shorter >= 1) figure.showing = LL_SHOW_SLIDING, figure.square = (ll_square){.a = 1};
    break;
  case LL_ON_UPRIGHT:
    figure.showing = LL_SHOW_SLIDING;
    figure.square = ll_square_at(grid, LL_ODD, true, view->step);
    break;
  case LL_ON_TILTED:
    if (shorter >= 3) figure = (ll_squares_figure){(ll_showing)(LL_SHOW_ONE + view->step - 1), .square = tilted};
    break;
  case LL_ON_MATRIX: {
    const int64_t side = view->step == 1 ? tilted.a + tilted.b : 2 * (int64_t)view->step - 1;
    const bool on_diagonal = tilted.a + tilted.b == side;
    // The matrix lists the odd number first.
    const int64_t a = !on_diagonal ? 1 : tilted.a % 2 ? tilted.a : tilted.b;
    figure = (ll_squares_figure){view->step == 1 ? LL_SHOW_ONE : LL_SHOW_HALF, LL_MATRIX, .square = {a, side - a, 0, 0},
                                 .marked = true};
    break;
  }
  case LL_ON_MIRROR: {
    const int64_t side = model->square.b > 0 ? tilted.a + tilted.b : shorter >= 5 ? 5 : 3;
    figure = (ll_squares_figure){view->step > 1 ? LL_SHOW_BOX
                                 : view->asking ? LL_SHOW_HALF
                                                : LL_SHOW_MIRROR,
                                 .square = {.a = side}};
    break;
  }
  default: {
    const bool sums = view->chapter == LL_ON_SUMS,
               upright = view->chapter != LL_ON_OVERFLOW && view->step <= (sums ? 1 : 2),
               total = !sums && view->step >= 4;
    figure = overview(grid, view->step == 5 ? model->parity : LL_ODD);
    figure.no_upright = !upright && !total;
    figure.no_tilted = upright;
    if (upright) figure.square.a += figure.square.b, figure.square.b = 0;
    if (figure.no_upright && figure.square.b == 0) figure.showing = LL_SHOW_POINTS;
  }
  }
  return figure;
}

static ll_squares_figure explored(const ll_squares_model *model, const ll_view *view) {
  const int turns = ll_squares_stages(model) - 1;
  ll_squares_figure figure = overview(model->grid, model->parity);
  if (view->stage > 0 && view->stage <= turns) {
    const ll_wide count = ll_tally_grid(model->grid, model->parity).all;
    figure.square =
        ll_square_at(model->grid, model->parity, false, 1 + (count - 1) * (view->stage - 1) / LL_MAX(turns - 1, 1));
  } else if (model->box) {
    figure.showing = LL_SHOW_BOX;
    figure.marked = model->square.a + model->square.b == model->box;
    figure.square = figure.marked ? model->square : (ll_square){.a = model->box};
  } else if (model->square.a) {
    figure.square = model->square;
  }
  return figure;
}

static unsigned measures_of(const ll_squares_figure *figure, const ll_view *view) {
  if (view->chapter == LL_ON_POINTS && view->step == 1) return LL_MEASURE_CELLS | LL_MEASURE_POINTS;
  if (figure->showing >= LL_SHOW_HALF) return LL_MEASURE_BOX | (figure->marked ? LL_MEASURE_LEGS : 0);
  const bool before_area = view->chapter == LL_ON_MATRIX || (view->chapter == LL_ON_TILTED && view->step == 1);
  return LL_MEASURE_BOX | LL_MEASURE_LEGS | (before_area ? 0 : LL_MEASURE_AREA);
}

ll_squares_figure ll_squares_figure_of(const ll_squares_model *model, const ll_view *view) {
  ll_squares_figure figure;
  if (view->chapter == LL_ON_BOXES) {
    figure = ll_boxes_figure(model, view);
  } else {
    figure = view->chapter < 0 ? explored(model, view) : explained(model, view);
    figure.grid = model->grid;
    figure.sizes = ll_sizes_that_fit(model->grid, figure.parity);
    figure.measures = measures_of(&figure, view);
    figure.close_up = view->chapter == LL_ON_MATRIX || view->chapter == LL_ON_MIRROR;
    figure.turns = figure.slides = view->chapter < 0 && (figure.showing == LL_SHOW_ONE || figure.marked);
  }
  const int64_t side = figure.square.a + figure.square.b;
  const bool live = view->interactive && LL_SHOWS(view, LL_SQUARES_SQUARES);
  figure.turns &= live && side > 1;
  figure.slides &= live && ll_places(figure.grid, side) > 1;
  if (LL_SHOWS(view, LL_SQUARES_MATRIX)) figure.panel = LL_MATRIX;
  return figure;
}

ll_role ll_square_colour(ll_square square) { return square.b ? LL_STAR : LL_INK; }

ll_area ll_square_box(const ll_camera *camera, ll_square square) {
  const int64_t side = square.a + square.b;
  return ll_camera_area(camera, (ll_rect){square.x, square.y, square.x + side, square.y + side});
}

void ll_square_spots(const ll_camera *camera, ll_square square, ll_spot *spots) {
  ll_point corners[4];
  ll_square_corners(square, corners);
  for (int i = 0; i < 4; i++) spots[i] = ll_camera_spot(camera, corners[i].x, corners[i].y);
}

void ll_draw_square(ll_scene *scene, const ll_camera *camera, ll_square square, ll_role role, double fill,
                    double width) {
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  ll_draw_polygon(scene, spots, 4, LL_FAINT(role, fill));
  ll_draw_outline(scene, spots, 4, width, LL_SOLID(role));
  for (int i = 0; i < 4 && width > 2; i++) ll_draw_disc(scene, spots[i], 4.5, 0, LL_SOLID(role));
}
