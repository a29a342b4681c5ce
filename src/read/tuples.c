#include "read/tuples.h"

#include "base/limits.h"
#include "read/calls.h"
#include "read/cells.h"
#include "read/words.h"

bool ll_may_label(const ll_ledger *ledger, const ll_token *name) {
  const int column = ll_column_within(ledger->format, name);
  if (column == LL_UNNAMED || !ledger->format->batch) return column != LL_OTHER_THING;
  if (column == LL_OTHER_THING) return false;
  ll_span letters = name->text;
  uint32_t last = 0;
  for (uint32_t letter; (letter = ll_fold_take(&letters));) last = letter;
  return last == 'a' + (uint32_t)ledger->rows;
}

// Passes over the `[]`, `[3]`, `[Int]` or `()` of a type or a method, and the `(int[])` of a compound literal.
static bool skip_size(ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  const bool named = ll_is_one_of(scanner->previous.kind, "a0>]"), square = ll_at(scanner, "[");
  ll_advance(&ahead);
  const bool cast = !square && ll_at(&ahead, "a");
  if (square) ll_accept(&ahead, "0a");
  while (cast && ll_accept(&ahead, "a0[]")) continue;
  if (!ll_accept(&ahead, square ? "]" : ")") || !(cast ? ll_at(&ahead, "{") : named || ll_at(&ahead, "a")))
    return false;
  *scanner = ahead;
  return true;
}

// After its tuple, an item may hold only harmless methods and plain words.
static void read_suffix(ll_scanner *scanner) {
  for (; scanner->token.kind != LL_END && !ll_at(scanner, LL_CLOSERS); ll_advance(scanner)) {
    const bool method = scanner->previous.kind == '.' && !scanner->token.spaced && ll_at(scanner, "a");
    if (method ? ll_method_changes(&scanner->token) : ll_at_word(scanner, "for if"))
      ll_fail_at(scanner, LL_MAKES_ROWS, &scanner->token.text);
    if (ll_at(scanner, "(") && ll_next_is(scanner, ")")) ll_advance(scanner);
    else if (!ll_at(scanner, "a.\n|!")) ll_fail_here(scanner, LL_WANTS_SEPARATOR);
  }
}

// Reads one item of a list, and returns the tuple in it without the code around that.
static ll_span read_item(const ll_ledger *ledger, ll_scanner *scanner, ll_ratio *values, int depth) {
  const ll_format *format = ledger->format;
  const ll_token first = scanner->token;
  ll_token word = {0};
  while (!ll_at(scanner, LL_OPENERS) || skip_size(scanner)) {
    if (ll_at(scanner, LL_OPENERS)) continue;
    if (ll_at(scanner, "a")) word = scanner->token;
    if (ll_at(scanner, "=:<") && word.kind && !ll_may_label(ledger, &word)) {
      if (ll_column_within(format, &word) == LL_OTHER_THING) ll_refuse_other_name(scanner, format, &word.text);
      else ll_fail_at(scanner, LL_LONE_COLUMN, &word.text);
    }
    const bool stray = ll_at(scanner, "+-*/^") || scanner->token.kind == LL_DOTS;
    if (stray || (ll_at(scanner, "0") && !ll_in_name(scanner))) ll_fail_here(scanner, LL_WANTS_TUPLE);
    if (scanner->token.kind == LL_END || ll_at(scanner, "," LL_CLOSERS)) {
      ll_fail_because(scanner, first.kind == LL_DOTS ? LL_IS_SHORTENED : LL_WANTS_TUPLE, &first.text);
      return first.text;
    }
    ll_advance(scanner);
  }
  const ll_token opener = scanner->token;
  if (ll_function_changes(&scanner->previous)) ll_fail_at(scanner, LL_MAKES_ROWS, &scanner->previous.text);
  if (depth > LL_MAX_NESTING) ll_fail(scanner, LL_TOO_DEEP, opener.text, LL_MAX_NESTING);
  ll_advance(scanner);
  ll_scanner ahead = *scanner;
  ll_accept_all(&ahead, "\n");
  const bool wraps = ll_at(&ahead, LL_OPENERS) || (ll_at(&ahead, "a") && !ll_next_is(&ahead, "=:"));
  ll_span tuple = {0};
  if (wraps) tuple = read_item(ledger, scanner, values, depth + 1);
  else ll_read_cells(scanner, format, format->width, values);
  // If a paste was cut off, the open bracket is a better error than the short last row.
  if (scanner->error.code == LL_WRONG_COUNT && scanner->token.text.at == scanner->end) scanner->error.code = LL_OK;
  ll_close(scanner, &opener);
  if (!wraps) tuple = ll_since(scanner, opener.text.at);
  read_suffix(scanner);
  return tuple;
}

// An item ends at a comma, or, as Go and NumPy print them, where a bracket follows a finished row.
static ll_span take_item(ll_scanner *scanner) {
  const char *start = scanner->token.text.at;
  int depth = 0, numbers = 0;
  for (; scanner->token.kind != LL_END; ll_advance(scanner)) {
    const bool opens = ll_at(scanner, scanner->previous.kind == ')' ? "\n" LL_OPENERS : "\n[{");
    if (depth == 0 && (ll_at(scanner, ",;" LL_CLOSERS) || (numbers >= 2 && opens))) break;
    depth += ll_at(scanner, LL_OPENERS) - ll_at(scanner, LL_CLOSERS);
    numbers += depth > 0 && ll_at(scanner, "0");
  }
  return ll_since(scanner, start);
}

void ll_read_tuples(ll_ledger *ledger, ll_scanner *scanner, const ll_header *header) {
  for (;;) {
    ll_accept_all(scanner, ",;\n");
    if (ledger->stopped || scanner->token.kind == LL_END || ll_at(scanner, LL_CLOSERS)) return;
    ll_row row = {.text = take_item(scanner)};
    ll_scanner item = ll_scan(row.text);
    const ll_span tuple = read_item(ledger, &item, row.values, 1);
    if (item.token.kind != LL_END) ll_fail_here(&item, LL_WANTS_SEPARATOR);
    row.error = item.error;
    if (!row.error.code) {
      const ll_span before = {row.text.at, tuple.at};
      ll_doubt_calls(ledger, before);
      ll_enter(ledger, &before, LL_CODE_AROUND);
    }
    ll_enter(ledger, row.error.code ? &row.text : &tuple, LL_VALUE);
    ll_enter_to(ledger, row.text.end, LL_CODE_AROUND);
    if (header) ll_reorder(ledger->format, header, row.values);
    ll_give_row(ledger, &row);
  }
}
