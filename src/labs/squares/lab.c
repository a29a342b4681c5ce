// The squares lab's table, its input and its text.
#include <stdlib.h>

#include "base/limits.h"
#include "labs/edit.h"
#include "labs/squares/model.h"
#include "labs/squares/pointer.h"
#include "labs/squares/view.h"
#include "read/reader.h"

static bool take_row(void *context, ll_row *row) {
  ll_squares_model *model = context;
  const int64_t m = row->values[0].top, n = row->values[1].top, least = LL_MIN(m, n), most = LL_MAX(m, n);
  ll_code code = row->error.code;
  if (!code && (least < 1 || most > LL_JUDGED_SIDE)) {
    code = ll_squares_validate(least < 0 ? least : most);
    model->past_judge |= !code;
  }
  if (code == LL_NUMBER_TOO_LARGE) code = LL_SIDE_TOO_LARGE;
  if (code != row->error.code) row->error = (ll_input_error){code, row->text, .values = {LL_MAX_GRID_SIDE}};
  ll_grid grid = {code ? -1 : (int32_t)m, code ? 0 : (int32_t)n};
  return LL_PUSH(&model->grids, grid);
}

static const ll_format format = {.width = 2,
                                 .symbols = "mn",
                                 .columns = {"m w x width cols columns 가로 열", "n h y height rows 세로 행"},
                                 .any_column = "row col column length 너비 높이 폭",
                                 .others = "area 넓이",
                                 .titles = "홀수 uva",
                                 .nouns = "grid odd square 격자 정사각형",
                                 .letters = "x",
                                 .max_rows = LL_MAX_GRIDS,
                                 .batch = true,
                                 .sizes = true,
                                 .terminated = true,
                                 .take = take_row};

static ll_phrase example(const ll_state *state) {
  (void)state;
  return (ll_phrase){"4x4"};
}

static void close_model(void *context) {
  free(((ll_squares_model *)context)->grids.items);
  free(context);
}

static size_t first_good_row(const ll_squares_model *model) {
  size_t row = 0;
  while (row < model->grids.count && model->grids.items[row].m < 0) row++;
  return row;
}

static void *open_model(const ll_state *state, ll_report *report) {
  static const char *const parities[] = {"odd", "even", "all", NULL};
  const int parity = ll_state_has(state, "area") ? ll_span_find(ll_state_get(state, "area"), parities) : LL_ODD;
  ll_squares_model *model = parity < 0 ? NULL : calloc(1, sizeof *model);
  if (!model) {
    ll_report_error(report, ll_fault_about(parity < 0 ? LL_BAD_AREA : LL_OUT_OF_MEMORY, ll_state_get(state, "area")));
    return NULL;
  }
  model->parity = (ll_parity)parity;
  if (!ll_read(ll_state_get(state, "grid"), &format, model, report) ||
      (report->error.code && first_good_row(model) == model->grids.count)) {
    close_model(model);
    return NULL;
  }
  model->editable = !report->error.code && model->grids.count > 0;
  if (model->past_judge || model->grids.count > LL_JUDGED_GRIDS) ll_report_note(report, LL_FAULT(LL_PAST_JUDGE, 0));
  return model;
}

static bool is_size(const ll_squares_model *model, ll_wide side) {
  return side >= 1 && side <= LL_MIN(model->grid.m, model->grid.n) &&
         (model->parity == LL_ANY || side % 2 == (model->parity == LL_ODD));
}

static const char *pick(void *context, const ll_state *state) {
  ll_squares_model *model = context;
  ll_wide v[4] = {0};
  bool has_row = ll_state_integers(state, "row", v, 1) && v[0] >= 1 && v[0] <= model->grids.count &&
                 model->grids.items[v[0] - 1].m >= 0;
  model->row = has_row ? (size_t)v[0] - 1 : first_good_row(model);
  model->grid = model->row < model->grids.count ? model->grids.items[model->row] : (ll_grid){0, 0};
  model->box = ll_state_integers(state, "box", v, 1) && is_size(model, v[0]) ? (int64_t)v[0] : 0;
  const int count = ll_state_integers(state, "square", v, 4);
  const ll_wide side = v[0] + v[1];
  bool has_square = count > 0 && count % 2 == 0 && v[0] >= 1 && v[1] >= 0 && is_size(model, side) && v[2] >= 0 &&
                    v[3] >= 0 && v[2] + side <= model->grid.m && v[3] + side <= model->grid.n;
  model->square = has_square ? (ll_square){(int64_t)v[0], (int64_t)v[1], (int64_t)v[2], (int64_t)v[3]} : (ll_square){0};
  if (!has_row && ll_state_has(state, "row")) return "row";
  if (!model->box && ll_state_has(state, "box")) return "box";
  return !has_square && ll_state_has(state, "square") ? "square" : NULL;
}

