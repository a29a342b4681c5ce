// The known mistakes in plotting stars, and the explanation of a wrong cell or box.
#include "judge/checker.h"
#include "labs/lines/equation.h"
#include "labs/lines/model.h"

// The search for a crossing near a point looks at no more than this many lines.
enum { MOST_NEAR = 1000 };

static ll_point point_of(const ll_lines_model *model, const ll_mismatch *mismatch) {
  const ll_stars *stars = ll_lines_stars(model);
  return (ll_point){stars->low.x + mismatch->column, stars->high.y - mismatch->row};
}

// Returns the link keys of the step about a pair of lines, given as positions in `rows`.
static ll_phrase pair_step(const ll_lines_model *model, const int *pair) {
  return LL_PHRASE("step=pairs.#", ll_lines_pair_step(model, pair));
}

static ll_phrase explain_size(const void *model, ll_text *json) {
  const ll_stars *stars = ll_lines_stars(model);
  const ll_extent box = ll_lines_measure(model);
  LL_SAY(json, why, box.rows ? "box" : "noStar", LL_INT(xMin, stars->low.x), LL_INT(xMax, stars->high.x),
         LL_INT(yMin, stars->low.y), LL_INT(yMax, stars->high.y), LL_INT(width, box.columns), LL_INT(height, box.rows));
  return LL_PHRASE("step=bounds.#", box.rows ? 3 : 1);
}

// Whether a crossing is less than 1 from a point along both axes, so that some rounding leads there.
static bool rounds_to(ll_crossing crossing, ll_point point) {
  return ll_abs(crossing.x - (ll_wide)point.x * crossing.d) < ll_abs(crossing.d) &&
         ll_abs(crossing.y - (ll_wide)point.y * crossing.d) < ll_abs(crossing.d);
}

// Finds the first pair that crosses at the point or, if not `exact`, close to it.
static bool find_pair(const ll_lines_model *model, ll_point point, bool exact, int *pair) {
  int near[MOST_NEAR], count = 0;
  for (int j = 0; j < (int)model->rows.count; j++) {
    const ll_line line = model->rows.items[j];
    if (ll_abs(ll_line_at(line, point)) >= (exact ? 1 : ll_abs(line.a) + ll_abs(line.b))) continue;
    for (int i = 0; i < count; i++) {
      if (!rounds_to(ll_cross(model->rows.items[near[i]], line), point)) continue;
      pair[0] = near[i], pair[1] = j;
      return true;
    }
    if (count < MOST_NEAR) near[count++] = j;
  }
  return false;
}

static ll_phrase explain_empty_point(const ll_lines_model *model, const ll_mismatch *mismatch, ll_text *json) {
  const ll_point point = point_of(model, mismatch);
  size_t row = 0;
  while (row < model->rows.count && ll_line_at(model->rows.items[row], point) != 0) row++;
  LL_SAY(json, why, row < model->rows.count ? "oneLine" : "noLine", LL_INT(x, point.x), LL_INT(y, point.y),
         LL_INT(i, row + 1));
  const ll_extent box = ll_lines_measure(model);
  const bool inside =
      mismatch->row >= 0 && mismatch->row < box.rows && mismatch->column >= 0 && mismatch->column < box.columns;
  return inside ? LL_PHRASE("step=rows.#", mismatch->row + 2) : (ll_phrase){"step=bounds.3"};
}

static ll_phrase explain_mismatch(const void *context, const ll_mismatch *mismatch, ll_text *json) {
  const ll_lines_model *model = context;
  const ll_point point = point_of(model, mismatch);
  int pair[2];
  if (!find_pair(model, point, mismatch->missing, pair)) return explain_empty_point(model, mismatch, json);
  const ll_phrase crossing = ll_crossing_label(ll_cross(model->rows.items[pair[0]], model->rows.items[pair[1]]));
  LL_SAY(json, why, mismatch->missing ? "missing" : "nearMiss", LL_INT(x, point.x), LL_INT(y, point.y),
         LL_INT(i, pair[0] + 1), LL_INT(j, pair[1] + 1), LL_WORD(crossing, crossing.text));
  return pair_step(model, pair);
}

