// The carpet's argument: a tile, a tiling, substitution, and then the recursive test of one cell.
#include "labs/carpet/model.h"

enum { TILE, TILING, SUBSTITUTION, RECURSION, DIGITS, PRINT };

static int64_t power(const ll_carpet *carpet, ll_wide exponent) {
  int64_t result = 1;
  while (exponent-- > 0) result *= carpet->base;
  return result;
}

static ll_carpet smaller(const ll_carpet *carpet, int level) {
  return (ll_carpet){power(carpet, level), carpet->base, carpet->hole, level};
}

// Without a pick, a cell that comes close at the top scale and is caught only at the last.
static ll_point tested_cell(const ll_carpet_model *model) {
  const ll_carpet *carpet = &model->carpet;
  if (model->picked) return model->cell;
  if (carpet->level == 0) return (ll_point){0, 0};
  const int64_t gap = ll_carpet_gap(carpet), top = carpet->level > 1 ? carpet->side / carpet->base : 0;
  return (ll_point){(carpet->base - 1) * top + gap, gap * top + gap};
}

static ll_wide length(const void *context, int chapter) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  if (chapter == TILE) return carpet->level >= 1 ? 2 : 0;
  if (chapter == TILING) return carpet->level >= 2 ? 3 : 0;
  if (chapter == SUBSTITUTION) return LL_MAX(carpet->level - 1, 0);
  // A single star has nothing to test.
  if (chapter != RECURSION || carpet->level == 0) return chapter == PRINT || carpet->level > 0;
  const ll_point cell = tested_cell(model);
  const int64_t last = LL_MAX(ll_carpet_blank_scale(carpet, cell.y, cell.x), 1);
  int calls = 1;
  for (int64_t num = carpet->side; num > last; num /= carpet->base) calls++;
  return calls + 1;
}

static int stops(void *model, int chapter, ll_wide *out) {
  const ll_wide last = length(model, chapter);
  const int first_few = chapter == SUBSTITUTION ? 2 : 4;
  if (last <= first_few + (chapter == SUBSTITUTION ? 1 : 5)) return 0;
  for (int i = 0; i < first_few; i++) out[i] = i + 1;
  out[first_few] = last;
  return first_few + 1;
}

// The first step of the recursion only names the cell.
static int64_t num_at(const ll_carpet *carpet, ll_wide step) { return carpet->side / power(carpet, step - 2); }

ll_carpet_figure ll_carpet_figure_of(const ll_carpet_model *model, const ll_view *view) {
  const ll_carpet *carpet = &model->carpet;
  const int step = (int)view->step;
  const ll_point cell = tested_cell(model);
  const int64_t middle = (int64_t)ll_carpet_gap(carpet) * carpet->base;
  ll_carpet_figure figure = {*carpet, .cell = cell, .has_cell = true,
                             .digit = ll_carpet_blank_scale(carpet, cell.y, cell.x)};
  switch (view->chapter) {
  case TILE: return (ll_carpet_figure){smaller(carpet, 1), .scale = step == 2};
  case TILING:
    return (ll_carpet_figure){smaller(carpet, 2),      .copied = carpet->base,
                              .sliding = step == 1,    .gap_filled = true,
                              .scale = step == 2,      .block = step == 3 ? (int64_t)carpet->base * carpet->hole : 0,
                              .cell = {middle, middle}};
  case SUBSTITUTION:
    return (ll_carpet_figure){smaller(carpet, step + 1), .copied = power(carpet, step), .sliding = true,
                              .scale = power(carpet, step)};
  case RECURSION:
    figure.block = figure.digit = step > 1 ? num_at(carpet, step) : 0;
    figure.closes_in = step > 1;
    return figure;
  case DIGITS: figure.about_digits = true; return figure;
  case PRINT: return (ll_carpet_figure){.carpet = *carpet};
  default:
    figure.has_cell = model->picked;
    figure.scale = model->scale;
    return figure;
  }
}

static void explain_call(const ll_carpet *carpet, ll_point cell, int64_t num, ll_text *json) {
  const bool hit = ll_carpet_in_gap(carpet, cell.y, num) && ll_carpet_in_gap(carpet, cell.x, num);
  ll_text calls = {0};
  for (int64_t call = carpet->side; call >= num; call /= carpet->base) LL_PRINT(&calls, call > num ? "# " : "#", call);
  ll_text_char(&calls, '\0');
  json->failed |= calls.failed;
  LL_SAY(json, step,
         hit                   ? "hit"
         : num == 1            ? "bottom"
         : num == carpet->side ? "top"
                               : "miss",
         LL_GAP_FIELDS(carpet), LL_INT(row, cell.y), LL_INT(col, cell.x), LL_INT(num, num),
         LL_INT(next, num / carpet->base), LL_INT(rowDigit, cell.y / num % carpet->base),
         LL_INT(colDigit, cell.x / num % carpet->base), LL_WORD(calls, calls.failed ? "" : calls.items));
  ll_text_free(&calls);
}

static void explain(const void *context, const ll_view *view, ll_text *json) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  const ll_carpet_figure figure = ll_carpet_figure_of(model, view);
  const int chapter = view->chapter, step = (int)view->step;
  if (chapter <= SUBSTITUTION)
    LL_SAY(json, step,
           chapter == TILE     ? LL_NTH(step - 1, "tile", "tileBlank")
           : chapter == TILING ? LL_NTH(step - 1, "tiling", "tilingBlanks", "tilingFlaw")
                               : LL_NTH(step > 1, "substitute", "substituteAgain"),
           LL_GAP_FIELDS(carpet), LL_INT(shown, figure.carpet.side),
           LL_INT(num, chapter == SUBSTITUTION ? figure.copied : 1));
  else if (chapter == RECURSION && step > 1) explain_call(carpet, figure.cell, figure.block, json);
  else
    LL_SAY(json, step,
           chapter == RECURSION ? "cell"
           : chapter == PRINT   ? "print"
           : figure.digit       ? "digitsBlank"
                                : "digitsStar",
           LL_GAP_FIELDS(carpet), LL_INT(n, carpet->side), LL_INT(row, figure.cell.y), LL_INT(col, figure.cell.x),
           LL_INT(num, figure.digit));
}

const ll_walk ll_carpet_walk = {LL_NAMES(chapter, "tile", "tiling", "substitution", "recursion", "digits", "print"),
                                length, stops, explain};