static void write_input(const void *context, ll_destination destination, ll_text *out) {
  const ll_squares_model *model = context;
  ll_squares_write(model, model->grid, destination, out);
}

static ll_extent measure(const void *context) {
  return (ll_extent){(int64_t)((const ll_squares_model *)context)->grids.count, LL_WIDE_DIGITS};
}

static void write_answer(const void *context, ll_extent part, ll_text *out) {
  const ll_squares_model *model = context;
  ll_write_counts(model->grids.items, (size_t)part.rows, model->parity, out);
}

static void describe(const void *context, const ll_view *view, ll_text *json) {
  const ll_squares_model *model = context;
  const ll_grid grid = model->grid;
  const ll_tally tally = ll_tally_grid(grid, model->parity);
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  ll_json_open(json, "facts", '{');
  LL_RECORD(json, facts, LL_INT(m, grid.m), LL_INT(n, grid.n), LL_INT(row, model->row + 1),
            LL_INT(rows, model->grids.count), LL_INT(count, tally.all), LL_INT(upright, tally.upright),
            LL_INT(tilted, tally.all - tally.upright), LL_INT(parity, model->parity),
            LL_INT(index, model->square.a ? ll_square_number(grid, model->parity, model->square) : 0));
  ll_text_char(json, '}');
  if (view->chapter >= 0) return;

  const ll_target pointed = ll_squares_pointed(&figure, view);
  if (!pointed.square.a && !model->square.a && !model->box) return;
  const ll_square square = pointed.square.a ? pointed.square : figure.square;
  const int64_t side = square.a + square.b;
  const bool box = pointed.square.a ? pointed.whole_box : figure.showing == LL_SHOW_BOX && !figure.marked;
  ll_json_open(json, "readout", '{');
  // The count for one box is hidden with the answer, because on a small grid it is the answer.
  if (box && LL_SHOWS(view, LL_SQUARES_ANSWER))
    LL_SAY(json, readout, "countedBox", LL_INT(L, side), LL_INT(places, ll_places(grid, side)),
           LL_INT(total, (ll_wide)side * ll_places(grid, side)));
  else
    LL_SAY(json, readout, box ? "box" : "square", LL_INT(a, square.a), LL_INT(b, square.b), LL_INT(L, side),
           LL_INT(area, square.a * square.a + square.b * square.b));
  ll_text_char(json, '}');
}

static void handle(const void *model, ll_view *view, ll_gesture gesture, ll_state *state) {
  ll_handle_in_place(&ll_squares_lab, ll_squares_handle, model, view, gesture, state);
}

static void pick_item(const void *context, ll_wide index, ll_state *state) {
  const ll_squares_model *model = context;
  ll_state_clear(state, "box");
  if (index < 1 || index > ll_tally_grid(model->grid, model->parity).all) ll_state_clear(state, "square");
  else ll_squares_put_square(ll_square_at(model->grid, model->parity, false, index), state);
}

const ll_lab ll_squares_lab = {
    .name = "squares",
    .keys = (const ll_key[]){{"grid", LL_INPUT, NULL},
                             {"area", LL_OPTION, "odd"},
                             {"row", LL_PICK, "1"},
                             {"square", LL_PICK, NULL},
                             {"box", LL_PICK, NULL},
                             {0}},
    .layers = LL_NAMES(layer, "grid", "squares", "box", "labels", "coordinates", "chart", "matrix", "answer"),
    .usual_layers = ~(1U << LL_SQUARES_MATRIX),
    .y_sign = -1,
    .example = example,
    .open = open_model,
    .close = close_model,
    .pick = pick,
    .write_input = write_input,
    .measure = measure,
    .write_answer = write_answer,
    .describe = describe,
    .frame = ll_squares_frame,
    .draw = ll_squares_draw,
    .stages = ll_squares_stages,
    .handle = handle,
    .pick_item = pick_item,
    .walk = &ll_squares_walk,
    .exercise = &ll_squares_exercise,
};