// Replaying a mistake in the arithmetic visits every pair, which is still quick at twice the judge's limit.
enum { MOST_REPLAYED_LINES = 2000 };

typedef bool finder(ll_line p, ll_line q, int variant, ll_point *star);

static int64_t wrapped(int64_t value) { return (int32_t)(uint32_t)value; }

// The variant says what is cut to 32 bits: 0, everything; 1, each product; 2, only x and y; 3, only d.
static bool find_in_32_bits(ll_line p, ll_line q, int variant, ll_point *star) {
  ll_crossing crossing = ll_cross(p, q);
  if (variant == 1) {
    crossing = (ll_crossing){wrapped(p.a * q.b) - wrapped(p.b * q.a), wrapped(p.b * q.c) - wrapped(p.c * q.b),
                             wrapped(p.c * q.a) - wrapped(p.a * q.c)};
  } else {
    if (variant != 2) crossing.d = wrapped(crossing.d);
    if (variant != 3) crossing = (ll_crossing){crossing.d, wrapped(crossing.x), wrapped(crossing.y)};
  }
  if (ll_classify(crossing) != LL_ON_LATTICE) return false;
  *star = (ll_point){crossing.x / crossing.d, crossing.y / crossing.d};
  return true;
}

static bool find_by_dividing(ll_line p, ll_line q, int floors, ll_point *star) {
  const ll_crossing crossing = ll_cross(p, q);
  if (crossing.d)
    *star = floors ? ll_crossing_point(crossing) : (ll_point){crossing.x / crossing.d, crossing.y / crossing.d};
  return crossing.d != 0;
}

typedef struct layout {
  bool transposed, rows_ascend, columns_descend; // the judge's has none of these
  bool low_from_zero, high_from_zero;
} layout;

static void write_plot(const ll_lines_model *model, const ll_stars *stars, layout how, ll_extent theirs,
                       ll_wrong_output *out) {
  ll_point low = stars->low, high = stars->high;
  if (how.low_from_zero) low = (ll_point){LL_MIN(low.x, 0), LL_MIN(low.y, 0)};
  if (how.high_from_zero) high = (ll_point){LL_MAX(high.x, 0), LL_MAX(high.y, 0)};
  const int64_t width = high.x - low.x + 1, height = high.y - low.y + 1;
  if (stars->points.count == 0 || theirs.rows != (how.transposed ? width : height) ||
      theirs.columns != (how.transposed ? height : width) || !ll_text_fits(theirs, &(ll_fault){0}))
    return;
  const ll_stars *right = ll_lines_stars(model);
  out->corner = (ll_point){low.x - right->low.x, right->high.y - high.y};
  out->rearranged = how.transposed || how.rows_ascend || how.columns_descend;
  ll_stars_write(&(ll_stars){0}, theirs.rows, theirs.columns, &out->text);
  for (size_t i = 0; i < stars->points.count && !out->text.failed; i++) {
    const ll_point star = stars->points.items[i];
    const int64_t by_y = how.rows_ascend ? star.y - low.y : high.y - star.y;
    const int64_t by_x = how.columns_descend ? high.x - star.x : star.x - low.x;
    out->text.items[how.transposed ? by_x * (theirs.columns + 1) + by_y : by_y * (theirs.columns + 1) + by_x] = '*';
  }
}

static void replay(const ll_lines_model *model, finder *find, int variant, ll_extent theirs, ll_wrong_output *out) {
  ll_stars stars = {0};
  bool possible = model->rows.count <= MOST_REPLAYED_LINES;
  for (size_t i = 0; i < model->rows.count && possible; i++) {
    for (size_t j = i + 1; j < model->rows.count && possible; j++) {
      ll_point star;
      if (!find(model->rows.items[i], model->rows.items[j], variant, &star)) continue;
      const ll_code code = ll_stars_add(&stars, star);
      out->text.failed |= code == LL_OUT_OF_MEMORY;
      possible = !code && stars.high.x - stars.low.x < theirs.columns && stars.high.y - stars.low.y < theirs.rows;
    }
  }
  // A plot with no star is written as one newline, because an empty text means that nothing was replayed.
  if (possible && stars.points.count == 0) ll_text_char(&out->text, '\n');
  if (possible) write_plot(model, &stars, (layout){0}, theirs, out);
  ll_stars_free(&stars);
}

