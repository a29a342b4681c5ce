// What the JavaScript function plotLines needs beside ll_plot_lines. Errors and notes go to ll_last_report.
#include <stdlib.h>

#include "api/last_report.h"
#include "host/host.h"
#include "labs/lines/model.h"

// Returns the triples in a text, as int64s, or NULL.
LL_EXPORT ll_text *bridge_triples(const char *text, const char *end) {
  ll_lines_model *model = calloc(1, sizeof *model);
  ll_text *reply = ll_fresh_reply();
  reply->failed = !model;
  if (!model) return reply;
  ll_report report = {0};
  ll_lines_read(model, (ll_span){text, end}, &report);
  const bool refused = report.error.code != LL_OK;
  if (!refused)
    ll_text_add(reply, (ll_span){(char *)model->rows.items, (char *)(model->rows.items + model->rows.count)});
  ll_lines_lab.close(model);
  ll_publish_report(&report);
  return refused ? NULL : reply;
}

// Returns the judge's text for what ll_plot_lines gave, or NULL, with the reason in ll_last_report.
LL_EXPORT ll_text *bridge_rows(ll_point *points, ll_point *end, int64_t left, int64_t top, int64_t width,
                               int64_t height) {
  ll_report report = {0};
  const bool fits = ll_text_fits((ll_extent){height, width}, &report.error);
  ll_publish_report(&report);
  if (!fits) return NULL;
  const ll_stars stars = {.points = {points, (size_t)(end - points), 0}, .low.x = left, .high.y = top};
  ll_text *reply = ll_fresh_reply();
  ll_stars_write(&stars, height, width, reply);
  return reply;
}
