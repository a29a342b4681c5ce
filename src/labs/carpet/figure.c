#include "labs/carpet/figure.h"

static int64_t power(const ll_carpet *carpet, ll_wide exponent) {
  int64_t result = 1;
  while (exponent-- > 0) result *= carpet->base;
  return result;
}

static ll_carpet smaller(const ll_carpet *carpet, int level) {
  return (ll_carpet){power(carpet, level), carpet->base, carpet->hole, level};
}

ll_rect ll_block_around(ll_point cell, int64_t side) {
  const ll_point corner = ll_fill_corner(cell, side);
  return (ll_rect){corner.x, corner.y, corner.x + side, corner.y + side};
}

// If no cell is picked, the walkthrough follows one that nearly hits at the largest scale and hits only at the
// smallest.
ll_point ll_carpet_tested_cell(const ll_carpet_model *model) {
  const ll_carpet *carpet = &model->carpet;
  if (model->picked) return model->cell;
  if (carpet->level == 0) return (ll_point){0, 0};
  const int64_t gap = ll_carpet_gap(carpet), top = carpet->level > 1 ? carpet->side / carpet->base : 0;
  return (ll_point){(carpet->base - 1) * top + gap, gap * top + gap};
}

// The first step of the recursion only names the cell.
static int64_t num_at(const ll_carpet *carpet, ll_wide step) { return carpet->side / power(carpet, step - 2); }

static ll_carpet_figure fill_figure(const ll_carpet *carpet, ll_wide step) {
  const ll_wide index = step - LL_FILL_FIRST_EVENT, events = ll_fill_events(carpet, carpet->side);
  const bool running = index >= 0 && index < events;
  return (ll_carpet_figure){*carpet, .event = ll_fill_event_at(carpet, running ? index : 0),
                            .painting = running || index == -1, .has_tree = running,
                            .parted = step == 1 || index > events};
}

ll_carpet_figure ll_carpet_figure_of(const ll_carpet_model *model, const ll_view *view) {
  const ll_carpet *carpet = &model->carpet;
  const int step = (int)view->step;
  const ll_point cell = ll_carpet_tested_cell(model);
  const int64_t middle = (int64_t)ll_carpet_gap(carpet) * carpet->base;
  ll_carpet_figure figure = {*carpet, .cell = cell, .has_cell = true,
                             .digit = ll_carpet_blank_scale(carpet, cell.y, cell.x)};
  switch (view->chapter) {
  case LL_CHAPTER_TILE: return (ll_carpet_figure){smaller(carpet, 1), .scale = step == 2};
  case LL_CHAPTER_TILING:
    return (ll_carpet_figure){smaller(carpet, 2),      .copied = carpet->base,
                              .sliding = step == 1,    .gap_filled = true,
                              .scale = step == 2,      .block = step == 3 ? (int64_t)carpet->base * carpet->hole : 0,
                              .cell = {middle, middle}};
  case LL_CHAPTER_SUBSTITUTION:
    return (ll_carpet_figure){smaller(carpet, step + 1), .copied = power(carpet, step), .sliding = true,
                              .scale = power(carpet, step)};
  case LL_CHAPTER_RECURSION:
    figure.block = figure.digit = step > 1 ? num_at(carpet, step) : 0;
    figure.closes_in = step > 1;
    return figure;
  case LL_CHAPTER_DIGITS: figure.about_digits = true; return figure;
  case LL_CHAPTER_PRINT: return (ll_carpet_figure){.carpet = *carpet};
  case LL_CHAPTER_FILL: return fill_figure(carpet, view->step);
  case LL_CHAPTER_COMPARE:
    // The fill's path to the cell ends where it paints the star, or skips the hole.
    figure.event = (ll_fill_event){figure.digit ? LL_FILL_SKIP : LL_FILL_CALL, cell, LL_MAX(figure.digit, 1)};
    figure.has_tree = true;
    return figure;
  default:
    figure.has_cell = model->picked;
    figure.scale = model->scale;
    return figure;
  }
}
