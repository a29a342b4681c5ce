#include <stdlib.h>

#include "api/last_report.h"
#include "api/lattice_lab.h"
#include "base/limits.h"
#include "host/host.h"
#include "labs/carpet/carpet.h"
#include "labs/lines/model.h"
#include "labs/squares/model.h"

static ll_report last_report;

ll_report *ll_fresh_report(void) {
  ll_report_free(&last_report);
  return &last_report;
}

// What each error that these exports can meet makes them return. The numbers are promised.
static int32_t failure(void) {
  static const struct {
    ll_code code;
    int32_t result;
  } results[] = {
      {LL_EMPTY, -2},          {LL_NUMBER_TOO_LARGE, -14}, {LL_TOO_MANY_ROWS, -17},         {LL_OUTPUT_TOO_LONG, -18},
      {LL_NOT_A_POWER, -19},   {LL_NOT_A_LINE, -24},       {LL_COEFFICIENT_TOO_LARGE, -28}, {LL_TOO_MANY_STARS, -29},
      {LL_NEGATIVE_SIDE, -30}, {LL_SIDE_TOO_LARGE, -31}};
  for (int i = 0; i < LL_COUNT(results); i++)
    if (results[i].code == last_report.error.code) return results[i].result;
  return -1; // out of memory
}

static int32_t fail(ll_fault fault) {
  ll_report_error(&last_report, fault);
  return failure();
}

LL_EXPORT int32_t ll_render_carpet(int64_t side, char *out, int32_t capacity) {
  ll_fresh_report();
  ll_carpet carpet;
  ll_fault fault = ll_carpet_of(side, 3, 1, &carpet);
  if (fault.code || !ll_text_fits((ll_extent){side, side}, &fault)) return fail(fault);
  const int32_t size = (int32_t)(side * (side + 1));
  if (capacity >= size) ll_carpet_fill(&carpet, '*', ' ', out);
  return size;
}

LL_EXPORT int32_t ll_plot_lines(const int64_t *triples, int32_t count, int64_t **stars, int64_t box[4]) {
  ll_report *report = ll_fresh_report();
  *stars = NULL;
  box[0] = box[1] = box[2] = box[3] = 0;
  if (count < 1 || count > LL_MAX_LINES) return fail(LL_FAULT(count < 1 ? LL_EMPTY : LL_TOO_MANY_ROWS, LL_MAX_LINES));
  const ll_line *lines = (const ll_line *)triples;
  for (int32_t row = 0; row < count; row++) {
    const ll_code code = ll_lines_validate(lines[row].a, lines[row].b, lines[row].c);
    if (code) return fail((ll_fault){code, .row = row + 1, .values = {LL_MAX_COEFFICIENT}});
  }
  ll_search search;
  ll_search_begin(&search, lines, count, report);
  while (!search.done) ll_search_work(&search, report);
  const ll_stars found = search.stars;
  if (found.points.count == 0 && !report->error.code) ll_report_note(report, LL_FAULT(LL_NO_STAR, 0));
  if (found.points.count > 0 && !report->error.code) {
    *stars = (int64_t *)found.points.items;
    search.stars.points.items = NULL;
    box[0] = found.low.x;
    box[1] = found.high.y;
    box[2] = found.high.x - found.low.x + 1;
    box[3] = found.high.y - found.low.y + 1;
  }
  ll_search_free(&search);
  return report->error.code ? failure() : (int32_t)found.points.count;
}

LL_EXPORT int32_t ll_count_odd_squares(int64_t m, int64_t n, uint64_t count[2]) {
  ll_fresh_report();
  const ll_code code = ll_squares_validate(m) ? ll_squares_validate(m) : ll_squares_validate(n);
  if (code) return fail(LL_FAULT(code, LL_MAX_GRID_SIDE));
  const ll_wide total = ll_tally_grid((ll_grid){(int32_t)m, (int32_t)n}, LL_ODD).all;
  count[0] = (uint64_t)total;
  count[1] = (uint64_t)(total >> 64);
  return 0;
}

LL_EXPORT const char *ll_last_report(void) {
  ll_text *json = ll_fresh_reply();
  ll_text_char(json, '{');
  ll_report_write(&last_report, json);
  ll_text_put(json, "}");
  ll_text_char(json, '\0');
  return json->failed ? NULL : json->items;
}