static void int32_overflow(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  replay(model, find_in_32_bits, variant, theirs, out);
}

static void non_integer_kept(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  replay(model, find_by_dividing, variant, theirs, out);
}

static void flipped_y(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  (void)variant;
  write_plot(model, ll_lines_stars(model), (layout){.rows_ascend = true}, theirs, out);
}

static void mirrored_x(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  (void)variant;
  write_plot(model, ll_lines_stars(model), (layout){.columns_descend = true}, theirs, out);
}

// The variants swap the row and the column, or index the array as [x - xMin][y - yMin].
static void transposed(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  write_plot(model, ll_lines_stars(model), (layout){.transposed = true, .rows_ascend = variant == 1}, theirs, out);
}

// All four bounds start at 0, or only the two lower, or only the two upper.
static void box_includes_origin(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  write_plot(model, ll_lines_stars(model), (layout){.low_from_zero = variant != 2, .high_from_zero = variant != 1},
             theirs, out);
}

// Shows the pair that loses or makes the wrong star, or else the first pair that the mistake changes.
static ll_phrase show_pair(const ll_lines_model *model, finder *find, int variant, const ll_mismatch *mismatch) {
  const ll_point blamed = point_of(model, mismatch);
  int first[2] = {-1, -1};
  for (int i = 0; i < (int)model->rows.count; i++) {
    for (int j = i + 1; j < (int)model->rows.count; j++) {
      const ll_crossing crossing = ll_cross(model->rows.items[i], model->rows.items[j]);
      ll_point made;
      const bool due = ll_classify(crossing) == LL_ON_LATTICE;
      const bool found = find(model->rows.items[i], model->rows.items[j], variant, &made);
      if (due == found && (!due || ll_same_point(made, ll_crossing_point(crossing)))) continue;
      if (mismatch->missing ? due && ll_same_point(ll_crossing_point(crossing), blamed)
                            : found && ll_same_point(made, blamed))
        return pair_step(model, (int[]){i, j});
      if (first[0] < 0) first[0] = i, first[1] = j;
    }
  }
  return first[0] < 0 ? (ll_phrase){""} : pair_step(model, first);
}

static ll_phrase show_overflow(const void *model, int variant, const ll_mismatch *mismatch) {
  return show_pair(model, find_in_32_bits, variant, mismatch);
}

static ll_phrase show_fraction(const void *model, int variant, const ll_mismatch *mismatch) {
  return show_pair(model, find_by_dividing, variant, mismatch);
}

// The flip's steps follow the picked star.
static ll_phrase show_star(const void *model, int variant, const ll_mismatch *mismatch) {
  const ll_point star = point_of(model, mismatch);
  (void)variant;
  return mismatch->missing ? LL_PHRASE("point=#,#", star.x, star.y) : (ll_phrase){""};
}

// Shows the step on the x bounds, unless only the height is wrong.
static ll_phrase show_bounds(const void *model, int variant, const ll_mismatch *mismatch) {
  const ll_stars *stars = ll_lines_stars(model);
  (void)mismatch;
  return LL_PHRASE("step=bounds.#", (variant != 2 && stars->low.x > 0) || (variant != 1 && stars->high.x < 0) ? 1 : 2);
}

static ll_alphabet alphabet(const void *model) {
  (void)model;
  return (ll_alphabet){'*', '.'};
}

static const ll_mistake mistakes[] = {
    {LL_NAME(cause, "int32-overflow"), 4, int32_overflow, NULL, show_overflow},
    {LL_NAME(cause, "flipped-y"), 1, flipped_y, NULL, show_star},
    {LL_NAME(cause, "mirrored-x"), 1, mirrored_x, NULL, show_star},
    {LL_NAME(cause, "transposed"), 2, transposed, NULL, show_star},
    {LL_NAME(cause, "box-includes-origin"), 3, box_includes_origin, NULL, show_bounds},
    {LL_NAME(cause, "non-integer-kept"), 2, non_integer_kept, NULL, show_fraction},
    {0},
};

const ll_checker ll_lines_checker = {alphabet, true, mistakes, explain_size, explain_mismatch};
