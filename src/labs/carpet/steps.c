// The test of one cell: a tile, a tiling, substitution, and then the recursion. The other route is in fill_steps.c.
#include "labs/carpet/figure.h"
#include "labs/carpet/fill_steps.h"
#include "labs/carpet/model.h"

// Counts the calls that test the cell, from the whole side down to the scale that makes it blank, or else to 1.
static int calls_for(const ll_carpet *carpet, ll_point cell) {
  const int64_t last = ll_carpet_blank_scale(carpet, cell.y, cell.x);
  int calls = 1;
  for (int64_t num = carpet->side; num > 1 && num != last; num /= carpet->base) calls++;
  return calls;
}

static ll_wide length(const void *context, int chapter) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  if (carpet->level == 0) return chapter == LL_CHAPTER_PRINT; // A single star has nothing to explain.
  switch (chapter) {
  case LL_CHAPTER_TILE: return 2;
  case LL_CHAPTER_TILING: return carpet->level >= 2 ? 3 : 0;
  case LL_CHAPTER_SUBSTITUTION: return carpet->level - 1;
  case LL_CHAPTER_RECURSION: return 1 + calls_for(carpet, ll_carpet_tested_cell(model));
  case LL_CHAPTER_FILL: return ll_fill_length(carpet);
  case LL_CHAPTER_COMPARE: return 3;
  default: return 1;
  }
}

static int stops(void *model, int chapter, ll_wide *out) {
  if (chapter == LL_CHAPTER_FILL) return ll_fill_stops(&((const ll_carpet_model *)model)->carpet, out);
  const int first_few = chapter == LL_CHAPTER_SUBSTITUTION ? 2 : 4;
  for (int i = 0; i < first_few; i++) out[i] = i + 1;
  out[first_few] = length(model, chapter);
  return first_few + 1;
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
  if (chapter >= LL_CHAPTER_FILL) ll_fill_explain(&figure, view, json);
  else if (chapter <= LL_CHAPTER_SUBSTITUTION)
    LL_SAY(json, step,
           chapter == LL_CHAPTER_TILE     ? LL_NTH(step - 1, "tile", "tileBlank")
           : chapter == LL_CHAPTER_TILING ? LL_NTH(step - 1, "tiling", "tilingBlanks", "tilingFlaw")
                                          : LL_NTH(step > 1, "substitute", "substituteAgain"),
           LL_GAP_FIELDS(carpet), LL_INT(shown, figure.carpet.side),
           LL_INT(num, chapter == LL_CHAPTER_SUBSTITUTION ? figure.copied : 1));
  else if (chapter == LL_CHAPTER_RECURSION && step > 1) explain_call(carpet, figure.cell, figure.block, json);
  else
    LL_SAY(json, step,
           chapter == LL_CHAPTER_RECURSION ? "cell"
           : chapter == LL_CHAPTER_PRINT   ? "print"
           : figure.digit                  ? "digitsBlank"
                                           : "digitsStar",
           LL_GAP_FIELDS(carpet), LL_INT(n, carpet->side), LL_INT(row, figure.cell.y), LL_INT(col, figure.cell.x),
           LL_INT(num, figure.digit));
}

static bool departs(const void *context, const ll_view *view) {
  const ll_carpet_model *model = context;
  const ll_carpet_figure figure = ll_carpet_figure_of(model, view);
  return figure.gap_filled || figure.carpet.side != model->carpet.side;
}

const ll_walk ll_carpet_walk = {
    .chapters = LL_NAMES(chapter, "tile", "tiling", "substitution", "recursion", "digits", "print", "fill", "compare"),
    .length = length,
    .stops = stops,
    .explain = explain,
    .departs = departs,
    .first = LL_CHAPTER_FILL,
};
