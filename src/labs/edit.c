#include "labs/edit.h"

// Sets the input, and tells whether it has no error and holds just these rows.
static bool reads_as(const ll_lab *lab, ll_state *state, const ll_text *input, const ll_text *rows, ll_report *report) {
  ll_state_set(state, lab->keys[0].name, ll_text_span(input));
  void *model = lab->open(state, report);
  if (!model) return false;
  lab->pick(model, state);
  ll_text written = {0};
  if (!report->error.code) lab->write_input(model, LL_FOR_EDITOR, &written);
  const bool same = ll_span_equals(ll_text_span(&written), ll_text_span(rows));
  ll_text_free(&written);
  lab->close(model);
  return same;
}

// Returns the line that a row stands on, or all of the input if there is no such row. Rows and lines count from 1.
static ll_span line_of(ll_span input, const ll_report *report, int row) {
  int number = 0;
  for (size_t i = 0; i < report->runs.count && report->runs.items[i].row <= row; i++)
    number = report->runs.items[i].line + row - report->runs.items[i].row;
  ll_span line = input;
  while (number-- > 0) line = ll_span_cut(&input, '\n');
  return line;
}

// Returns the line without its indentation and its comment.
static ll_span row_in(ll_span line) {
  const char *end = line.at;
  while (end < line.end && *end != '#' && !(*end == '/' && end + 1 < line.end && end[1] == '/')) end++;
  return ll_span_trim((ll_span){line.at, end});
}

// Writes `typed` with the first row that differs between `before` and `after` changed to match.
static void patch(ll_span typed, const ll_report *report, ll_span before, ll_span after, ll_text *out) {
  int row = 0;
  ll_span was, now;
  do {
    row++;
    was = ll_span_cut(&before, '\n');
    now = ll_span_cut(&after, '\n');
  } while (ll_span_equals(was, now) && after.at < after.end);
  const bool added = was.at == was.end;
  const ll_span line = line_of(typed, report, row - added), old = added ? (ll_span){line.end, line.end} : row_in(line);
  ll_text_add(out, (ll_span){typed.at, old.at});
  if (added && old.at > typed.at && old.at[-1] != '\n') ll_text_char(out, '\n');
  ll_text_add(out, now);
  ll_text_add(out, (ll_span){old.end, typed.end});
}

void ll_handle_in_place(const ll_lab *lab, ll_handler *handler, const void *model, ll_view *view, ll_gesture gesture,
                        ll_state *state) {
  const char *key = lab->keys[0].name;
  const bool drags = gesture == LL_DRAG || gesture == LL_DROP;
  ll_text typed = {0}, before = {0}, after = {0}, patched = {0};
  ll_report report = {0};
  if (drags) ll_text_add(&typed, ll_state_get(state, key));
  handler(model, view, gesture, state);
  if (typed.count > 0 && !ll_span_equals(ll_text_span(&typed), ll_state_get(state, key))) {
    ll_text_add(&after, ll_state_get(state, key));
    lab->write_input(model, LL_FOR_EDITOR, &before);
    // Reading the typed text again tells which line each row is on, and whether the drag has changed any row.
    if (!after.failed && !reads_as(lab, state, &typed, &after, &report)) {
      patch(ll_text_span(&typed), &report, ll_text_span(&before), ll_text_span(&after), &patched);
      ll_report_free(&report);
      if (!reads_as(lab, state, &patched, &after, &report)) ll_state_adopt(state, key, &after);
    }
  }
  ll_text *texts[] = {&typed, &before, &after, &patched};
  for (int i = 0; i < LL_COUNT(texts); i++) ll_text_free(texts[i]);
  ll_report_free(&report);
}
