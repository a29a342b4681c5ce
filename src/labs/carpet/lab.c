// The carpet's table, its input and its text.
#include <stdlib.h>
#include <string.h>

#include "labs/carpet/carpet.h"
#include "labs/carpet/digits.h"
#include "labs/carpet/fill_view.h"
#include "labs/carpet/model.h"
#include "labs/carpet/view.h"
#include "read/reader.h"

static bool take_side(void *context, ll_row *row) {
  ll_carpet *carpet = context;
  if (row->error.code) return true;
  ll_fault fault = ll_carpet_of(row->values[0].top, carpet->base, carpet->hole, carpet);
  row->error = (ll_input_error){fault.code, row->text, .values = {fault.values[0], fault.values[1], fault.values[2]}};
  return true;
}

static const ll_format format = {
    .width = 1,
    .symbols = "N",
    .columns = {"n side size length width value number num integer 크기 변 변의 길이 값 n값 숫자 정수 입력 입력값"},
    .others = "k depth level order exponent iterations recursions steps 깊이 단계 레벨 차수 지수 횟수",
    .titles = "carpet of 별 별찍기 한",
    .captions = "별찍기-10",
    .max_rows = 1,
    .sizes = true,
    .take = take_side};

enum { JUDGE_SIDE = 2187 };

// Returns the key's value if it is from 1 to 9, `usual` if the key is absent, and otherwise 0.
static int read_digit(const ll_state *state, const char *key, int usual) {
  ll_wide value;
  if (!ll_state_has(state, key)) return usual;
  return ll_state_integers(state, key, &value, 1) && value >= 1 && value <= 9 ? (int)value : 0;
}

static ll_phrase example(const ll_state *state) {
  int base = LL_MAX(read_digit(state, "base", 3), 3);
  return LL_PHRASE("#", base == 3 ? 27 : base * base);
}

static bool read_window(ll_carpet_model *model, const ll_state *state) {
  ll_wide last = model->carpet.side - 1, edges[4] = {0, last, 0, last};
  if (ll_state_has(state, "window") && ll_state_integers(state, "window", edges, 4) != 4) return false;
  for (int i = 0; i < 4; i += 2)
    if (edges[i] < 0 || edges[i] > edges[i + 1] || edges[i + 1] > last) return false;
  model->first = (ll_point){(int64_t)edges[2], (int64_t)edges[0]};
  model->last = (ll_point){(int64_t)edges[3], (int64_t)edges[1]};
  return true;
}

static bool read_characters(ll_carpet_model *model, const ll_state *state) {
  ll_span rest = ll_state_has(state, "chars") ? ll_state_get(state, "chars") : ll_span_of("* ");
  for (int i = 0; i < 2; i++) {
    const char *start = rest.at;
    uint32_t character = rest.at < rest.end ? ll_span_take(&rest) : 0;
    if (character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFD) return false;
    memcpy(model->characters[i], start, (size_t)(rest.at - start));
  }
  return rest.at == rest.end;
}

static void refuse(ll_report *report, ll_code code, const ll_state *state, const char *key, int64_t value) {
  ll_fault fault = ll_fault_about(code, ll_state_get(state, key));
  fault.values[0] = value;
  ll_report_error(report, fault);
}

static void *open_model(const ll_state *state, ll_report *report) {
  int base = read_digit(state, "base", 3), hole = read_digit(state, "hole", 1);
  ll_carpet_model model = {.carpet = {.base = base, .hole = hole}};
  if (base < 3) refuse(report, LL_BAD_BASE, state, "base", 0);
  else if (hole < 1 || hole >= base || (base - hole) % 2) refuse(report, LL_BAD_HOLE, state, "hole", base);
  else ll_read(ll_state_get(state, "side"), &format, &model.carpet, report);
  if (report->error.code) return NULL;
  if (!read_window(&model, state)) refuse(report, LL_BAD_WINDOW, state, "window", model.carpet.side - 1);
  if (!read_characters(&model, state)) refuse(report, LL_BAD_CHARS, state, "chars", 0);
  if (base == 3 && (model.carpet.side > JUDGE_SIDE || model.carpet.side == 1))
    ll_report_note(report, LL_FAULT(LL_PAST_JUDGE, 0));
  ll_carpet_model *copy = malloc(sizeof *copy);
  if (copy) *copy = model;
  else ll_report_out_of_memory(report);
  return copy;
}

static bool holds(const ll_carpet *carpet, ll_wide x, ll_wide y) {
  return x >= 0 && y >= 0 && x < carpet->side && y < carpet->side;
}

static const char *pick(void *context, const ll_state *state) {
  ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  ll_wide cell[2], scale;
  ll_carpet block;
  model->picked = ll_state_integers(state, "cell", cell, 2) == 2 && holds(carpet, cell[1], cell[0]);
  if (model->picked) model->cell = (ll_point){(int64_t)cell[1], (int64_t)cell[0]};
  bool scaled = ll_state_integers(state, "scale", &scale, 1) && holds(carpet, scale, 0) &&
                !ll_carpet_of((int64_t)scale, carpet->base, carpet->hole, &block).code;
  model->scale = scaled ? (int64_t)scale : 0;
  if (!model->picked && ll_state_has(state, "cell")) return "cell";
  return !scaled && ll_state_has(state, "scale") ? "scale" : NULL;
}

static void write_input(const void *context, ll_destination destination, ll_text *out) {
  (void)destination;
  LL_PRINT(out, "#", ((const ll_carpet_model *)context)->carpet.side);
}

static ll_extent measure(const void *context) {
  const ll_carpet_model *model = context;
  return (ll_extent){model->last.y - model->first.y + 1, model->last.x - model->first.x + 1};
}

