// The squares' walkthrough, for the judge's question of odd areas. boxes.c has its first chapter. The others lead to a
// formula: the upright squares, the tilted ones by their boxes, and the two sums in closed form.
#include "labs/squares/boxes.h"
#include "labs/squares/figure.h"
#include "labs/squares/model.h"

enum { SIZES_VISITED = 8 };

static int64_t upright_sizes(ll_grid grid) { return ll_sizes_that_fit(grid, LL_ODD); }

// A box of side 1 holds no tilted square.
static int64_t tilted_sizes(ll_grid grid) { return LL_MAX(upright_sizes(grid) - 1, 0); }

static ll_wide length(const void *context, int chapter) {
  const ll_squares_model *model = context;
  const int64_t diagonals = tilted_sizes(model->grid);
  switch (chapter) {
  case LL_ON_UPRIGHT: return ll_tally_grid(model->grid, LL_ODD).upright;
  case LL_ON_TILTED: return diagonals ? 3 : 1;
  case LL_ON_MATRIX: return diagonals ? diagonals + 1 : 0;
  case LL_ON_MIRROR: return diagonals ? 2 : 0;
  case LL_ON_FORMULA: return model->parity == LL_ODD ? 4 : 5;
  case LL_ON_BOXES: return ll_boxes_length(model);
  case LL_ON_OVERFLOW: return 1;
  default: return 2;
  }
}

static int stops(void *context, int chapter, ll_wide *out) {
  const ll_grid grid = ((const ll_squares_model *)context)->grid;
  const int64_t sizes = upright_sizes(grid);
  int count = 0;
  if (chapter == LL_ON_BOXES) return ll_boxes_stops(context, out);
  // The other long chapters are LL_ON_UPRIGHT and LL_ON_MATRIX.
  // Next visits every size of box or, if there are very many, the first few and the last.
  for (int64_t size = 1; size <= sizes; size = sizes > SIZES_VISITED && size == 4 ? sizes : size + 1)
    out[count++] = chapter == LL_ON_MATRIX ? size : ll_tally_sizes(grid, LL_ODD, size - 1).upright + 1;
  if (chapter == LL_ON_UPRIGHT && sizes > 0 && ll_places(grid, 1) > 1) out[count++] = 2;
  return count;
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
         view->chapter == LL_ON_OVERFLOW
             ? "overflow"
             : LL_NTH((view->chapter == LL_ON_FORMULA ? 1 : -1) + (int)view->step, "uprightSum", "tiltedSum",
                      "uprightFormula", "sign", "tiltedFormula", "total", "variant"),
         POINTS_FIELDS(grid), LL_INT(u1, u1), LL_INT(u2, u2), LL_INT(u3, u3), LL_INT(wrong, u1 + u2 + u3),
         LL_INT(t1, 2 * j * j * (j + 1) * (j + 1)), LL_INT(t2, 2 * (across + down - 2) * j * (j + 1) * (2 * j + 1) / 3),
         LL_INT(t3, (across - 1) * (down - 1) * j * (j + 1)), LL_INT(upright, odd.upright),
         LL_INT(tilted, odd.all - odd.upright), LL_INT(total, odd.all), LL_INT(parity, model->parity),
         LL_INT(variant, ll_tally_grid(grid, model->parity).all));
}

static void explain(const void *context, const ll_view *view, ll_text *json) {
  const ll_squares_model *model = context;
  const ll_grid grid = model->grid;
  const ll_square square = ll_squares_figure_of(model, view).square;
  const int64_t side = square.a + square.b, across = grid.m - side + 1;
  const int chapter = view->chapter, later = view->step > 1;
  if (chapter == LL_ON_BOXES) ll_boxes_explain(model, view, json);
  else if (chapter >= LL_ON_SUMS) explain_sums(model, view, json);
  else if (chapter == LL_ON_POINTS || side == 0)
    LL_SAY(json, step, chapter == LL_ON_POINTS ? LL_NTH(later, "points", "goal") : "noRoom", POINTS_FIELDS(grid),
           LL_INT(m, grid.m), LL_INT(n, grid.n), LL_INT(parity, model->parity));
  else if (chapter == LL_ON_UPRIGHT)
    LL_SAY(json, step,
           square.x || square.y       ? "slide"
           : upright_sizes(grid) == 1 ? "onlySize"
                                      : "size",
           POINTS_FIELDS(grid), LL_INT(L, side), LL_INT(across, across), LL_INT(down, grid.n - side + 1),
           LL_INT(places, ll_places(grid, side)), LL_INT(place, square.y * across + square.x + 1), LL_INT(x, square.x),
           LL_INT(y, square.y));
  else
    LL_SAY(json, step,
           chapter == LL_ON_TILTED   ? LL_NTH(view->step - 1, "tilted", "area", "parity")
           : chapter == LL_ON_MATRIX ? LL_NTH(later, "matrix", "diagonal")
                                     : LL_NTH(later, "mirror", "wholeBox"),
           POINTS_FIELDS(grid), LL_INT(a, square.a), LL_INT(b, square.b), LL_INT(L, side), LL_INT(i, side / 2),
           LL_INT(area, square.a * square.a + square.b * square.b), LL_INT(places, ll_places(grid, side)));
}

static bool departs(const void *model, const ll_view *view) {
  return view->chapter == LL_ON_BOXES && ll_boxes_departs(model, view);
}

const ll_walk ll_squares_walk = {
    .chapters =
        LL_NAMES(chapter, "points", "upright", "tilted", "matrix", "mirror", "sums", "formula", "boxes", "overflow"),
    .length = length,
    .stops = stops,
    .explain = explain,
    .departs = departs,
    .first = LL_ON_BOXES,
};
