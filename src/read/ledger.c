#include "read/ledger.h"

#include <string.h>

#include "read/header.h"
#include "read/piece.h"
#include "read/words.h"

void ll_move(const ll_ledger *ledger, ll_place *place, const char *at) {
  if (!place->at || at < place->at) *place = (ll_place){ledger->whole.at, 1, 1};
  ll_span rest = {place->at, at};
  for (uint32_t character; (character = ll_fold_take(&rest)); place->column++) {
    if (character != '\n') continue;
    place->line++;
    place->column = 0;
  }
  place->at = at;
}

static ll_fault located(const ll_ledger *ledger, ll_place *place, ll_trouble trouble) {
  const char *typed = ledger->typed + (trouble.text.at - ledger->whole.at);
  ll_fault fault = ll_fault_about(trouble.code, (ll_span){typed, typed + ll_span_length(trouble.text)});
  ll_move(ledger, place, trouble.text.at);
  fault.line = place->line;
  fault.column = place->column;
  memcpy(fault.values, trouble.values, sizeof fault.values);
  return fault;
}

static void refuse_row(ll_ledger *ledger, ll_trouble trouble, int row) {
  ledger->failed = true;
  ledger->stopped |= !ledger->report;
  if (!ledger->report || ledger->report->more_errors.count + 1 >= LL_MAX_ERRORS) return;
  // The rows' own place must not be drawn back, or each error would count from the start again.
  ll_place place = ledger->place;
  ll_fault fault = located(ledger, &place, trouble);
  fault.row = row;
  ll_report_error(ledger->report, fault);
}

void ll_refuse(ll_ledger *ledger, ll_trouble trouble) { refuse_row(ledger, trouble, 0); }

void ll_refuse_text(ll_ledger *ledger, ll_code code, const ll_span *text) {
  ll_refuse(ledger, (ll_trouble){code, *text, {0}});
}

void ll_note(ll_ledger *ledger, ll_code code, const ll_span *text) {
  if (ledger->report && ledger->report->notes.count < LL_MAX_ERRORS)
    ll_report_note(ledger->report, located(ledger, &ledger->note_place, (ll_trouble){.code = code, .text = *text}));
}

static void run_out_of_memory(ll_ledger *ledger) {
  ll_report_error(ledger->report, LL_FAULT(LL_OUT_OF_MEMORY, 0));
  ledger->failed = ledger->stopped = true;
}

// Moves the end of what is dimmed, and returns whether it passed nothing but space.
static bool dim_to(ll_ledger *ledger, const char *end) {
  bool blank = true;
  for (ll_span rest = {ledger->dimmed.at, end}; rest.at < end;) {
    const uint32_t character = ll_span_take(&rest);
    ledger->dimmed.offset += 1 + (character > 0xFFFF);
    blank &= character <= ' ';
  }
  ledger->dimmed.at = end;
  return blank;
}

static void dim(ll_ledger *ledger, ll_span text) {
  ll_report *report = ledger->report;
  const size_t count = report->skipped.count;
  if (count == LL_MAX_SKIPPED) return;
  const bool joins = dim_to(ledger, text.at) && count > 0;
  ll_stretch stretch = {ledger->dimmed.offset, 0};
  dim_to(ledger, text.end);
  stretch.end = ledger->dimmed.offset;
  if (joins) report->skipped.items[count - 1].end = stretch.end;
  else if (!LL_PUSH(&report->skipped, stretch)) run_out_of_memory(ledger);
}

// Skipped text gets a note wherever the writer may have meant it to be read.
static void skip(ll_ledger *ledger, ll_span text, ll_fate reason) {
  while (text.at < text.end && (uint8_t)*text.at <= ' ') text.at++;
  while (text.at < text.end && (uint8_t)text.end[-1] <= ' ') text.end--;
  if (text.at == text.end || !ledger->report) return;
  dim(ledger, text);
  if (reason == LL_TITLE) {
    ll_note(ledger, LL_SKIPPED_TITLE, &text);
  } else if (reason == LL_AFTER_END) {
    ll_scanner rest = ll_scan(text);
    while (rest.token.kind != LL_END && !ll_at(&rest, "0a")) ll_advance(&rest);
    if (rest.token.kind != LL_END) ll_note(ledger, LL_AFTER_TERMINATOR, &rest.token.text);
  } else if (reason == LL_CODE_AROUND || reason == LL_OUTPUT) {
    const ll_span row = ll_find_row(ledger->format, text, ledger->format->width);
    if (row.at) ll_note(ledger, LL_SKIPPED_ROW, &row);
  }
}

