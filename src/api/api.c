// The three public functions. They call only the labs' maths, which is all that the native library links.
#include "api/export.h"
#include "api/last_report.h"
#include "api/lattice_lab.h"
#include "base/limits.h"
#include "labs/carpet/carpet.h"
#include "labs/lab.h"
#include "labs/lines/search.h"
#include "labs/squares/count.h"

static int32_t number_of(ll_code error) {
  static const struct {
    ll_code code;
    int32_t number;
  } errors[] = {{LL_EMPTY, LL_ERROR_EMPTY},
                {LL_NUMBER_TOO_LARGE, LL_ERROR_NUMBER_TOO_LARGE},
                {LL_TOO_MANY_ROWS, LL_ERROR_TOO_MANY_ROWS},
                {LL_OUTPUT_TOO_LONG, LL_ERROR_OUTPUT_TOO_LONG},
                {LL_NOT_A_POWER, LL_ERROR_NOT_A_POWER},
                {LL_NOT_A_LINE, LL_ERROR_NOT_A_LINE},
                {LL_COEFFICIENT_TOO_LARGE, LL_ERROR_COEFFICIENT_TOO_LARGE},
                {LL_TOO_MANY_STARS, LL_ERROR_TOO_MANY_STARS},
                {LL_NEGATIVE_SIDE, LL_ERROR_NEGATIVE_SIDE},
                {LL_SIDE_TOO_LARGE, LL_ERROR_SIDE_TOO_LARGE}};
  for (int i = 0; i < LL_COUNT(errors); i++)
    if (errors[i].code == error) return errors[i].number;
  return LL_ERROR_OUT_OF_MEMORY;
}

// Every call ends here. Returns `result`, or the number of the report's error.
static int32_t finish(ll_report *report, int32_t result) {
  const ll_code error = report->error.code;
  ll_publish_report(report);
  return error ? number_of(error) : result;
}

static int32_t fail(ll_fault fault) { return finish(&(ll_report){.error = fault}, 0); }

LL_EXPORT int32_t ll_render_carpet(int64_t side, char *out, int32_t capacity) {
  ll_carpet carpet;
  ll_fault fault = ll_carpet_of(side, 3, 1, &carpet);
  if (fault.code || !ll_text_fits((ll_extent){side, side}, &fault)) return fail(fault);
  const int32_t size = (int32_t)(side * (side + 1));
  if (capacity >= size) ll_carpet_write(&carpet, '*', ' ', out);
  return finish(&(ll_report){0}, size);
}

LL_EXPORT int32_t ll_plot_lines(const int64_t *triples, int32_t count, int64_t **stars, int64_t box[4]) {
  *stars = NULL;
  box[0] = box[1] = box[2] = box[3] = 0;
  if (count < 1 || count > LL_MAX_LINES) return fail(LL_FAULT(count < 1 ? LL_EMPTY : LL_TOO_MANY_ROWS, LL_MAX_LINES));
  const ll_line *lines = (const ll_line *)triples;
  for (int32_t row = 0; row < count; row++) {
    const ll_code code = ll_lines_validate(lines[row].a, lines[row].b, lines[row].c);
    if (code) return fail((ll_fault){code, .row = row + 1, .values = {LL_MAX_COEFFICIENT}});
  }
  ll_report report = {0};
  ll_search search;
  ll_search_begin(&search, lines, count, &report);
  while (!search.done) ll_search_work(&search, &report);
  const ll_stars found = search.stars;
  if (found.points.count == 0 && !report.error.code) ll_report_note(&report, LL_FAULT(LL_NO_STAR, 0));
  if (found.points.count > 0 && !report.error.code) {
    *stars = (int64_t *)found.points.items;
    search.stars.points.items = NULL;
    box[0] = found.low.x;
    box[1] = found.high.y;
    box[2] = found.high.x - found.low.x + 1;
    box[3] = found.high.y - found.low.y + 1;
  }
  ll_search_free(&search);
  return finish(&report, (int32_t)found.points.count);
}

LL_EXPORT int32_t ll_count_odd_squares(int64_t m, int64_t n, uint64_t count[2]) {
  const ll_code code = ll_squares_validate(m) ? ll_squares_validate(m) : ll_squares_validate(n);
  if (code) return fail(LL_FAULT(code, LL_MAX_GRID_SIDE));
  const ll_wide total = ll_tally_grid((ll_grid){(int32_t)m, (int32_t)n}, LL_ODD).all;
  count[0] = (uint64_t)total;
  count[1] = (uint64_t)(total >> 64);
  return finish(&(ll_report){0}, 0);
}
