#include "labs/lines/why.h"

#include "labs/lines/labels.h"

// Among this many of the lines that pass a point closely, a crossing is looked for.
enum { MOST_NEAR = 1000 };

ll_point ll_lines_point_of(const ll_lines_model *model, const ll_slip *slip) {
  const ll_stars *stars = ll_lines_stars(model);
  return (ll_point){stars->low.x + slip->column, stars->high.y - slip->row};
}

ll_phrase ll_lines_see_pair(const ll_lines_model *model, const int *pair) {
  return LL_PHRASE("step=pairs.#", ll_lines_pair_step(model, pair));
}

ll_phrase ll_lines_explain_size(const void *model, ll_text *json) {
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

// The first pair that crosses at the point or, unless it must be `exact`, close by.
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

static ll_phrase explain_empty_point(const ll_lines_model *model, const ll_slip *slip, ll_text *json) {
  const ll_point point = ll_lines_point_of(model, slip);
  size_t row = 0;
  while (row < model->rows.count && ll_line_at(model->rows.items[row], point) != 0) row++;
  LL_SAY(json, why, row < model->rows.count ? "oneLine" : "noLine", LL_INT(x, point.x), LL_INT(y, point.y),
         LL_INT(i, row + 1));
  const ll_extent box = ll_lines_measure(model);
  const bool inside = slip->row >= 0 && slip->row < box.rows && slip->column >= 0 && slip->column < box.columns;
  return inside ? LL_PHRASE("step=rows.#", slip->row + 2) : (ll_phrase){"step=bounds.3"};
}

ll_phrase ll_lines_explain_slip(const void *context, const ll_slip *slip, ll_text *json) {
  const ll_lines_model *model = context;
  const ll_point point = ll_lines_point_of(model, slip);
  int pair[2];
  if (!find_pair(model, point, slip->missing, pair)) return explain_empty_point(model, slip, json);
  const ll_phrase crossing = ll_crossing_label(ll_cross(model->rows.items[pair[0]], model->rows.items[pair[1]]));
  LL_SAY(json, why, slip->missing ? "missing" : "nearMiss", LL_INT(x, point.x), LL_INT(y, point.y),
         LL_INT(i, pair[0] + 1), LL_INT(j, pair[1] + 1), LL_WORD(crossing, crossing.text));
  return ll_lines_see_pair(model, pair);
}