// A row may start with `#` by accident, as a row number or a spreadsheet's ####, and `//` may be Python's division.
static bool is_doubtful(ll_span comment, bool starts_line) {
  const bool hash = ll_fold_take(&comment) == '#';
  if (!hash) return !starts_line && ll_fold_take(&comment) == '/' && ll_is_arithmetic(comment);
  for (uint32_t character; starts_line && (character = ll_fold_take(&comment));)
    if (ll_is_digit(character) || character == ',') return true;
  return false;
}

// As NumPy saves a table, its header is a comment. That matters if it gives the columns another order.
static bool reorders(const ll_format *format, ll_span comment) {
  ll_header header;
  while (ll_starts_with(&comment, "#/")) ll_fold_take(&comment);
  return ll_read_header(format, comment, &header) && header.moved && header.telling && header.named == format->width;
}

// C's preprocessor decides which rows there are. These are all its directives that can.
static bool is_directive(ll_span comment) {
  const bool hash = ll_fold_take(&comment) == '#';
  const ll_scanner scanner = ll_scan(comment);
  return hash && ll_at_word(&scanner, scanner.token.spaced ? "endif" : "if ifdef ifndef elif else endif include");
}

// Lists the comments in a stretch that is not skipped. In a gap between entries, refuses all but punctuation.
static void audit(ll_ledger *ledger, ll_span text, bool is_gap) {
  for (ll_scanner scanner = ll_scan(text);; ll_advance(&scanner)) {
    ll_span space = {scanner.previous.text.end, scanner.token.text.at};
    while (space.at < space.end && !ll_starts_with(&space, "#/")) ll_fold_take(&space);
    if (space.at < space.end) {
      skip(ledger, space, LL_COMMENT);
      const bool starts_line = scanner.previous.kind == '\n' || scanner.previous.text.end == ledger->input.at;
      if (starts_line && (ledger->in_code || ledger->rows > 0) && is_directive(space))
        ll_refuse_text(ledger, LL_MAKES_ROWS, &space);
      else if ((!ledger->in_code && is_doubtful(space, starts_line)) || reorders(ledger->format, space))
        ll_note(ledger, LL_SKIPPED_COMMENT, &space);
    }
    if (scanner.token.kind == LL_END) return;
    if (is_gap && !ll_at(&scanner, "\n,;|()[]{}")) {
      ll_refuse_text(ledger, LL_UNEXPECTED, &scanner.token.text);
      return;
    }
  }
}

void ll_enter(ll_ledger *ledger, const ll_span *stretch, ll_fate fate) {
  ll_span text = *stretch;
  if (ledger->stopped || text.end < ledger->entered) return;
  text.at = LL_MAX(text.at, ledger->entered);
  if (text.at > ledger->entered) audit(ledger, (ll_span){ledger->entered, text.at}, true);
  ledger->entered = text.end;
  if (fate > LL_SYNTAX) skip(ledger, text, fate);
  else if (ll_span_has(text, '#') || ll_span_has(text, '/')) audit(ledger, text, false);
}

void ll_enter_to(ll_ledger *ledger, const char *end, ll_fate fate) {
  ll_enter(ledger, &(ll_span){ledger->entered, end}, fate);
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
}

void ll_hand_row(ll_ledger *ledger, ll_row *row) {
  const ll_format *format = ledger->format;
  bool ends = row->values[0].top == 0 && format->terminated && !row->trouble.code;
  for (int i = 1; ends && i < format->width; i++) ends = row->values[i].top == 0;
  if (ends) {
    ledger->stopped = ledger->terminated = true;
    return;
  }
  if (ledger->rows == format->max_rows) {
    ll_refuse(ledger, (ll_trouble){LL_TOO_MANY_ROWS, row->text, {format->max_rows}});
    ledger->stopped = true;
    return;
  }
  ledger->rows++;
  row->label = ledger->label;
  ledger->label.end = ledger->label.at;
  if (ledger->report) {
    if (ledger->place.at != row->text.at) ll_move(ledger, &ledger->place, row->text.at);
    const bool follows = ledger->rows > 1 && ledger->place.line == ledger->row_line + 1;
    ledger->row_line = ledger->place.line;
    const ll_run run = {ledger->rows, ledger->row_line};
    if (!(follows || LL_PUSH(&ledger->report->runs, run)) || !format->take(ledger->context, row)) {
      run_out_of_memory(ledger);
      return;
    }
  } else {
    for (int i = 0; i < format->width; i++) {
      ledger->digest = (ledger->digest ^ ledger->digest >> 29 ^ (uint64_t)row->values[i].top) * 0x9E3779B97F4A7C15U +
                       (uint64_t)row->values[i].bottom;
    }
  }
  if (row->trouble.code) refuse_row(ledger, row->trouble, ledger->rows);
}
