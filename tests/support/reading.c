#include "support/reading.h"

#include "read/fold.h"
#include "support/require.h"
#include "support/sessions.h"

typedef struct reading {
  ll_report report;
  ll_text for_editor, for_link;
} reading;

static void require_place_within(const ll_fault *fault, ll_span input) {
  REQUIRE(fault->line >= 0 && fault->column >= 0);
  REQUIRE((size_t)(fault->line + fault->column) <= ll_span_length(input) + 2);
}

static int utf16_length(ll_span text) {
  int length = 0;
  while (text.at < text.end) length += 1 + (ll_span_take(&text) > 0xFFFF);
  return length;
}

static reading read_with(const ll_lab *lab, ll_span input) {
  ll_state state = {0};
  // A state's own copy has room to spare, which would hide a read past the end from the sanitizer.
  state.entries[state.count++] =
      (ll_entry){lab->keys[0].name, {(char *)input.at, ll_span_length(input), 0, false}, true, false};
  reading result = {0};
  void *model = lab->open(&state, &result.report);
  const ll_report report = result.report;
  REQUIRE(model || report.error.code);
  REQUIRE(report.error.code != LL_OUT_OF_MEMORY);
  REQUIRE(!report.error.code || report.error.line > 0);
  require_place_within(&report.error, input);
  for (size_t i = 0; i < report.more_errors.count; i++) require_place_within(&report.more_errors.items[i], input);
  int last = -1;
  for (size_t i = 0; i < report.skipped.count; i++) {
    REQUIRE(last < report.skipped.items[i].start && report.skipped.items[i].start < report.skipped.items[i].end);
    last = report.skipped.items[i].end;
  }
  REQUIRE(last <= utf16_length(input));
  if (!report.error.code) {
    lab->pick(model, &state);
    lab->write_input(model, LL_FOR_EDITOR, &result.for_editor);
    lab->write_input(model, LL_FOR_LINK, &result.for_link);
  }
  if (model) lab->close(model);
  return result;
}

static void forget(reading *result) {
  ll_report_free(&result->report);
  ll_text_free(&result->for_editor);
  ll_text_free(&result->for_link);
}

static void require_same_reading(const ll_lab *lab, const ll_text *text, const reading *first) {
  reading second = read_with(lab, ll_text_span(text));
  REQUIRE(!second.report.error.code == !first->report.error.code);
  REQUIRE(same_text(&second.for_link, &first->for_link));
  forget(&second);
}

static ll_text as_windows_saves(ll_span input) {
  ll_text saved = {0};
  ll_text_put(&saved, "\xEF\xBB\xBF");
  for (const char *at = input.at; at < input.end; at++) {
    if (*at == '\n' && (at == input.at || at[-1] != '\r')) ll_text_char(&saved, '\r');
    ll_text_char(&saved, *at);
  }
  return saved;
}

static bool has_note(const reading *result, ll_code code) {
  for (size_t i = 0; i < result->report.notes.count; i++)
    if (result->report.notes.items[i].code == code) return true;
  return false;
}

static bool is_skipped(const reading *result, int offset) {
  for (size_t i = 0; i < result->report.skipped.count; i++)
    if (offset >= result->report.skipped.items[i].start && offset < result->report.skipped.items[i].end) return true;
  return false;
}

// Reads the input with `cut` replaced by `piece`. Returns whether that changed the rows, or brought an error or a note.
static bool is_noticed(const ll_lab *lab, ll_span input, ll_span cut, const char *piece, const reading *first) {
  ll_text changed = {0};
  ll_text_add(&changed, (ll_span){input.at, cut.at});
  ll_text_put(&changed, piece);
  ll_text_add(&changed, (ll_span){cut.end, input.end});
  reading second = read_with(lab, ll_text_span(&changed));
  const bool noticed = second.report.error.code || !same_text(&second.for_link, &first->for_link) ||
                       second.report.notes.count > first->report.notes.count;
  forget(&second);
  ll_text_free(&changed);
  return noticed;
}

// Arithmetic may absorb a digit, as do 0/5, 1^5, 0e5 and 0(5), and 0.1 0 0 and 0.2 0 0 are one line. A digit that is
// part of a name, as in coef_c1, is no number.
static bool may_be_idle(ll_span input, const char *digit) {
  ll_span line = {digit, digit};
  while (line.at > input.at && line.at[-1] != '\n') line.at--;
  while (line.end < input.end && *line.end != '\n') line.end++;
  bool formula = false, factor = false, in_name = false;
  for (uint32_t before = 0, character; (character = ll_fold_take(&line)); before = character) {
    if (line.at <= digit && !ll_is_digit(character)) in_name = ll_is_letter(character) && character != 'x';
    if (ll_is_one_of(character, "/^*") || ll_raised_digit(character) >= 0) return true;
    if ((ll_is_digit(before) && character == 'e') || (before == '.' && ll_is_digit(character))) return true;
    formula |= ll_is_one_of(character, "=xy");
    factor |= ll_is_one_of(character, "([{\\") || character >= 0x80;
  }
  return in_name || (formula && factor);
}

enum { MOST_TRIED = 12 };

// A changed digit is noticed, unless the report lists it as skipped.
static void require_every_digit_counts(const ll_lab *lab, ll_span input, const reading *first) {
  const size_t stride = 1 + ll_span_length(input) / (4 * MOST_TRIED);
  size_t digits = ll_span_length(input);
  for (const char *at = input.at; at < input.end && !has_note(first, LL_AFTER_TERMINATOR); at++) {
    if (*at < '0' || *at > '9' || digits++ % stride) continue;
    if (is_skipped(first, utf16_length((ll_span){input.at, at})) || may_be_idle(input, at)) continue;
    REQUIRE(is_noticed(lab, input, (ll_span){at, at + 1}, *at == '7' ? "8" : "7", first));
  }
}

// A row on a line of its own is noticed wherever it is put, but in a block comment or where a note says so already.
static void require_every_row_counts(const ll_lab *lab, ll_span input, const reading *first) {
  static const char *const rows[] = {"\n81\n", "\n71 13\n", "\n7 11 -13\n", "\ny = 7x + 11\n", "\n(71, 13)\n"};
  if (has_note(first, LL_AFTER_TERMINATOR) || has_note(first, LL_SKIPPED_ROW)) return;
  for (int i = 0; i < LL_COUNT(rows); i++) {
    reading alone = read_with(lab, ll_span_of(rows[i]));
    const bool is_row = !alone.report.error.code;
    forget(&alone);
    ll_span rest = input;
    for (uint32_t before = 0, character = '\n', tried = 0; is_row && tried < MOST_TRIED; before = character) {
      const ll_span here = {rest.at, rest.at};
      const bool starts_line = character == '\n';
      character = ll_fold_take(&rest);
      if (before == '/' && character == '*') break;
      if (starts_line || !character) REQUIRE(is_noticed(lab, input, here, rows[i], first));
      tried += starts_line;
      if (!character) break;
    }
  }
}

void require_sound_reading(const char *lab_name, ll_span input) {
  const ll_lab *lab = ll_lab_named(ll_span_of(lab_name));
  reading first = read_with(lab, input);
  ll_text saved = as_windows_saves(input);
  require_same_reading(lab, &saved, &first);
  if (!first.report.error.code) {
    require_every_digit_counts(lab, input, &first);
    require_every_row_counts(lab, input, &first);
    require_same_reading(lab, &first.for_editor, &first);
    require_same_reading(lab, &first.for_link, &first);
  }
  ll_text_free(&saved);
  forget(&first);
}
