// From text to rows of coefficients, and back.
#include <string.h>

#include "base/limits.h"
#include "labs/lines/equation.h"
#include "labs/lines/model.h"
#include "read/reader.h"

static ll_code clear_fractions(const ll_ratio *values, ll_line *line) {
  ll_wide multiple = 1, whole[3];
  for (int i = 0; i < 3; i++) {
    multiple *= values[i].bottom / ll_gcd(multiple, values[i].bottom);
    if (multiple > LL_MAX_NUMBER) return LL_COEFFICIENT_TOO_LARGE;
  }
  for (int i = 0; i < 3; i++) whole[i] = values[i].top * (multiple / values[i].bottom);
  ll_code code = ll_lines_validate(whole[0], whole[1], whole[2]);
  if (!code) *line = (ll_line){(int64_t)whole[0], (int64_t)whole[1], (int64_t)whole[2]};
  return code;
}

// Only a label's words and numbers are kept, and not the quotes or the LaTeX around them.
static void write_label(ll_lines_model *model, ll_span label) {
  for (ll_scanner scanner = ll_scan(label); scanner.token.kind != LL_END; ll_advance(&scanner)) {
    if (!ll_at(&scanner, "a0")) continue;
    if (scanner.token.spaced) ll_text_char(&model->written, ' ');
    ll_text_add(&model->written, scanner.token.text);
  }
  ll_text_put(&model->written, ": ");
}

static bool take_row(void *context, ll_row *row) {
  ll_lines_model *model = context;
  ll_line line = {0};
  if (!row->error.code) row->error = (ll_input_error){clear_fractions(row->values, &line), row->text, .values = {0}};
  if (row->error.code == LL_NUMBER_TOO_LARGE) row->error.code = LL_COEFFICIENT_TOO_LARGE;
  if (row->error.code == LL_COEFFICIENT_TOO_LARGE) row->error.values[0] = LL_MAX_COEFFICIENT;
  if (!LL_PUSH(&model->starts, model->written.count)) return false;
  if (!row->error.code) {
    if (!LL_PUSH(&model->good, (int)model->rows.count)) return false;
    if (row->label.at != row->label.end) write_label(model, row->label);
    if (!row->is_formula || !ll_write_equation(row->text, &model->written))
      ll_text_put(&model->written, ll_line_equation(line).text);
  }
  ll_text_char(&model->written, '\0');
  return !model->written.failed && LL_PUSH(&model->rows, line);
}

static const ll_format format = {.width = 3,
                                 .symbols = "ABC",
                                 .columns = {"a x", "b y", "c e const constant 상수 상수항"},
                                 .others = "slope intercept rhs 기울기 절편 우변",
                                 .titles = "별 교점에 만들기 programmers 프로그래머스",
                                 .nouns = "line lines 직선",
                                 .captions = "ax+by+c=0",
                                 .right_side = "ax+by=c cc|c rr|r",
                                 .letters = "xy",
                                 .max_rows = LL_MAX_LINES,
                                 .batch = true,
                                 .read_formula = ll_read_equation,
                                 .variables = "x y xy yx",
                                 .take = take_row};

bool ll_lines_read(ll_lines_model *model, ll_span input, ll_report *report) {
  bool whole = ll_read(input, &format, model, report);
  model->editable = !report->error.code || report->error.code == LL_EMPTY;
  return whole;
}

const char *ll_lines_row_text(const ll_lines_model *model, int row) {
  return model->written.items + model->starts.items[row];
}

const char *ll_lines_row_equation(const ll_lines_model *model, int row) {
  const char *text = ll_lines_row_text(model, row), *at = text;
  while (*at && *at != ':') at++;
  return *at ? at + 2 : text;
}

void ll_lines_write(const void *context, ll_destination destination, ll_text *out) {
  const ll_lines_model *model = context;
  // Lines that start with 1.5 and 2.5 would be taken for a numbered list, unless the first has a sign.
  if (destination == LL_FOR_EDITOR && model->rows.count > 1 && strncmp(ll_lines_row_text(model, 0), "1.", 2) == 0 &&
      strncmp(ll_lines_row_text(model, 1), "2.", 2) == 0)
    ll_text_char(out, '+');
  for (int row = 0; row < (int)model->rows.count; row++) {
    const ll_line line = model->rows.items[row];
    const char *text = ll_lines_row_equation(model, row);
    if (row > 0) ll_text_char(out, destination == LL_FOR_LINK ? ';' : '\n');
    if (destination == LL_FOR_EDITOR) {
      ll_text_put(out, ll_lines_row_text(model, row));
    } else if (ll_span_is(ll_span_of(text), ll_line_equation(line).text)) {
      LL_PRINT(out, "#,#,#", line.a, line.b, line.c);
    } else {
      for (; *text; text++)
        if (*text != ' ') ll_text_char(out, *text);
    }
  }
}
