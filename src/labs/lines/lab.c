// The lines lab's table, with the functions that open its model and describe it to the shell.
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "labs/edit.h"
#include "labs/lab.h"
#include "labs/lines/equation.h"
#include "labs/lines/focus.h"
#include "labs/lines/model.h"
#include "labs/lines/pointer.h"
#include "labs/lines/view.h"
#include "labs/lines/view_array.h"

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
  return style ? style->caption : ll_lines_row_text(model, row);
}

static bool is_empty(ll_focus focus) { return !focus.has_point && focus.pair[0] < 0 && focus.line < 0; }

static void describe(const void *context, const ll_view *view, ll_text *json) {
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
  if (ll_lines_moves_box(view)) return;

  ll_focus focus = ll_lines_pointed(model, view);
  const ll_point nearest = focus.point;
  // The reason why a drag gave no line stays in the readout until something else is pointed at or picked.
  const bool moved_on = !is_empty(focus) && !ll_same_point(nearest, view->grip.moved);
  const bool refused = ll_lines_drag_passes_limit(view) && (view->grip.kind || !(moved_on || model->has_point));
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

static ll_phrase example(const ll_state *state) {
  (void)state;
  return (ll_phrase){"2,-1,4;-2,-1,4;0,-1,1;5,-8,-12;5,8,12"};
}

static void close_model(void *context) {
  ll_lines_model *model = context;
  free(model->rows.items);
  free(model->good.items);
  free(model->starts.items);
  ll_text_free(&model->written);
  ll_search_free(&model->search);
  free(model);
}

static void *open_model(const ll_state *state, ll_report *report) {
  ll_lines_model *model = calloc(1, sizeof *model);
  if (!model) {
    ll_report_out_of_memory(report);
    return NULL;
  }
  if (!ll_lines_read(model, ll_state_get(state, "lines"), report)) {
    close_model(model);
    return NULL;
  }
  ll_search_begin(&model->search, model->rows.items, (int)model->rows.count, report);
  return model;
}

static bool is_past_judge(const ll_lines_model *model) {
  for (size_t i = 0; i < model->rows.count; i++) {
    const ll_line line = model->rows.items[i];
    if (ll_max_abs(line.a, ll_max_abs(line.b, line.c)) > LL_JUDGED_COEFFICIENT) return true;
  }
  const ll_extent box = ll_lines_measure(model);
  return model->rows.count > LL_JUDGED_LINES || LL_MAX(box.rows, box.columns) > LL_JUDGED_BOX;
}

static double work(void *context, ll_report *report) {
  ll_lines_model *model = context;
  double part = ll_search_work(&model->search, report);
  if (part < 1 || report->error.code) return part;
  if (model->search.stars.points.count == 0) ll_report_note(report, LL_FAULT(LL_NO_STAR, 0));
  if (is_past_judge(model)) ll_report_note(report, LL_FAULT(LL_PAST_JUDGE, 0));
  return 1;
}

// The position of a good row, given its number from 1, or -1.
static int good_row(const ll_lines_model *model, ll_wide number) {
  if (number < 1 || number > model->rows.count) return -1;
  const ll_line line = model->rows.items[number - 1];
  return line.a || line.b ? (int)number - 1 : -1;
}

static const char *pick(void *context, const ll_state *state) {
  ll_lines_model *model = context;
  ll_wide values[2];
  model->line = ll_state_integers(state, "line", values, 1) ? good_row(model, values[0]) : -1;
  bool paired = ll_state_integers(state, "pair", values, 2) == 2 && values[0] != values[1] &&
                good_row(model, values[0]) >= 0 && good_row(model, values[1]) >= 0;
  for (int i = 0; i < 2; i++) model->pair[i] = paired ? (int)values[i] - 1 : -1;
  model->has_point =
      ll_state_integers(state, "point", values, 2) == 2 && ll_max_abs(values[0], values[1]) < INT64_MAX / 2;
  if (model->has_point) model->point = (ll_point){(int64_t)values[0], (int64_t)values[1]};
  if (model->line < 0 && ll_state_has(state, "line")) return "line";
  if (!paired && ll_state_has(state, "pair")) return "pair";
  return !model->has_point && ll_state_has(state, "point") ? "point" : NULL;
}

static void write_answer(const void *model, ll_extent part, ll_text *out) {
  ll_stars_write(ll_lines_stars(model), part.rows, part.columns, out);
}

static void handle(const void *model, ll_view *view, ll_gesture gesture, ll_state *state) {
  ll_handle_in_place(&ll_lines_lab, ll_lines_handle, model, view, gesture, state);
}

static void pick_item(const void *model, ll_wide index, ll_state *state) {
  const ll_stars *stars = ll_lines_stars(model);
  if (index < 1 || index > stars->points.count) ll_state_clear(state, "point");
  else
    ll_state_put(state, "point",
                 LL_PHRASE("#,#", stars->points.items[index - 1].x, stars->points.items[index - 1].y).text);
  ll_state_clear(state, "pair");
  ll_state_clear(state, "line");
}

static bool first_cell(const void *model, const ll_view *view, ll_spot *centre) {
  const ll_stars *stars = ll_lines_stars(model);
  const bool moved = ll_lines_moves_box(view);
  *centre = ll_camera_spot(&view->camera, moved ? 0 : stars->low.x, moved ? 0 : stars->high.y);
  return stars->points.count > 0 && (!moved || ll_lines_shows_array(view));
}

const ll_lab ll_lines_lab = {
    .name = "lines",
    .keys = (const ll_key[]){{"lines", LL_INPUT, NULL},
                             {"names", LL_STYLE, ""},
                             {"colours", LL_STYLE, ""},
                             {"line", LL_PICK, NULL},
                             {"pair", LL_PICK, NULL},
                             {"point", LL_PICK, NULL},
                             {0}},
    .layers = LL_NAMES(layer, "grid", "coordinates", "lines", "labels", "crossings", "stars", "box", "characters",
                       "plane", "answer"),
    .usual_layers = ~(1U << LL_LINES_CHARACTERS | 1U << LL_LINES_PLANE),
    .y_sign = -1,
    .steady = true,
    .example = example,
    .open = open_model,
    .close = close_model,
    .work = work,
    .pick = pick,
    .write_input = ll_lines_write,
    .measure = ll_lines_measure,
    .write_answer = write_answer,
    .describe = describe,
    .frame = ll_lines_frame,
    .draw = ll_lines_draw,
    .stages = ll_lines_stages,
    .handle = handle,
    .pick_item = pick_item,
    .first_cell = first_cell,
    .walk = &ll_lines_walk,
    .exercise = &ll_lines_exercise,
};
