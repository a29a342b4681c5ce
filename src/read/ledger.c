#include "read/ledger.h"

#include <string.h>

#include "read/header.h"
#include "read/piece.h"
#include "read/scan_fast.h"
#include "read/words.h"

void ll_count_position(const ll_ledger *ledger, ll_position *position, const char *at) {
  if (!position->at || at < position->at) *position = (ll_position){ledger->whole.at, 1, 1};
  ll_span rest = {position->at, at};
  for (uint32_t character; (character = ll_fold_take(&rest)); position->column++) {
    if (character != '\n') continue;
    position->line++;
    position->column = 0;
  }
  position->at = at;
}

static ll_fault fault_of(const ll_ledger *ledger, ll_position *position, ll_input_error error) {
  const char *typed = ledger->typed + (error.text.at - ledger->whole.at);
  ll_fault fault = ll_fault_about(error.code, (ll_span){typed, typed + ll_span_length(error.text)});
  ll_count_position(ledger, position, error.text.at);
  fault.line = position->line;
  fault.column = position->column;
  memcpy(fault.values, error.values, sizeof fault.values);
  fault.reason = error.reason;
  return fault;
}

static void refuse_row(ll_ledger *ledger, ll_input_error error, int row) {
  ledger->failed = true;
  ledger->stopped |= !ledger->report;
  if (!ledger->report || ledger->report->more_errors.count + 1 >= LL_MAX_ERRORS) return;
  // This counts from a copy. If the rows' own position moved back, each later row would be counted from the start.
  ll_position position = ledger->position;
  ll_fault fault = fault_of(ledger, &position, error);
  fault.row = row;
  ll_report_error(ledger->report, fault);
}

void ll_refuse(ll_ledger *ledger, ll_input_error error) { refuse_row(ledger, error, 0); }

void ll_refuse_text(ll_ledger *ledger, ll_code code, const ll_span *text) {
  ll_refuse(ledger, (ll_input_error){code, *text, .values = {0}});
}

void ll_refuse_because(ll_ledger *ledger, const char *reason, const ll_span *text) {
  ll_refuse(ledger, (ll_input_error){LL_UNEXPECTED, *text, {ledger->format->width}, reason});
}

void ll_doubt(ll_ledger *ledger, ll_code code, const char *reason, const ll_span *text) {
  if (ledger->report && !ledger->of_link && !ledger->failed)
    ll_refuse(ledger, (ll_input_error){code, *text, .reason = reason});
}

void ll_note(ll_ledger *ledger, ll_code code, const ll_span *text) {
  if (ledger->report && ledger->report->notes.count < LL_MAX_ERRORS)
    ll_report_note(ledger->report,
                   fault_of(ledger, &ledger->note_position, (ll_input_error){.code = code, .text = *text}));
}

static void run_out_of_memory(ll_ledger *ledger) {
  ll_report_out_of_memory(ledger->report);
  ledger->failed = ledger->stopped = true;
}

// Counts UTF-16 units up to `end`, and returns whether there was nothing but space on the way.
static bool count_units_to(ll_ledger *ledger, const char *end) {
  bool blank = true;
  for (ll_span rest = {ledger->skipped_to.at, end}; rest.at < end;) {
    const uint32_t character = ll_span_take(&rest);
    ledger->skipped_to.offset += 1 + (character > 0xFFFF);
    blank &= character <= ' ';
  }
  ledger->skipped_to.at = end;
  return blank;
}

static void list_as_skipped(ll_ledger *ledger, ll_span text) {
  ll_report *report = ledger->report;
  const size_t count = report->skipped.count;
  if (count == LL_MAX_SKIPPED) return;
  const bool joins = count_units_to(ledger, text.at) && count > 0;
  ll_stretch stretch = {ledger->skipped_to.offset, 0};
  count_units_to(ledger, text.end);
  stretch.end = ledger->skipped_to.offset;
  if (joins) report->skipped.items[count - 1].end = stretch.end;
  else if (!LL_PUSH(&report->skipped, stretch)) run_out_of_memory(ledger);
}

