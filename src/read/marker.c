#include "read/marker.h"

#include "read/tuples.h"
#include "read/words.h"

static void refuse_doubtful(ll_ledger *ledger, const ll_scanner *scanner, const char *start) {
  const ll_span marker = ll_since(scanner, start);
  ll_refuse_text(ledger, LL_AMBIGUOUS_MARKER, &marker);
}

// `1.`, `1)` and `1:` before a space always number a row. A number could be a factor if it has no such space, stands in
// brackets or has a column of its own, so there it counts only if it continues 1, 2, 3 down the rows.
static void skip_numbering(ll_ledger *ledger, ll_markers *seen, ll_scanner *scanner, bool equation) {
  ll_scanner ahead = *scanner;
  const char *start = ahead.token.text.at;
  const bool bracketed = ll_accept(&ahead, "([");
  if (!ll_at(&ahead, "0")) return;
  const ll_ratio number = ll_read_number(&ahead, 0);
  const ll_span rest = {ahead.previous.text.end, ahead.end};
  const bool in_run = number.top / number.bottom == seen->numbered + 1;
  if (number.bottom != 1) {
    // After rows 1. and 2., the text 3.2x may be the third row's 2x.
    if (in_run && seen->numbered > 0 && !bracketed) refuse_doubtful(ledger, &ahead, start);
    return;
  }
  const bool in_column = !bracketed && in_run && equation && (ahead.token.tabbed || ll_accept(&ahead, "|"));
  if (!in_column) {
    if (ahead.token.spaced || !ll_accept(&ahead, bracketed ? ")]" : ".):") || ahead.token.kind == LL_END) return;
    const bool spaced = ahead.token.spaced;
    const bool goes_on = ll_at(&ahead, "+*/=") || (ll_at(&ahead, "-") && ll_next_is_spaced(&ahead) && !seen->numbered);
    if (bracketed && (!in_run || !spaced || goes_on)) {
      if (ll_at(&ahead, "a") && number.top != 1 && !ll_span_has(rest, '(')) refuse_doubtful(ledger, &ahead, start);
      return;
    }
    if (!spaced && (ahead.previous.kind == ':' || (ahead.previous.kind == '.' && !in_run))) return;
  }
  seen->numbered++;
  *scanner = ahead;
}

// Skips the row's own number where only the run down the rows shows it to be one: the 2 of `2 y = 4` or of `2.3y = 4`.
static void skip_bare_number(ll_markers *seen, ll_scanner *scanner) {
  ll_span rest = scanner->token.text;
  ll_scanner ahead = *scanner;
  int number = 0;
  while (number <= seen->numbered && ll_is_digit(ll_fold_peek(&rest)))
    number = number * 10 + (int)(ll_fold_take(&rest) - '0');
  if (number != seen->numbered + 1) return;
  const uint32_t mark = ll_fold_take(&rest);
  if (mark == '.') ahead.token.text.end = rest.at;
  ll_advance(&ahead);
  // In `1.0` the 0 is a decimal, and in `1 - x` the 1 is a term.
  const bool is_term = ll_at(&ahead, "+-") && ll_next_is_spaced(&ahead);
  const bool apart = !mark && (ll_accept(&ahead, ",") || (ahead.token.spaced && !is_term));
  if (!apart && (mark != '.' || ll_starts_with(&rest, "0"))) return;
  seen->numbered++;
  *scanner = ahead;
}

// Skips a label: `L1:`, `직선 2:`, `(a)`, the console's `입력값 〉`, and the `data =` before a string.
static bool skip_label(const ll_ledger *ledger, ll_scanner *scanner, bool equation) {
  const ll_format *format = ledger->format;
  ll_scanner ahead = *scanner;
  if (equation) ll_accept(&ahead, "(");
  const ll_token name = ahead.token;
  if (name.kind != LL_WORD) return false;
  const bool is_plural = name.text.end[-1] == 's';
  const bool is_column = !equation && (is_plural ? ll_column_within : ll_column_named)(format, &name) >= 0;
  // Where one number is the whole input, its label says what it is, and so must hold a word that is known.
  bool is_known = format->batch;
  for (; ll_at(&ahead, equation ? "a0{}" : "a0"); ll_advance(&ahead)) {
    const ll_token word = ahead.token;
    if (equation && word.tabbed && word.text.at > name.text.at) break;
    if (ll_word_in(&word, format->variables) || (ll_at(&ahead, "0") && ahead.previous.kind == LL_NUMBER)) return false;
    if (equation || word.kind != LL_WORD) continue;
    if (ll_column_named(format, &word) == LL_OTHER_THING || (!format->batch && ll_stem_in(&word, format->others)))
      return false;
    is_known |= ll_stem_in(&word, format->columns[0]) || ll_is_heading_word(format, &word);
    if (word.text.at == name.text.at && is_column && !ll_may_label(ledger, &word)) return false;
  }
  const bool lettered = equation && ahead.previous.text.at == name.text.at && ll_at(&ahead, ".)");
  const bool assigned = format->batch && !is_column && ll_at(&ahead, "=") && ll_peek(&ahead).quoted;
  const bool ends = ll_at(&ahead, equation ? ":|" : ":") || ahead.token.kind == LL_PROMPT;
  if (lettered || assigned || ends) ll_advance(&ahead);
  else if (!equation || !ahead.token.tabbed) return false;
  if (!is_known || ahead.token.kind == LL_END || (lettered && !ahead.token.spaced)) return false;
  // In `a: 1, b: 0` the first name is a cell's.
  if (is_column && ll_span_has((ll_span){ahead.token.text.at, ahead.end}, ':')) return false;
  *scanner = ahead;
  return true;
}

