// Each column by its name, with all its numbers: `m = [3, 5]` and then `n = [4, 6]`, or an object of such arrays.
#include "read/calls.h"
#include "read/cells.h"
#include "read/forms/forms.h"
#include "read/words.h"

// Reads the `int m[2] = np.array([` before a column's numbers, and returns the column or a negative number.
static int read_name(const ll_format *format, ll_scanner *scanner) {
  ll_token name = {0};
  int column = LL_UNNAMED;
  for (bool given = false; scanner->token.kind != LL_END; ll_advance(scanner)) {
    const bool is_size = scanner->previous.kind == '[' && ll_next_is(scanner, "]") && !given;
    if (ll_at(scanner, "0+-") && !ll_in_name(scanner) && !is_size) break;
    if ((ll_at(scanner, "(") && ll_function_changes(&scanner->previous)) ||
        !ll_at(scanner, "a0=:<>.!,;\n" LL_OPENERS "]"))
      return LL_UNNAMED;
    if (ll_at(scanner, "a") && !is_size) name = scanner->token;
    if (!ll_at(scanner, "=:")) continue;
    // The last name counts, unless it is the type in `m: list = `.
    const int named = ll_column_within(format, &name);
    if (column >= 0 && named >= 0 && named != column) return LL_UNNAMED;
    if (ll_word_in(&name, format->variables) && ll_next_is(scanner, "0+-(")) return LL_UNNAMED;
    if (named != LL_UNNAMED || !ll_at(scanner, "=")) column = named;
    given = true;
  }
  return scanner->token.kind == LL_END ? LL_UNNAMED : column;
}

bool ll_looks_like_columns(const ll_ledger *ledger, ll_findings *findings) {
  const ll_format *format = ledger->format;
  ll_scanner scanner = ll_scan(ledger->input);
  for (int i = 0; i < format->width; i++) {
    const int column = format->batch ? read_name(format, &scanner) : LL_UNNAMED;
    if (column < 0 || findings->columns[column].at) return false;
    ll_span *numbers = &findings->columns[column];
    // The opening bracket is kept with the numbers, since it shows that a comma separates them.
    const char *end = ll_span_trim((ll_span){ledger->input.at, scanner.token.text.at}).end;
    const bool bracketed = end > ledger->input.at && ll_is_one_of((uint8_t)end[-1], LL_OPENERS);
    numbers->at = bracketed ? end - 1 : scanner.token.text.at;
    while (scanner.token.kind != LL_END && !ll_at(&scanner, bracketed ? LL_CLOSERS : "\n;" LL_CLOSERS)) {
      if (ll_at(&scanner, "=:")) return false;
      ll_advance(&scanner);
    }
    numbers->end = scanner.previous.text.end;
    if (bracketed && !ll_at(&scanner, LL_CLOSERS)) return false;
    ll_accept_all(&scanner, LL_CLOSERS);
    if (scanner.token.kind != LL_END && !ll_at(&scanner, ",;\n")) return false;
  }
  ll_accept_all(&scanner, ",;\n" LL_CLOSERS);
  return scanner.token.kind == LL_END;
}

void ll_read_columns(ll_ledger *ledger, const ll_findings *findings) {
  const ll_format *format = ledger->format;
  ll_scanner columns[LL_MAX_WIDTH] = {0};
  bool bare[LL_MAX_WIDTH] = {0};
  ledger->in_code = true;
  for (int i = 0; i < format->width; i++) {
    ll_span next = {ledger->input.end, ledger->input.end};
    for (int column = 0; column < format->width; column++)
      if (findings->columns[column].at >= ledger->entered && findings->columns[column].at < next.at)
        next = findings->columns[column];
    ll_scanner name = ll_scan((ll_span){ledger->entered, next.at});
    ll_accept_all(&name, ",;\n" LL_CLOSERS);
    ll_doubt_calls(ledger, (ll_span){name.token.text.at, next.at + (next.at < next.end)});
    ll_enter(ledger, &(ll_span){name.token.text.at, next.at}, LL_MARKER);
    ll_enter(ledger, &next, LL_VALUE);
    columns[i] = ll_scan(findings->columns[i]);
    bare[i] = !ll_accept(&columns[i], LL_OPENERS);
  }
  while (!ledger->stopped && !ledger->failed) {
    ll_row row = {0};
    int found = 0;
    for (int i = 0; i < format->width; i++) {
      ll_scanner *scanner = &columns[i];
      ll_accept_all(scanner, "\n");
      if (scanner->token.kind == LL_END) continue;
      const char *start = scanner->token.text.at;
      row.values[i] = ll_read_value(scanner, format, 0);
      const ll_span text = ll_since(scanner, start);
      if (bare[i] && ll_at_thousands(scanner, scanner->token.kind == ',' ? ',' : ' '))
        ll_fail(scanner, LL_AMBIGUOUS_NUMBER, (ll_span){start, scanner->end}, 0);
      ll_refuse_octal(scanner, text);
      const bool apart = scanner->token.spaced && !(ll_at(scanner, "+-") && ll_next_is_spaced(scanner));
      if (!ll_accept(scanner, ",\n") && scanner->token.kind != LL_END && !apart)
        ll_fail_here(scanner, LL_WANTS_SEPARATOR);
      if (found++ == 0) row.text = text;
      if (!row.error.code) row.error = scanner->error;
    }
    if (found == 0) break;
    if (!row.error.code && found < format->width)
      row.error = (ll_input_error){LL_WRONG_COUNT, row.text, .values = {found, format->width}};
    ll_give_row(ledger, &row);
  }
  // The rest of each column has been entered as values, so it must not be left unread.
  for (int i = 0; i < format->width && ledger->terminated; i++) {
    ll_accept_all(&columns[i], "\n");
    if (columns[i].token.kind != LL_END) ll_note(ledger, LL_AFTER_TERMINATOR, &columns[i].token.text);
  }
}