// Skipped text gets a note wherever the writer may have meant it to be read.
static void skip(ll_ledger *ledger, ll_span text, ll_text_role role) {
  text = ll_span_trim(text);
  if (text.at == text.end || !ledger->report) return;
  list_as_skipped(ledger, text);
  if (role == LL_TITLE) {
    ll_note(ledger, LL_SKIPPED_TITLE, &text);
  } else if (role == LL_AFTER_END) {
    ll_scanner rest = ll_scan(text);
    while (rest.token.kind != LL_END && !ll_at(&rest, "0a")) ll_advance(&rest);
    if (rest.token.kind != LL_END) ll_note(ledger, LL_AFTER_TERMINATOR, &rest.token.text);
  } else if (role == LL_CODE_AROUND || role == LL_OUTPUT) {
    const ll_span row = ll_find_row(ledger->format, text, ledger->format->width);
    if (row.at) ll_note(ledger, LL_SKIPPED_ROW, &row);
  }
}

// What looks like a comment may be meant to be read: `#` may start a row's number or a spreadsheet's ####, and `//` may
// be Python's division.
static bool is_doubtful(ll_span comment, bool starts_line) {
  const bool hash = ll_fold_take(&comment) == '#';
  if (!hash) return !starts_line && ll_fold_take(&comment) == '/' && ll_is_arithmetic(comment);
  for (uint32_t character; starts_line && (character = ll_fold_take(&comment));)
    if (ll_is_digit(character) || character == ',') return true;
  return false;
}

// NumPy saves a table's header as a comment, which matters if it gives the columns another order.
static bool reorders(const ll_format *format, ll_span comment) {
  ll_header header;
  while (ll_starts_with(&comment, "#/")) ll_fold_take(&comment);
  return ll_read_header(format, comment, &header) && header.moved && header.is_recognised &&
         header.named == format->width;
}

// These are the directives by which C's preprocessor can add rows or remove them.
static bool is_directive(ll_span comment) {
  const bool hash = ll_fold_take(&comment) == '#';
  const ll_scanner scanner = ll_scan(comment);
  return hash && ll_at_word(&scanner, scanner.token.spaced ? "endif" : "if ifdef ifndef elif else endif include");
}

// Whether a comment gives the last row as an equation, but with its last number on the other side of the `=`.
static bool moves_constant(const ll_ledger *ledger, ll_span comment) {
  const ll_format *format = ledger->format;
  while (ll_starts_with(&comment, "#/*")) ll_fold_take(&comment);
  const ll_span formula = ll_find_formula(format, comment);
  if (!formula.at || !ledger->has_constant || ledger->last_row.is_formula) return false;
  const bool negative = ll_first_token((ll_span){comment.at, formula.at}).kind == '-';
  ll_scanner scanner = ll_scan((ll_span){negative ? comment.at : formula.at, formula.end});
  ll_ratio values[LL_MAX_WIDTH];
  format->read_formula(&scanner, values);
  values[format->width - 1].top *= -1;
  return !scanner.error.code && values[format->width - 1].top != 0 &&
         memcmp(values, ledger->last_row.values, (size_t)format->width * sizeof *values) == 0;
}

// Lists the comments in a stretch that is not skipped. In a gap between two entries, also refuses all but punctuation.
static void check_stretch(ll_ledger *ledger, ll_span text, bool is_gap) {
  for (ll_scanner scanner = ll_scan(text);; ll_advance(&scanner)) {
    ll_span space = {scanner.previous.text.end, scanner.token.text.at};
    while (space.at < space.end && !ll_starts_with(&space, "#/")) ll_fold_take(&space);
    if (space.at < space.end) {
      skip(ledger, space, LL_COMMENT);
      const bool starts_line = scanner.previous.kind == '\n' || scanner.previous.text.end == ledger->input.at;
      if (!starts_line && !ledger->right_side.at && moves_constant(ledger, space)) ledger->right_side = space;
      if (starts_line && (ledger->in_code || ledger->rows > 0) && is_directive(space))
        ll_refuse_text(ledger, LL_MAKES_ROWS, &space);
      else if ((!ledger->in_code && is_doubtful(space, starts_line)) || reorders(ledger->format, space))
        ll_note(ledger, LL_SKIPPED_COMMENT, &space);
    }
    if (scanner.token.kind == LL_END) return;
    if (is_gap && !ll_at(&scanner, "\n,;|()[]{}")) {
      ll_refuse_because(ledger, LL_WANTS_ROWS, &scanner.token.text);
      return;
    }
  }
}

void ll_enter(ll_ledger *ledger, const ll_span *stretch, ll_text_role role) {
  ll_span text = *stretch;
  if (ledger->stopped || text.end < ledger->entered) return;
  text.at = LL_MAX(text.at, ledger->entered);
  if (text.at > ledger->entered) check_stretch(ledger, (ll_span){ledger->entered, text.at}, true);
  ledger->entered = text.end;
  if (role > LL_SYNTAX) skip(ledger, text, role);
  else if (ll_span_has(text, '#') || ll_span_has(text, '/')) check_stretch(ledger, text, false);
}

