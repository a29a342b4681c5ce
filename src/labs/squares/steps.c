// The squares' argument, for the judge's question of odd areas: the upright squares, the tilted ones by their
// boxes, and the two sums in closed form.
#include "labs/squares/model.h"

enum { POINTS, UPRIGHT, TILTED, MATRIX, MIRROR, SUMS, FORMULA };
enum { SIZES_VISITED = 8 };

static int64_t upright_sizes(ll_grid grid) { return ll_sizes_up_to(LL_ODD, LL_MIN(grid.m, grid.n)); }

// A box of side 1 holds no tilted square.
static int64_t tilted_sizes(ll_grid grid) { return LL_MAX(upright_sizes(grid) - 1, 0); }

static ll_wide length(const void *context, int chapter) {
  const ll_squares_model *model = context;
  const int64_t diagonals = tilted_sizes(model->grid);
  switch (chapter) {
  case UPRIGHT: return ll_tally_grid(model->grid, LL_ODD).upright;
  case TILTED: return diagonals ? 3 : 1;
  case MATRIX: return diagonals ? diagonals + 1 : 0;
  case MIRROR: return diagonals ? 2 : 0;
  case FORMULA: return model->parity == LL_ODD ? 4 : 5;
  default: return 2;
  }
}

static int stops(void *context, int chapter, ll_wide *out) {
  const ll_grid grid = ((const ll_squares_model *)context)->grid;
  const int64_t sizes = upright_sizes(grid);
  int count = 0;
  if (chapter != UPRIGHT && chapter != MATRIX) return 0;
  // Each size, or of very many the first few and the last.
  for (int64_t size = 1; size <= sizes; size = sizes > SIZES_VISITED && size == 4 ? sizes : size + 1)
    out[count++] = chapter == MATRIX ? size : ll_tally_sizes(grid, LL_ODD, size - 1).upright + 1;
  if (chapter == UPRIGHT && sizes > 0 && ll_places(grid, 1) > 1) out[count++] = 2;
  return count;
}

// The picked square if it is tilted and of odd area, and otherwise the smallest such.
static ll_square tilted_square(const ll_squares_model *model) {
  const ll_square picked = model->square;
  return picked.b > 0 && (picked.a + picked.b) % 2 ? picked : (ll_square){.a = 2, .b = 1};
}

ll_squares_figure ll_squares_explained(const ll_squares_model *model, const ll_view *view) {
  const ll_grid grid = model->grid;
  const int64_t diagonals = tilted_sizes(grid);
  ll_squares_figure figure = {LL_SHOW_POINTS, LL_NO_PANEL, .parity = LL_ODD};
  const ll_square tilted = tilted_square(model);
  switch (view->chapter) {
  case POINTS:
    if (view->step == 2 && upright_sizes(grid) > 0)
      figure.showing = LL_SHOW_SLIDING, figure.square = (ll_square){.a = 1};
    break;
  case UPRIGHT:
    figure.showing = LL_SHOW_SLIDING;
    figure.square = ll_square_at(grid, LL_ODD, true, view->step);
    break;
  case TILTED:
    if (diagonals) figure = (ll_squares_figure){LL_SHOW_ONE, .square = tilted, .triangles = view->step >= 2};
    break;
  case MATRIX: {
    const int64_t side = view->step == 1 ? tilted.a + tilted.b : 2 * (int64_t)view->step - 1;
    const bool on_diagonal = tilted.a + tilted.b == side;
    // The matrix lists the odd number first.
    const int64_t a = !on_diagonal ? 1 : tilted.a % 2 ? tilted.a : tilted.b;
    figure = (ll_squares_figure){view->step == 1 ? LL_SHOW_ONE : LL_SHOW_HALF, LL_MATRIX, .square = {a, side - a, 0, 0},
                                 .marked = true};
    break;
  }
  case MIRROR: {
    const int64_t side = model->square.b > 0 ? tilted.a + tilted.b : diagonals > 1 ? 5 : 3;
    figure = (ll_squares_figure){view->step == 1 ? LL_SHOW_MIRROR : LL_SHOW_BOX, .square = {.a = side}};
    break;
  }
  default: {
    const bool sums = view->chapter == SUMS, upright = view->step <= (sums ? 1 : 2), total = !sums && view->step >= 4;
    ll_squares_model finished = *model;
    ll_view plain = *view;
    finished.parity = view->step == 5 ? model->parity : LL_ODD;
    finished.square.a = finished.box = plain.stage = 0;
    finished.square.b = 0;
    plain.chapter = -1;
    figure = ll_squares_figure_of(&finished, &plain);
    figure.no_upright = !upright && !total;
    figure.no_tilted = upright;
    if (figure.showing == LL_SHOW_ONE && upright) figure.square.a += figure.square.b, figure.square.b = 0;
  }
  }
  return figure;
}

