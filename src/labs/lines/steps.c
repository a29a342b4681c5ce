// The lines' argument: the goal, the formula, each pair, the bounds, the move from plane to array, and the rows.
#include "labs/lines/equation.h"
#include "labs/lines/focus.h"
#include "labs/lines/model.h"

// Next looks for an example of each kind of crossing among this many pairs, which is all that the judge can give.
enum { SURVEYED_PAIRS = 500000, KINDS = LL_ON_LATTICE + 1 };

// The first pair that meets at a star: the first line through it, and the next that crosses that one there.
static void first_pair_at(const ll_lines_model *model, ll_point star, int *pair) {
  pair[0] = pair[1] = -1;
  for (size_t i = 0; i < model->good.count && pair[1] < 0; i++) {
    const int row = model->good.items[i];
    if (ll_line_at(model->rows.items[row], star) != 0) continue;
    if (pair[0] < 0) pair[0] = row;
    else if (ll_cross(model->rows.items[pair[0]], model->rows.items[row]).d != 0) pair[1] = row;
  }
}

// The first product of Cramer's rule that does not fit 32 bits.
static bool overflows(ll_line p, ll_line q, int64_t *factors) {
  const int64_t products[][2] = {{p.a, q.b}, {p.b, q.a}, {p.b, q.c}, {p.c, q.b}, {p.c, q.a}, {p.a, q.c}};
  for (int i = 0; i < LL_COUNT(products); i++) {
    factors[0] = products[i][0];
    factors[1] = products[i][1];
    if (factors[0] * factors[1] > INT32_MAX || factors[0] * factors[1] < INT32_MIN) return true;
  }
  return false;
}

static ll_wide length(const void *context, int chapter) {
  const ll_lines_model *model = context;
  const int count = (int)model->good.count;
  const ll_extent box = ll_lines_measure(model);
  if (chapter == LL_LINES_GOAL) return box.rows > 0 ? 2 : 1;
  if (chapter == LL_LINES_SETUP) return count >= 2 ? 2 : 1;
  if (chapter == LL_LINES_PAIRS) return ll_lines_pair_count(model);
  if (box.rows == 0) return chapter == LL_LINES_BOUNDS;
  return chapter == LL_LINES_ROWS ? box.rows + 2 : 3;
}

static void survey_pairs(ll_lines_model *model) {
  const int count = (int)model->good.count;
  const ll_stars *stars = ll_lines_stars(model);
  int64_t *firsts = model->first_of_kind;
  int64_t step = 0;
  for (int i = 0; i < count && step < SURVEYED_PAIRS; i++) {
    for (int j = i + 1; j < count; j++) {
      const ll_crossing_kind kind =
          ll_classify(ll_cross(model->rows.items[model->good.items[i]], model->rows.items[model->good.items[j]]));
      step++;
      if (!firsts[kind]) firsts[kind] = step;
    }
  }
  if (!firsts[LL_ON_LATTICE] && stars->points.count > 0) {
    int pair[2];
    first_pair_at(model, stars->points.items[0], pair);
    firsts[LL_ON_LATTICE] = (int64_t)ll_lines_pair_step(model, pair);
  }
  model->surveyed = true;
}

static int stops(void *context, int chapter, ll_wide *out) {
  ll_lines_model *model = context;
  const ll_stars *stars = ll_lines_stars(model);
  int count = 0;
  if (chapter == LL_LINES_PAIRS) {
    if (!model->surveyed) survey_pairs(model);
    for (int kind = 0; kind < KINDS; kind++)
      if (model->first_of_kind[kind]) out[count++] = model->first_of_kind[kind];
    // The reader is asked about the second and third pairs, and the last one completes the picture.
    out[count++] = 2;
    out[count++] = 3;
    out[count++] = ll_lines_pair_count(model);
  } else { // The only other long chapter is LL_LINES_ROWS.
    out[count++] = 1;
    // Next visits the rows that have a star: all those of a short chapter, and the first three of a long one.
    const ll_wide last = length(model, chapter);
    for (size_t at = 0; at < stars->points.count && (count < 4 || last <= LL_SHORT_CHAPTER);) {
      const int64_t y = stars->points.items[at].y;
      out[count++] = stars->high.y - y + 2;
      at = ll_stars_seek(stars, at, (ll_point){INT64_MAX, y});
    }
    out[count++] = last;
  }
  return count;
}

