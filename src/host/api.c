#include "host/lattice_lab.h"

#include <stdlib.h>

#include "base/limits.h"
#include "host/host.h"
#include "labs/carpet/carpet.h"
#include "labs/lines/model.h"
#include "labs/squares/model.h"

static ll_report last_report;

static ll_report *fresh_report(void) {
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
  fresh_report();
  ll_carpet carpet;
  ll_fault fault = ll_carpet_of(side, 3, 1, &carpet);
  if (fault.code || !ll_text_fits((ll_extent){side, side}, &fault)) return fail(fault);
  const int32_t size = (int32_t)(side * (side + 1));
  if (capacity >= size) ll_carpet_fill(&carpet, '*', ' ', out);
  return size;
}

LL_EXPORT int32_t ll_plot_lines(const int64_t *triples, int32_t count, int64_t **stars, int64_t box[4]) {
  ll_report *report = fresh_report();
  *stars = NULL;
  box[0] = box[1] = box[2] = box[3] = 0;
  if (count < 1 || count > LL_MAX_LINES) return fail(LL_FAULT(count < 1 ? LL_EMPTY : LL_TOO_MANY_ROWS, LL_MAX_LINES));
  const ll_line *lines = (const ll_line *)triples;
  for (int32_t row = 0; row < count; row++) {
    const ll_code code = ll_lines_vet(lines[row].a, lines[row].b, lines[row].c);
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
  fresh_report();
  const ll_code code = ll_squares_vet(m) ? ll_squares_vet(m) : ll_squares_vet(n);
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

// Private, like the next, for plotLines. The triples in a text, as int64s, or NULL. Errors and notes go to
// ll_last_report.
LL_EXPORT ll_text *bridge_triples(const char *text, const char *end) {
  ll_report *report = fresh_report();
  ll_lines_model *model = calloc(1, sizeof *model);
  ll_text *reply = ll_fresh_reply();
  reply->failed = !model;
  if (!model) return reply;
  ll_lines_read(model, (ll_span){text, end}, report);
  if (!report->error.code)
    ll_text_add(reply, (ll_span){(char *)model->rows.items, (char *)(model->rows.items + model->rows.count)});
  ll_lines_lab.close(model);
  return report->error.code ? NULL : reply;
}

// The judge's text for what ll_plot_lines gave, or NULL, with the reason in ll_last_report.
LL_EXPORT ll_text *bridge_rows(ll_point *points, ll_point *end, int64_t left, int64_t top, int64_t width,
                               int64_t height) {
  ll_report *report = fresh_report();
  if (!ll_text_fits((ll_extent){height, width}, &report->error)) return NULL;
  const ll_stars stars = {.points = {points, (size_t)(end - points), 0}, .low.x = left, .high.y = top};
  ll_text *reply = ll_fresh_reply();
  ll_stars_write(&stars, height, width, reply);
  return reply;
}