#define POINTS_FIELDS(grid)                                                                                            \
  LL_INT(N, (grid).m + 1), LL_INT(M, (grid).n + 1), LL_INT(K, upright_sizes(grid)), LL_INT(J, tilted_sizes(grid))

// u1 to u3 and t1 to t3 are the terms of the two closed forms.
static void explain_sums(const ll_squares_model *model, const ll_view *view, ll_text *json) {
  const ll_grid grid = model->grid;
  const ll_tally odd = ll_tally_grid(grid, LL_ODD);
  const ll_wide across = grid.m + 1, down = grid.n + 1, k = upright_sizes(grid), j = tilted_sizes(grid);
  const ll_wide u1 = 4 * k * (k + 1) * (2 * k + 1) / 6, u2 = k * (k + 1) * (2 + across + down),
                u3 = k * (across + 1) * (down + 1);
  LL_SAY(json, step,
         LL_NTH((view->chapter == FORMULA ? 1 : -1) + (int)view->step, "uprightSum", "tiltedSum", "uprightFormula",
                "sign", "tiltedFormula", "total", "variant"),
         POINTS_FIELDS(grid), LL_INT(u1, u1), LL_INT(u2, u2), LL_INT(u3, u3), LL_INT(wrong, u1 + u2 + u3),
         LL_INT(t1, 2 * j * j * (j + 1) * (j + 1)), LL_INT(t2, 2 * (across + down - 2) * j * (j + 1) * (2 * j + 1) / 3),
         LL_INT(t3, (across - 1) * (down - 1) * j * (j + 1)), LL_INT(upright, odd.upright),
         LL_INT(tilted, odd.all - odd.upright), LL_INT(total, odd.all), LL_INT(parity, model->parity),
         LL_INT(variant, ll_tally_grid(grid, model->parity).all));
}

static void explain(const void *context, const ll_view *view, ll_text *json) {
  const ll_squares_model *model = context;
  const ll_grid grid = model->grid;
  const ll_square square = ll_squares_explained(model, view).square;
  const int64_t side = square.a + square.b, across = grid.m - side + 1;
  const int chapter = view->chapter, later = view->step > 1;
  if (chapter >= SUMS) explain_sums(model, view, json);
  else if (chapter == POINTS || side == 0)
    LL_SAY(json, step, chapter == POINTS ? LL_NTH(later, "points", "goal") : "noRoom", POINTS_FIELDS(grid),
           LL_INT(m, grid.m), LL_INT(n, grid.n), LL_INT(parity, model->parity));
  else if (chapter == UPRIGHT)
    LL_SAY(json, step, square.x || square.y ? "slide" : "size", POINTS_FIELDS(grid), LL_INT(L, side),
           LL_INT(across, across), LL_INT(down, grid.n - side + 1), LL_INT(places, ll_places(grid, side)),
           LL_INT(place, square.y * across + square.x + 1), LL_INT(x, square.x), LL_INT(y, square.y));
  else
    LL_SAY(json, step,
           chapter == TILTED   ? LL_NTH(view->step - 1, "tilted", "area", "parity")
           : chapter == MATRIX ? LL_NTH(later, "matrix", "diagonal")
                               : LL_NTH(later, "mirror", "wholeBox"),
           POINTS_FIELDS(grid), LL_INT(a, square.a), LL_INT(b, square.b), LL_INT(L, side), LL_INT(i, side / 2),
           LL_INT(area, square.a * square.a + square.b * square.b), LL_INT(places, ll_places(grid, side)));
}

const ll_walk ll_squares_walk = {
    LL_NAMES(chapter, "points", "upright", "tilted", "matrix", "mirror", "sums", "formula"), length, stops, explain};
