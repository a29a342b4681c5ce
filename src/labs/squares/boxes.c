#include "labs/squares/boxes.h"

// The steps up to PLACES teach the idea on one box. Then each odd side has a TERM step, and SUM and SLOW come last.
typedef enum step { TASK = 1, BOX, HOLDS, AREA, ODD, EVEN, PLACES, TERM, SUM, SLOW } step;

// The idea needs room for a tilted square, and points that can be counted by eye. For any other grid it is taught on
// this one, which is also the one that pressing Learn opens.
static const ll_grid teaching_grid = {8, 7};
enum { LONGEST_TAUGHT_SIDE = 16, FIRST_TERMS = 5 };

static int64_t terms_of(const ll_squares_model *model) { return ll_sizes_that_fit(model->grid, LL_ODD); }

static step step_of(const ll_squares_model *model, const ll_view *view) {
  const int64_t k = (int64_t)view->step;
  return (step)(k < TERM ? k : LL_MAX(k - terms_of(model) + 1, TERM));
}

int64_t ll_boxes_length(const ll_squares_model *model) { return SLOW - 1 + terms_of(model); }

// Next visits every step but the middle terms of a long sum.
int ll_boxes_stops(const ll_squares_model *model, ll_wide *out) {
  const int64_t length = ll_boxes_length(model), last_term = length - 2;
  int count = 0;
  for (int64_t k = 1; k <= length; k = k == PLACES + FIRST_TERMS ? LL_MAX(last_term, k + 1) : k + 1) out[count++] = k;
  return count;
}

bool ll_boxes_departs(const ll_squares_model *model, const ll_view *view) {
  return view->step < TERM && (terms_of(model) < 2 || LL_MAX(model->grid.m, model->grid.n) > LONGEST_TAUGHT_SIDE);
}

// A tilted square of this box side, with the box in its last place: the grid's upper right corner.
static ll_square in_last_place(ll_grid grid, int64_t side) {
  return (ll_square){side - side / 2, side / 2, grid.m - side, grid.n - side};
}

static ll_squares_figure summed(const ll_squares_model *model, const ll_view *view) {
  const bool term = step_of(model, view) == TERM;
  const int64_t sizes = term ? (int64_t)view->step - PLACES : terms_of(model);
  return (ll_squares_figure){term ? LL_SHOW_PLACES : LL_SHOW_POINTS,
                             LL_CHART,
                             .square = in_last_place(model->grid, term ? ll_size_at(LL_ODD, sizes) : 0),
                             .grid = model->grid,
                             .sizes = sizes - (term && view->asking),
                             .measures = term ? LL_MEASURE_BOX : LL_MEASURE_CELLS};
}

ll_squares_figure ll_boxes_figure(const ll_squares_model *model, const ll_view *view) {
  const step now = step_of(model, view);
  if (now >= TERM) return summed(model, view);
  const bool departs = ll_boxes_departs(model, view);
  const ll_grid grid = departs ? teaching_grid : model->grid;
  const int64_t side = LL_MIN(grid.m, grid.n) >= 5 ? 5 : 3;
  // A drag sets the key `square`, which must fit the model.
  const bool movable = !departs && model->parity != LL_EVEN;
  ll_squares_figure figure = {LL_SHOW_ONE, .square = in_last_place(grid, side - (now == EVEN)), .grid = grid,
                              .measures = LL_MEASURE_BOX, .close_up = now > BOX && now < PLACES};
  if (now == TASK) {
    figure.second = (ll_square){.a = LL_MAX(grid.m, grid.n) - side >= 3 ? 3 : 1};
    figure.measures = LL_MEASURE_CELLS | LL_MEASURE_AREA;
  } else if (now == BOX) {
    figure.measures |= LL_MEASURE_CELLS;
  } else if (view->asking) {
    figure.turns = movable && now == HOLDS;
    figure.slides = movable && now == PLACES;
    if (now == PLACES) figure.measures |= LL_MEASURE_CELLS;
    if (movable && now != EVEN && model->square.a + model->square.b == side) figure.square = model->square;
  } else if (now == PLACES) {
    figure.showing = LL_SHOW_PLACES;
  } else {
    figure.showing = now == AREA ? LL_SHOW_TRIANGLES : now == ODD ? LL_SHOW_RECTANGLES : LL_SHOW_BOX;
    figure.panel = LL_GALLERY;
    figure.measures |= now == HOLDS ? LL_MEASURE_TURNS : LL_MEASURE_AREA;
  }
  return figure;
}

void ll_boxes_explain(const ll_squares_model *model, const ll_view *view, ll_text *json) {
  const ll_squares_figure figure = ll_boxes_figure(model, view);
  const ll_grid grid = figure.grid;
  const int64_t a = figure.square.a, b = figure.square.b, side = a + b, places = ll_places(grid, side);
  LL_SAY(json, step,
         LL_NTH(step_of(model, view) - TASK, "task", "box", "holds", "boxArea", "odd", "even", "places", "term", "sum",
                "slow"),
         LL_INT(m, grid.m), LL_INT(n, grid.n), LL_INT(a, a), LL_INT(b, b), LL_INT(L, side), LL_INT(cells, side * side),
         LL_INT(rectangle, a * b), LL_INT(area, a * a + b * b), LL_INT(across, grid.m - side + 1),
         LL_INT(up, grid.n - side + 1), LL_INT(places, places), LL_INT(term, (ll_wide)side * places),
         LL_INT(total, ll_tally_sizes(grid, LL_ODD, figure.sizes).all), LL_INT(departs, ll_boxes_departs(model, view)),
         LL_INT(movable, figure.turns || figure.slides), LL_INT(parity, model->parity));
}