void ll_enter_to(ll_ledger *ledger, const char *end, ll_text_role role) {
  ll_enter(ledger, &(ll_span){ledger->entered, end}, role);
}

// The judge's C stands on the left of the `=`. A bar before it, or a comment, may say that the writer's does not.
static void doubt_constant(ll_ledger *ledger) {
  const ll_format *format = ledger->format;
  if (!ledger->has_constant) return;
  ll_span sign = ledger->barred == ledger->rows ? ledger->first_row : ledger->right_side;
  if (!sign.at) {
    sign = ll_find_phrase((ll_span){ledger->input.at, ll_end_of_words(ledger->input)}, format->right_side);
    if (!sign.at || ll_find_phrase(ledger->input, format->captions).at) return;
  }
  ll_doubt(ledger, LL_AMBIGUOUS_FORM, LL_MAY_BE_RIGHT_SIDE, &sign);
}

void ll_close_ledger(ll_ledger *ledger) {
  const char *end = ledger->input.end;
  if (ledger->terminated) {
    ledger->stopped = false;
    ll_enter_to(ledger, end, LL_AFTER_END);
  } else if (ledger->failed) {
    ledger->entered = end; // the first error says enough
  }
  ll_enter(ledger, &(ll_span){end, end}, LL_SYNTAX);
  doubt_constant(ledger);
}

// Whether the first bar among a row's numbers stands before the last of them, as in an augmented matrix.
static bool is_barred(const ll_format *format, ll_span row) {
  int numbers = 0;
  ll_scanner scanner = ll_scan(row);
  for (; scanner.token.kind != LL_END && !(numbers > 0 && ll_at(&scanner, "|")); ll_advance(&scanner))
    numbers += ll_at(&scanner, "0") && !ll_is_one_of(scanner.previous.kind, "/^") && !ll_in_name(&scanner);
  return ll_at(&scanner, "|") && numbers == format->width - 1;
}

// An equation is the same with all its signs changed, so its hash is too.
static void hash_row(ll_ledger *ledger, const ll_ratio *values) {
  int sign = ledger->format->read_formula ? 0 : 1;
  for (int i = 0; i < ledger->format->width; i++) {
    if (sign == 0) sign = (values[i].top > 0) - (values[i].top < 0);
    ledger->rows_hash =
        (ledger->rows_hash ^ ledger->rows_hash >> 29 ^ (uint64_t)(sign * values[i].top)) * 0x9E3779B97F4A7C15U +
        (uint64_t)values[i].bottom;
  }
}

void ll_give_row(ll_ledger *ledger, ll_row *row) {
  const ll_format *format = ledger->format;
  bool ends = row->values[0].top == 0 && format->terminated && !row->error.code;
  for (int i = 1; ends && i < format->width; i++) ends = row->values[i].top == 0;
  if (ends) {
    ledger->stopped = ledger->terminated = true;
    return;
  }
  if (ledger->rows == format->max_rows) {
    ll_refuse(ledger, (ll_input_error){LL_TOO_MANY_ROWS, row->text, .values = {format->max_rows}});
    ledger->stopped = true;
    return;
  }
  if (ledger->rows++ == 0) ledger->first_row = row->text;
  row->label = ledger->label;
  ledger->label.end = ledger->label.at;
  if (ledger->report) {
    if (ledger->position.at != row->text.at) ll_count_position(ledger, &ledger->position, row->text.at);
    const bool follows = ledger->rows > 1 && ledger->position.line == ledger->row_line + 1;
    ledger->row_line = ledger->position.line;
    const ll_run run = {ledger->rows, ledger->row_line};
    if (!(follows || LL_PUSH(&ledger->report->runs, run)) || !format->take(ledger->context, row)) {
      run_out_of_memory(ledger);
      return;
    }
  } else if (ledger->reading != LL_AS_WRITTEN && ledger->marked < ledger->rows) {
    ledger->failed = ledger->stopped = true; // a second reading must hold for every row
  } else {
    hash_row(ledger, row->values);
  }
  if (format->right_side) {
    ledger->last_row = *row;
    ledger->has_constant |= !row->is_formula && row->values[format->width - 1].top != 0;
    ledger->barred += ll_span_has(row->text, '|') && is_barred(format, row->text);
  }
  if (row->error.code) refuse_row(ledger, row->error, ledger->rows);
}