static void explain_pair(const ll_lines_model *model, const int *pair, bool introducing, ll_text *json) {
  const ll_line p = model->rows.items[pair[0]], q = model->rows.items[pair[1]];
  const ll_crossing crossing = ll_cross(p, q);
  const ll_crossing_kind kind = ll_classify(crossing);
  int64_t factors[2];
  if (!overflows(p, q, factors)) factors[0] = factors[1] = 0;
  int first[2] = {pair[0], pair[1]};
  if (kind == LL_ON_LATTICE) first_pair_at(model, ll_crossing_point(crossing), first);
  const bool known = first[0] != pair[0] || first[1] != pair[1];
  LL_SAY(json, step,
         introducing ? "formula"
         : known     ? "oldStar"
                     : LL_NTH(kind, "parallel", "same", "miss", "newStar"),
         LL_INT(i, pair[0] + 1), LL_INT(j, pair[1] + 1), LL_INT(A, p.a), LL_INT(B, p.b), LL_INT(E, p.c), LL_INT(C, q.a),
         LL_INT(D, q.b), LL_INT(F, q.c), LL_INT(d, crossing.d), LL_INT(xTop, crossing.x), LL_INT(yTop, crossing.y),
         LL_WORD(x, crossing.d ? ll_fraction(crossing.x, crossing.d).text : ""),
         LL_WORD(y, crossing.d ? ll_fraction(crossing.y, crossing.d).text : ""), LL_INT(firstI, first[0] + 1),
         LL_INT(firstJ, first[1] + 1), LL_INT(factor, factors[0]), LL_INT(otherFactor, factors[1]),
         LL_INT(product, factors[0] * factors[1]));
}

#define STAR_FIELDS(stars, star)                                                                                       \
  LL_INT(x, (star).x), LL_INT(y, (star).y), LL_INT(xMin, (stars)->low.x), LL_INT(yMax, (stars)->high.y),               \
      LL_INT(row, (stars)->high.y - (star).y), LL_INT(col, (star).x - (stars)->low.x)

static void explain_row(const ll_stars *stars, int64_t row, ll_text *json) {
  const int64_t y = stars->high.y - row;
  const size_t first = ll_stars_seek(stars, 0, (ll_point){INT64_MIN, y});
  const size_t end = ll_stars_seek(stars, first, (ll_point){INT64_MAX, y});
  if (first == end) LL_SAY(json, step, "emptyRow", LL_INT(row, row), LL_INT(y, y), LL_INT(inRow, 0));
  else LL_SAY(json, step, "row", STAR_FIELDS(stars, stars->points.items[first]), LL_INT(inRow, end - first));
}

static void explain(const void *context, const ll_view *view, ll_text *json) {
  const ll_lines_model *model = context;
  const ll_stars *stars = ll_lines_stars(model);
  const ll_extent box = ll_lines_measure(model);
  const ll_focus focus = ll_lines_focus(model, view);
  const int64_t step = (int64_t)view->step;
  if (focus.line >= 0) {
    const ll_line line = model->rows.items[focus.line];
    LL_SAY(json, step, "triple", LL_INT(i, focus.line + 1), LL_INT(A, line.a), LL_INT(B, line.b), LL_INT(E, line.c));
  } else if (focus.pair[0] >= 0) {
    explain_pair(model, focus.pair, view->chapter == LL_LINES_SETUP, json);
  } else if (view->chapter == LL_LINES_FLIP) {
    LL_SAY(json, step, LL_NTH(step - 1, "move", "flip", "array"), STAR_FIELDS(stars, focus.point),
           LL_INT(moved, focus.point.y - stars->high.y), LL_INT(fromBottom, focus.point.y - stars->low.y));
  } else if (view->chapter == LL_LINES_ROWS && step > 1 && step < box.rows + 2) {
    explain_row(stars, step - 2, json);
  } else {
    LL_SAY(json, step,
           view->chapter == LL_LINES_GOAL   ? LL_NTH(step - 1, "lattice", "plan")
           : box.rows == 0                  ? "noStar"
           : view->chapter == LL_LINES_ROWS ? LL_NTH(step > 1, "fill", "join")
                                            : LL_NTH(step - 1, "across", "down", "size"),
           LL_INT(xMin, stars->low.x), LL_INT(xMax, stars->high.x), LL_INT(yMin, stars->low.y),
           LL_INT(yMax, stars->high.y), LL_INT(width, box.columns), LL_INT(height, box.rows));
  }
}

static bool departs(const void *model, const ll_view *view) {
  (void)model;
  return ll_lines_moves_box(view);
}

const ll_walk ll_lines_walk = {
    .chapters = LL_NAMES(chapter, "setup", "pairs", "bounds", "flip", "rows", "goal"),
    .length = length,
    .stops = stops,
    .explain = explain,
    .departs = departs,
    .first = LL_LINES_GOAL,
    .sparse = 1U << LL_LINES_ROWS,
};
