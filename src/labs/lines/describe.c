#include "labs/lines/describe.h"

#include <string.h>

#include "base/limits.h"
#include "labs/lines/focus.h"
#include "labs/lines/labels.h"
#include "labs/lines/pointer.h"

static void describe_pair(const ll_lines_model *model, const int *pair, ll_text *json) {
  const ll_crossing crossing = ll_lines_cross(model, pair);
  LL_SAY(json, readout, LL_NTH(ll_classify(crossing), "parallel", "same", "miss", "meet"), LL_INT(i, pair[0] + 1),
         LL_INT(j, pair[1] + 1), LL_WORD(at, crossing.d ? ll_crossing_label(crossing).text : ""));
}

static void describe_point(const ll_lines_model *model, const ll_view *view, ll_point point, ll_text *json) {
  enum { MOST_LISTED = 6 };
  const ll_stars *stars = ll_lines_stars(model);
  ll_phrase lines = {{0}};
  for (size_t i = 0, listed = 0; i < model->good.count && listed <= MOST_LISTED; i++) {
    const int row = model->good.items[i];
    if (ll_line_at(model->rows.items[row], point) != 0) continue;
    const ll_phrase item = LL_PHRASE(listed == 0 ? "#" : listed < MOST_LISTED ? ", #" : ", …", row + 1);
    memcpy(lines.text + strlen(lines.text), item.text, strlen(item.text));
    listed++;
  }
  const bool star = ll_stars_have(stars, point);
  if (star && LL_SHOWS(view, LL_LINES_ANSWER))
    LL_SAY(json, readout, "placedStar", LL_INT(x, point.x), LL_INT(y, point.y), LL_WORD(lines, lines.text),
           LL_INT(row, stars->high.y - point.y), LL_INT(col, point.x - stars->low.x));
  else
    LL_SAY(json, readout, star ? "star" : "point", LL_INT(x, point.x), LL_INT(y, point.y), LL_WORD(lines, lines.text));
}

static const char *caption_of(const ll_lines_model *model, const ll_view *view, int row) {
  const ll_row_style *style = ll_lines_style(view, row);
  return style ? style->caption : ll_lines_text(model, row);
}

static bool is_empty(ll_focus focus) { return !focus.has_point && focus.pair[0] < 0 && focus.line < 0; }

void ll_lines_describe(const void *context, const ll_view *view, ll_text *json) {
  const ll_lines_model *model = context;
  const ll_stars *stars = ll_lines_stars(model);
  const ll_extent box = ll_lines_measure(model);
  const bool on_star = model->has_point && ll_stars_have(stars, model->point);
  ll_json_open(json, "facts", '{');
  LL_RECORD(json, facts, LL_INT(rows, model->rows.count), LL_INT(lines, model->good.count),
            LL_INT(count, stars->points.count), LL_INT(index, on_star ? ll_stars_seek(stars, 0, model->point) + 1 : 0),
            LL_INT(width, box.columns), LL_INT(height, box.rows), LL_INT(left, stars->low.x),
            LL_INT(top, stars->high.y));
  ll_text_char(json, '}');
  if (view->chapter >= LL_LINES_FLIP) return;

  ll_focus focus = ll_lines_pointed(model, view);
  const ll_point nearest = focus.point;
  // Why a drag gave no line is said until something else is pointed at or picked.
  const bool moved_on = !is_empty(focus) && !ll_same_point(nearest, view->grip.moved);
  const bool refused = ll_lines_refused(view) && (view->grip.kind || !(moved_on || model->has_point));
  const bool full = view->drawing && model->rows.count == LL_MAX_LINES;
  if (is_empty(focus)) focus = ll_lines_picked(model);
  if (view->pointing && (is_empty(focus) || view->drawing)) focus = (ll_focus){-1, {-1, -1}, true, nearest};
  if (is_empty(focus) && !refused) return;
  ll_json_open(json, "readout", '{');
  ll_point handles[2];
  if (refused || full)
    LL_SAY(json, readout, full ? "full" : "tooFar", LL_INT(limit, full ? LL_MAX_LINES : LL_MAX_COEFFICIENT));
  else if (focus.pair[0] >= 0) describe_pair(model, focus.pair, json);
  else if (focus.has_point) describe_point(model, view, focus.point, json);
  else
    LL_SAY(json, readout, focus.line == model->line && ll_lines_handles(model, view, handles) ? "pickedLine" : "line",
           LL_INT(i, focus.line + 1), LL_WORD(equation, caption_of(model, view, focus.line)));
  ll_text_char(json, '}');
}
