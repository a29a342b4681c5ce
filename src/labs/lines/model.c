#include "labs/lines/model.h"

enum { MOST_STAGES = 24 };

const ll_row_style *ll_lines_style(const ll_view *view, int row) {
  return view->styles && row < view->style_count ? &view->styles[row] : NULL;
}

bool ll_lines_hides(const ll_view *view, int row) {
  const ll_row_style *style = ll_lines_style(view, row);
  return style && style->hidden;
}

const ll_stars *ll_lines_stars(const ll_lines_model *model) {
  static const ll_stars none;
  return model->search.done ? &model->search.stars : &none;
}

ll_extent ll_lines_measure(const void *model) {
  const ll_stars *stars = ll_lines_stars(model);
  if (stars->points.count == 0) return (ll_extent){0, 0};
  return (ll_extent){stars->high.y - stars->low.y + 1, stars->high.x - stars->low.x + 1};
}

// The lines arrive in turn, and the last stage adds the box.
int ll_lines_stages(const void *context) {
  return (int)LL_MIN(((const ll_lines_model *)context)->good.count, MOST_STAGES) + 1;
}

ll_crossing ll_lines_cross(const ll_lines_model *model, const int *pair) {
  return ll_cross(model->rows.items[pair[0]], model->rows.items[pair[1]]);
}

// Pairs go (0, 1), (0, 2), …, (1, 2), … over the good lines. This many come before those that start with `first`.
static int64_t pairs_before(int64_t first, int64_t count) { return first * (2 * count - first - 1) / 2; }

int64_t ll_lines_pair_count(const ll_lines_model *model) {
  return pairs_before((int64_t)model->good.count, (int64_t)model->good.count);
}

void ll_lines_pair_at(const ll_lines_model *model, ll_wide step, int *pair) {
  const int count = (int)model->good.count;
  int first = 0;
  // This bisects for the first line. The first stride is a power of 2 that is above LL_MAX_LINES.
  for (int stride = 1 << 14; stride > 0; stride /= 2)
    if (first + stride < count - 1 && pairs_before(first + stride, count) < step) first += stride;
  pair[0] = model->good.items[first];
  pair[1] = model->good.items[first + step - pairs_before(first, count)];
}

ll_wide ll_lines_pair_step(const ll_lines_model *model, const int *pair) {
  int places[2] = {0, 0};
  for (int i = 0; i < 2; i++)
    while (model->good.items[places[i]] != pair[i]) places[i]++;
  return pairs_before(places[0], (int)model->good.count) + places[1] - places[0];
}
