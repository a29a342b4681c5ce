// One list in source code, which is a pair of brackets that holds tuples.
#include "read/brackets.h"
#include "read/code.h"
#include "read/forms/forms.h"
#include "read/page.h"
#include "read/prose.h"
#include "read/tuples.h"
#include "read/words.h"

bool ll_looks_like_list(const ll_ledger *ledger, ll_findings *findings) {
  if (!ledger->format->batch || !ll_has_brackets(ledger->input)) return false;
  const ll_brackets found = ll_find_brackets(ledger->input, ledger->format->width);
  findings->list = found.list.at ? found.list : found.comprehension;
  findings->is_matrix = found.is_matrix;
  if (!found.list.at) findings->list_error = (ll_input_error){LL_MAKES_ROWS, found.comprehension, .values = {0}};
  else if (found.error.code) findings->list_error = found.error;
  else if (found.second.at) findings->list_error = (ll_input_error){LL_TWO_LISTS, found.second, .values = {0}};
  findings->stray_tuple = found.first_tuple.at && found.first_tuple.at < found.list.at ? found.list : found.late_tuple;
  return findings->list.at;
}

// Whether a line beside the list is a row, or a row with a typo. It cannot be a statement if it starts with a
// number, or has only numbers and stray letters.
static bool is_row(const ll_ledger *ledger, ll_span line) {
  ll_scanner scanner = ll_scan(line);
  const char *start = scanner.token.text.at;
  ll_accept(&scanner, "-");
  const bool starts_as_row = ll_at(&scanner, "0");
  int numbers = 0, words = 0, prose = 0;
  bool punctuated = false, equals = false;
  for (; scanner.token.kind != LL_END; ll_advance(&scanner)) {
    numbers += ll_at(&scanner, "0") && !ll_in_name(&scanner);
    words += ll_at(&scanner, "a");
    prose += ll_is_prose(ledger->format, &scanner.token);
    punctuated |= ll_at(&scanner, "=:." LL_OPENERS LL_CLOSERS);
    equals |= ll_at(&scanner, "=");
  }
  if (numbers == 0 && !equals) return false;
  if (numbers + words > 1 && prose == 0 && (starts_as_row || !punctuated)) return true;
  if (starts_as_row && !punctuated && numbers > 1 && numbers + words == ledger->format->width) return true;
  if (numbers > 0 && prose == 0 && ll_find_formula(ledger->format, line).at == start) return true;
  ll_ledger trial = {.format = ledger->format, .input = line, .entered = line.at};
  ll_read_line(&(ll_page){.ledger = &trial}, line);
  return trial.rows > trial.failed;
}

// Finds the names that are given to the list's columns: a line of them, or a data frame's `columns=[…]`.
static void read_names(ll_ledger *ledger, ll_span line, bool is_above, ll_header *header) {
  ll_scanner scanner = ll_scan(line);
  while (scanner.token.kind != LL_END && !(ll_word_in(&scanner.previous, "columns") && ll_at(&scanner, "=:")))
    ll_advance(&scanner);
  const bool given = ll_accept(&scanner, "=:");
  if (given) {
    ll_accept(&scanner, LL_OPENERS);
    line.at = scanner.previous.text.end;
    while (scanner.token.kind != LL_END && !ll_at(&scanner, LL_CLOSERS)) ll_advance(&scanner);
    line.end = scanner.token.text.at;
  }
  ll_header found = {.error = {LL_BAD_HEADER, line, .values = {0}}};
  const bool reads = (given || (is_above && !ll_has_brackets(line))) && ll_read_header(ledger->format, line, &found);
  if (!given && !(reads && found.is_recognised && found.named > 0 && found.filled == ledger->format->width)) return;
  if (found.cells != ledger->format->width) found.error.code = LL_BAD_HEADER;
  if (found.error.code) ll_refuse(ledger, found.error);
  *header = found;
}

static void check_lines(ll_ledger *ledger, ll_span text, bool is_before, ll_header *header) {
  ll_span above = {0};
  while (text.at < text.end && !ledger->failed) {
    const ll_span line = ll_take_line(&text);
    if (is_row(ledger, line)) ll_refuse_text(ledger, LL_MIXED_FORMS, &line);
    else read_names(ledger, line, false, header);
    if (!ll_is_blank(line)) above = line;
  }
  if (is_before && above.at && !ledger->failed) read_names(ledger, above, true, header);
}

void ll_read_list(ll_ledger *ledger, const ll_findings *findings) {
  const ll_span input = ledger->input, list = findings->list;
  ll_input_error error = findings->list_error;
  if (!error.code) error = ll_find_change(input, list, ledger->of_link);
  if (!error.code && findings->stray_tuple.at)
    error = (ll_input_error){LL_TWO_LISTS, findings->stray_tuple, .values = {0}};
  if (error.code) ll_refuse(ledger, error);
  if (error.code == LL_MAKES_ROWS) return;
  ll_header header = {0};
  check_lines(ledger, (ll_span){input.at, list.at}, true, &header);
  check_lines(ledger, (ll_span){list.end, input.end}, false, &header);
  if (!ledger->failed) ll_check_prose(ledger, list);
  ledger->in_code = true;
  ll_enter_to(ledger, list.at, LL_CODE_AROUND);
  ll_scanner scanner = ll_scan(list);
  const ll_token opener = scanner.token;
  ll_advance(&scanner);
  ll_page page = {.ledger = ledger};
  while (findings->is_matrix && !header.moved && !ledger->stopped && !ll_at(&scanner, "]") &&
         scanner.token.kind != LL_END) {
    const char *start = scanner.token.text.at;
    while (scanner.token.kind != LL_END && !ll_at(&scanner, ";\n]")) ll_advance(&scanner);
    ll_read_line(&page, ll_since(&scanner, start));
    ll_accept(&scanner, ";\n");
  }
  ll_close_page(&page);
  ll_read_tuples(ledger, &scanner, ledger->failed ? NULL : &header);
  if (ledger->terminated) {
    ledger->stopped = false;
    ll_enter_to(ledger, list.end, LL_AFTER_END);
  } else if (!ledger->stopped) {
    ll_close(&scanner, &opener);
    if (scanner.error.code && !ledger->failed) ll_refuse(ledger, scanner.error);
  }
  ll_enter(ledger, &(ll_span){list.end, input.end}, LL_CODE_AROUND);
}