// Whether a line starts with a dash that cannot be a minus, because a size, another sign, a label or the markup around
// a formula follows it.
static bool is_bulleted(const ll_ledger *ledger, ll_span line, bool equation) {
  ll_scanner ahead = ll_scan(line);
  if (!ll_accept(&ahead, "-") || !ahead.token.spaced) return false;
  const ll_span space = {ahead.previous.text.end, ahead.token.text.at};
  return ledger->format->sizes || ahead.token.quoted || ll_at(&ahead, equation ? "+-" : "+-" LL_OPENERS) ||
         ll_span_has(space, '$') || ll_span_has(space, '(') || ll_span_has(space, '[') ||
         skip_label(ledger, &ahead, equation);
}

// If one dash is surely a bullet, all are. So at the first dash, this looks through the later lines for such a one.
static void skip_dash(ll_ledger *ledger, ll_markers *seen, ll_scanner *scanner, bool equation) {
  if (!ll_next_is_spaced(scanner)) return;
  ll_span rest = {scanner->token.text.at, ledger->input.end};
  while (!seen->bulleted && !seen->minuses && rest.at < rest.end)
    seen->bulleted = is_bulleted(ledger, ll_take_line(&rest), equation);
  if (seen->bulleted) ll_advance(scanner);
  else if (seen->minuses++ == 0) seen->first_minus = scanner->token.text;
}

// Skips a bullet or a list's number.
static void skip_bullet(ll_ledger *ledger, ll_markers *seen, ll_scanner *scanner, bool equation, bool starts_line) {
  if (scanner->token.kind == LL_BULLET || (starts_line && ll_at(scanner, "*") && ll_next_is_spaced(scanner)))
    ll_advance(scanner);
  else if (starts_line && ll_at(scanner, "-")) skip_dash(ledger, seen, scanner, equation);
  else if (starts_line || seen->numbered > 0) skip_numbering(ledger, seen, scanner, equation);
}

bool ll_breaks_numbering(ll_markers *seen, ll_span label) {
  ll_scanner scanner = ll_scan(label);
  const bool named = ll_at(&scanner, "a");
  while (scanner.token.kind != LL_END && !ll_at(&scanner, "0")) ll_advance(&scanner);
  seen->counted += scanner.token.kind != LL_END;
  return scanner.token.kind == LL_END && named && seen->counted > 1;
}

ll_span ll_take_marker(ll_ledger *ledger, ll_markers *seen, ll_span text, bool starts_line) {
  const ll_format *format = ledger->format;
  ll_scanner scanner = ll_scan(text);
  const char *start = scanner.token.text.at;
  bool equation = false;
  if (format->read_formula) {
    for (ll_scanner ahead = scanner; !equation && ahead.token.kind != LL_END; ll_advance(&ahead))
      equation = ll_at_word(&ahead, format->variables);
  }
  if (starts_line) ll_accept(&scanner, equation ? ">|" : ">");
  const int numbered = seen->numbered;
  if (starts_line && ledger->reading == LL_AS_NUMBERED) skip_bare_number(seen, &scanner);
  if (starts_line && ledger->reading == LL_AS_BULLETED && ll_at(&scanner, "-") && ll_next_is_spaced(&scanner)) {
    seen->bulleted = true;
    ledger->marked++;
  }
  if (seen->numbered == numbered) skip_bullet(ledger, seen, &scanner, equation, starts_line);
  if (starts_line && ledger->reading == LL_AS_NUMBERED) ledger->marked += seen->numbered - numbered;
  const char *label = scanner.token.text.at;
  const bool is_total = !equation && ledger->rows > 0 && ll_is_total(&scanner.token);
  const bool is_heading = ll_is_heading_word(format, &scanner.token);
  const bool named = skip_label(ledger, &scanner, equation) && scanner.previous.kind == ':' && !is_heading &&
                     !ll_word_in(&(ll_token){LL_WORD, .text = {label, scanner.previous.text.at}}, format->nouns);
  ledger->label = (ll_span){label, named ? scanner.previous.text.at : label};
  if (scanner.token.text.at > start) {
    const ll_span marker = ll_since(&scanner, start);
    if (!equation && ll_breaks_numbering(seen, marker)) ll_refuse_because(ledger, LL_IS_TOTAL, &marker);
    else if (is_total) ll_doubt(ledger, LL_UNEXPECTED, LL_IS_TOTAL, &marker);
    ll_enter(ledger, &marker, LL_MARKER);
  }
  return (ll_span){scanner.token.text.at, text.end};
}

// Dots with no number after them are left, since they would be a decimal that goes on.
void ll_skip_ending(ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  while (ll_at(&ahead, ".") || ahead.token.kind == LL_DOTS) ll_advance(&ahead);
  const bool circled = ahead.token.kind == LL_BULLET;
  if (circled) ll_advance(&ahead);
  if (scanner->token.spaced && (ll_accept_tag(&ahead) || circled)) *scanner = ahead;
  ll_accept(scanner, ".");
  ll_accept_all(scanner, ",;|");
}
