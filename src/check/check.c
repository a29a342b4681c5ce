#include "check/check.h"

#include "labs/checker.h"
#include "read/fold.h"

enum { LISTED_ROWS = 50 };

#define MISTAKES(name) ll_##name##_mistakes,
static const ll_mistake *const mistakes[] = {LL_LABS(MISTAKES)};

static ll_span trimmed(ll_span text) {
  while (text.at < text.end && ll_is_one_of((uint8_t)text.end[-1], " \t\r\n")) text.end--;
  return text;
}

static ll_span take_row(ll_span *rest) { return trimmed(ll_span_cut(rest, '\n')); }

static bool is_empty(ll_span text) { return text.at == text.end; }

static ll_extent extent_of(ll_span text) {
  ll_extent extent = {0, 0};
  for (; !is_empty(text); extent.rows++) {
    const int64_t length = (int64_t)ll_span_length(take_row(&text));
    extent.columns = LL_MAX(extent.columns, length);
  }
  return extent;
}

// Whether every row that differs is one that `explains` accounts for; without it, whether none differs.
static bool rows_agree(ll_span right, ll_span wrong, bool (*explains)(ll_span, ll_span)) {
  while (!is_empty(right) && !is_empty(wrong)) {
    const ll_span a = take_row(&right), b = take_row(&wrong);
    if (!ll_span_equals(a, b) && !(explains && explains(a, b))) return false;
  }
  return is_empty(right) && is_empty(wrong);
}

// Removes blank and invisible characters, and then one visible one, which it returns; 0 at the end.
static uint32_t take_visible(ll_span *row, int *blanks) {
  for (*blanks = 0; !is_empty(*row); ++*blanks) {
    const char *start = row->at;
    const uint32_t character = ll_span_take(row);
    if (character > ' ' && character != 0x7F && ll_fold_peek((ll_span){start, row->at}) > ' ') return character;
  }
  return 0;
}

// The same visible characters, with gaps that have only grown or only shrunk. A gap that moved is a real mistake.
static bool differs_invisibly(ll_span right, ll_span wrong) {
  bool grew = false, shrank = false;
  for (;;) {
    int right_gap, wrong_gap;
    const uint32_t character = take_visible(&right, &right_gap);
    if (character != take_visible(&wrong, &wrong_gap)) return false;
    if (!character) return !(grew && shrank);
    grew |= wrong_gap > right_gap;
    shrank |= wrong_gap < right_gap;
  }
}

static ll_span take_visible_row(ll_span *rest) {
  ll_span row = {rest->at, rest->at};
  for (ll_span probe = row; !is_empty(*rest) && !take_visible(&probe, &(int){0});) probe = row = take_row(rest);
  return row;
}

static bool only_blanks_differ(ll_span right, ll_span wrong) {
  while (!is_empty(right) || !is_empty(wrong)) {
    const ll_span row = take_visible_row(&right);
    if (!differs_invisibly(row, take_visible_row(&wrong))) return false;
  }
  return true;
}

static bool reproduces(const ll_mistake *mistake, const void *model, ll_span answer, ll_span output, ll_text *json) {
  if (mistake->explains) return rows_agree(answer, output, mistake->explains);
  const ll_extent size = extent_of(output);
  bool same = false;
  for (int variant = 0; variant < mistake->variants && !same; variant++) {
    ll_text made = {0};
    mistake->commit(model, variant, size, &made);
    json->failed |= made.failed;
    same = made.count > 0 && rows_agree(trimmed(ll_text_span(&made)), output, NULL);
    ll_text_free(&made);
  }
  return same;
}

// Marks the stars that differ, and returns the first column that differs at all, from 1.
static int32_t compare_row(ll_span right, ll_span wrong, int32_t row, ll_wrong_cells *marks, ll_text *json) {
  int32_t first = 0;
  for (int32_t column = 0; !is_empty(right) || !is_empty(wrong); column++) {
    const int64_t a = is_empty(right) ? -1 : (int64_t)ll_span_take(&right),
                  b = is_empty(wrong) ? -1 : (int64_t)ll_span_take(&wrong);
    if (a != b && !first) first = column + 1;
    const ll_wrong_cell mark = {row, column, a == '*'};
    if ((a == '*') != (b == '*') && !LL_PUSH(&marks->cells, mark)) json->failed = true;
  }
  return LL_MAX(first, 1);
}

static void write_differences(ll_span answer, ll_span output, ll_wrong_cells *marks, ll_text *json) {
  int wrong_rows = 0;
  ll_json_open(json, "differences", '[');
  for (int32_t row = 0; !is_empty(answer) || !is_empty(output); row++) {
    const bool expected = !is_empty(answer), printed = !is_empty(output);
    const ll_span right = take_row(&answer), wrong = take_row(&output);
    if (expected && printed && ll_span_equals(right, wrong)) continue;
    const int32_t column = compare_row(right, wrong, row, marks, json);
    if (wrong_rows++ >= LISTED_ROWS) continue;
    ll_json_open(json, NULL, '{');
    ll_json_number(json, "line", row + 1);
    ll_json_number(json, "column", column);
    if (expected) ll_json_span(json, "expected", right);
    if (printed) ll_json_span(json, "actual", wrong);
    ll_text_char(json, '}');
  }
  ll_text_char(json, ']');
  ll_json_number(json, "wrongRows", wrong_rows);
}

void ll_check(const ll_lab *lab, const void *model, ll_span answer, ll_span output, ll_wrong_cells *marks,
              ll_text *json) {
  answer = trimmed(answer);
  output = trimmed(output);
  ll_wrong_cells_free(marks);
  ll_json_open(json, NULL, '{');
  write_differences(answer, output, marks, json);
  int64_t missing = 0;
  for (size_t i = 0; i < marks->cells.count; i++) missing += marks->cells.items[i].missing;
  ll_json_number(json, "missing", missing);
  ll_json_number(json, "extra", (int64_t)marks->cells.count - missing);
  ll_json_open(json, "causes", '[');
  if (!rows_agree(answer, output, NULL)) {
    for (const ll_mistake *mistake = mistakes[ll_lab_index(lab)]; mistake->cause; mistake++)
      if (reproduces(mistake, model, answer, output, json)) ll_json_string(json, NULL, mistake->cause);
    if (only_blanks_differ(answer, output)) ll_json_string(json, NULL, "invisible-characters");
  }
  ll_text_put(json, "]}");
}