// The mask of the next index. Only the digits that carry are looked at, so a row costs the same at any depth.
static uint64_t next_mask(const ll_carpet *carpet, uint64_t mask, int64_t next) {
  for (int place = 0;; place++, next /= carpet->base) {
    mask = (mask & ~(UINT64_C(1) << place)) | (uint64_t)ll_carpet_in_gap(carpet, next, 1) << place;
    if (next % carpet->base != 0) return mask;
  }
}

static void write_window(const ll_carpet_model *model, ll_extent part, ll_text *out) {
  const ll_carpet *carpet = &model->carpet;
  const size_t lengths[] = {strlen(model->characters[0]), strlen(model->characters[1])};
  const uint64_t first_mask = ll_carpet_mask(carpet, model->first.x);
  uint64_t row_mask = ll_carpet_mask(carpet, model->first.y);
  char *at = ll_text_extend(out, (size_t)part.rows * ((size_t)part.columns * LL_MAX(lengths[0], lengths[1]) + 1));
  if (!at) return;
  for (int64_t row = 1; row <= part.rows; row++) {
    uint64_t mask = first_mask;
    for (int64_t column = 1; column <= part.columns; column++) {
      for (const char *byte = model->characters[(row_mask & mask) != 0]; *byte; byte++) *at++ = *byte;
      mask = next_mask(carpet, mask, model->first.x + column);
    }
    *at++ = '\n';
    row_mask = next_mask(carpet, row_mask, model->first.y + row);
  }
  out->count = (size_t)(at - out->items);
}

static void write_answer(const void *context, ll_extent part, ll_text *out) {
  const ll_carpet_model *model = context;
  const int64_t side = model->carpet.side;
  if (part.rows < side || part.columns < side || model->characters[0][1] || model->characters[1][1]) {
    write_window(model, part, out);
    return;
  }
  char *room = ll_text_extend(out, (size_t)(side * (side + 1)));
  if (room) ll_carpet_write(&model->carpet, model->characters[0][0], model->characters[1][0], room);
}

static void describe(const void *context, const ll_view *view, ll_text *json) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  const int kept = ll_carpet_kept(carpet);
  ll_wide stars = 1; // There are fewer stars than the side squared, which is at most 2^124.
  for (int level = 0; level < carpet->level; level++) stars *= kept;
  ll_json_open(json, "facts", '{');
  LL_RECORD(json, facts, LL_INT(side, carpet->side), LL_INT(base, carpet->base), LL_INT(hole, carpet->hole),
            LL_INT(level, carpet->level), LL_INT(kept, kept), LL_INT(stars, stars));
  ll_text_char(json, '}');

  ll_point cell = ll_camera_cell(&view->camera, view->pointer);
  if (view->chapter >= 0 || !view->pointing || !holds(carpet, cell.x, cell.y)) {
    if (!model->picked) return;
    cell = model->cell;
  }
  ll_json_open(json, "readout", '{');
  const int64_t block = ll_carpet_blank_scale(carpet, cell.y, cell.x) * carpet->base;
  LL_SAY(json, readout, block ? "blank" : "star", LL_GAP_FIELDS(carpet), LL_INT(block, block), LL_INT(row, cell.y),
         LL_INT(col, cell.x), LL_WORD(rowDigits, ll_carpet_digits(carpet, cell.y).text),
         LL_WORD(colDigits, ll_carpet_digits(carpet, cell.x).text));
  ll_text_char(json, '}');
}

static int stages(const void *context) { return LL_MIN(((const ll_carpet_model *)context)->carpet.level, 7) + 1; }

static void handle(const void *context, ll_view *view, ll_gesture gesture, ll_state *state) {
  const ll_carpet_model *model = context;
  if (gesture != LL_TAP) return;
  ll_point cell = ll_camera_cell(&view->camera, view->pointer);
  if (view->chapter == LL_CHAPTER_FILL) {
    const ll_carpet_figure figure = ll_carpet_figure_of(model, view);
    if (view->asking) view->guess = ll_fill_choice_at(&figure, cell);
  } else if (!holds(&model->carpet, cell.x, cell.y) || (model->picked && ll_same_point(cell, model->cell)))
    ll_state_clear(state, "cell");
  else ll_state_put(state, "cell", LL_PHRASE("#,#", cell.y, cell.x).text);
}

static bool first_cell(const void *context, const ll_view *view, ll_spot *centre) {
  const ll_camera *camera = &view->camera;
  const ll_carpet_model *model = context;
  ll_spot corner = ll_camera_spot(camera, model->first.x, model->first.y);
  *centre = (ll_spot){corner.x + camera->unit / 2, corner.y + camera->unit / 2};
  return !ll_carpet_walk.departs(model, view);
}

const ll_lab ll_carpet_lab = {
    .name = "carpet",
    .keys = (const ll_key[]){{"side", LL_INPUT, NULL},
                             {"base", LL_OPTION, "3"},
                             {"hole", LL_OPTION, "1"},
                             {"window", LL_OPTION, NULL},
                             {"chars", LL_OPTION, "* "},
                             {"cell", LL_PICK, NULL},
                             {"scale", LL_PICK, NULL},
                             {0}},
    .layers = LL_NAMES(layer, "characters", "coordinates", "blanks", "digits", "answer"),
    .usual_layers = ~(1U << LL_CARPET_BLANKS),
    .y_sign = 1,
    .grows = true,
    .picks_cells = true,
    .example = example,
    .open = open_model,
    .close = free,
    .pick = pick,
    .write_input = write_input,
    .measure = measure,
    .write_answer = write_answer,
    .describe = describe,
    .frame = ll_carpet_frame,
    .draw = ll_carpet_draw,
    .stages = stages,
    .handle = handle,
    .first_cell = first_cell,
    .walk = &ll_carpet_walk,
    .exercise = &ll_carpet_exercise,
};
