#include "read/marker.h"

#include "read/tuples.h"
#include "read/words.h"

static void refuse_doubtful(ll_ledger *ledger, const ll_scanner *scanner, const char *start) {
  const ll_span marker = ll_since(scanner, start);
  ll_refuse_text(ledger, LL_AMBIGUOUS_MARKER, &marker);
}

// `1.`, `1)` and `1:` before a space always number a row. Without the space, in brackets or in a column of its own
// the number could be a factor, so it counts only in a run that starts at 1.
static void skip_numbering(ll_ledger *ledger, ll_markers *seen, ll_scanner *scanner, bool equation) {
  ll_scanner ahead = *scanner;
  const char *start = ahead.token.text.at;
  const bool bracketed = ll_accept(&ahead, "([");
  if (!ll_at(&ahead, "0")) return;
  const ll_ratio number = ll_read_number(&ahead, 0);
  const ll_span rest = {ahead.previous.text.end, ahead.end};
  const bool in_run = number.top / number.bottom == seen->numbered + 1;
  if (number.bottom != 1) {
    // After rows 1. and 2., is 3.2x the third row's 2x?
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

// `L1:`, `직선 2:`, `(a)`, the console's `입력값 〉`, and the `data =` before a string.
static bool skip_label(const ll_ledger *ledger, ll_scanner *scanner, bool equation) {
  const ll_format *format = ledger->format;
  ll_scanner ahead = *scanner;
  if (equation) ll_accept(&ahead, "(");
  const ll_token name = ahead.token;
  if (name.kind != LL_WORD) return false;
  const bool is_plural = name.text.end[-1] == 's';
  const bool is_column = !equation && (is_plural ? ll_column_within : ll_column_named)(format, &name) >= 0;
  for (; ll_at(&ahead, equation ? "a0{}" : "a0"); ll_advance(&ahead)) {
    const ll_token word = ahead.token;
    if (equation && word.tabbed && word.text.at > name.text.at) break;
    if (ll_word_in(&word, format->variables) || (ll_at(&ahead, "0") && ahead.previous.kind == LL_NUMBER)) return false;
    if (equation || word.kind != LL_WORD) continue;
    // With one row in all, a label says what it is, and so must be a word that is known.
    const int column = ll_column_named(format, &word);
    if (format->batch ? column == LL_OTHER_THING : column < 0 && !ll_is_heading_word(format, &word)) return false;
    if (word.text.at == name.text.at && is_column && !ll_may_label(ledger, &word)) return false;
  }
  const bool lettered = equation && ahead.previous.text.at == name.text.at && ll_at(&ahead, ".)");
  const bool assigned = format->batch && !is_column && ll_at(&ahead, "=") && ll_peek(&ahead).quoted;
  const bool ends = ll_at(&ahead, equation ? ":|" : ":") || ahead.token.kind == LL_PROMPT;
  if (lettered || assigned || ends) ll_advance(&ahead);
  else if (!equation || !ahead.token.tabbed) return false;
  if (ahead.token.kind == LL_END || (lettered && !ahead.token.spaced)) return false;
  // In `a: 1, b: 0` the first name is a cell's.
  if (is_column && ll_span_has((ll_span){ahead.token.text.at, ahead.end}, ':')) return false;
  *scanner = ahead;
  return true;
}

// A dash is a sign only where it could be one: not before a size, a sign or a label, nor outside the marks around a
// formula.
static bool is_bulleted(const ll_ledger *ledger, ll_span line, bool equation) {
  ll_scanner ahead = ll_scan(line);
  if (!ll_accept(&ahead, "-") || !ahead.token.spaced) return false;
  const ll_span space = {ahead.previous.text.end, ahead.token.text.at};
  return ledger->format->sizes || ahead.token.quoted || ll_at(&ahead, equation ? "+-" : "+-" LL_OPENERS) ||
         ll_span_has(space, '$') || ll_span_has(space, '(') || ll_span_has(space, '[') ||
         skip_label(ledger, &ahead, equation);
}

// One bullet makes bullets of all the dashes. The first that is in doubt looks ahead for one.
static void skip_dash(ll_ledger *ledger, ll_markers *seen, ll_scanner *scanner, bool equation) {
  if (!ll_next_is_spaced(scanner)) return;
  ll_span rest = {scanner->token.text.at, ledger->input.end};
  while (!seen->bulleted && !seen->minuses && rest.at < rest.end)
    seen->bulleted = is_bulleted(ledger, ll_take_line(&rest), equation);
  if (seen->bulleted) ll_advance(scanner);
  else if (seen->minuses++ == 0) seen->first_minus = scanner->token.text;
}

bool ll_is_odd_label(ll_markers *seen, ll_span label) {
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
  if (scanner.token.kind == LL_BULLET || (starts_line && ll_at(&scanner, "*") && ll_next_is_spaced(&scanner)))
    ll_advance(&scanner);
  else if (starts_line && ll_at(&scanner, "-")) skip_dash(ledger, seen, &scanner, equation);
  else if (starts_line || seen->numbered > 0) skip_numbering(ledger, seen, &scanner, equation);
  const char *label = scanner.token.text.at;
  const bool heads = ll_is_heading_word(format, &scanner.token);
  const bool named = skip_label(ledger, &scanner, equation) && scanner.previous.kind == ':' && !heads &&
                     !ll_word_in(&(ll_token){LL_WORD, .text = {label, scanner.previous.text.at}}, format->nouns);
  ledger->label = (ll_span){label, named ? scanner.previous.text.at : label};
  if (scanner.token.text.at > start) {
    const ll_span marker = ll_since(&scanner, start);
    if (!equation && ll_is_odd_label(seen, marker)) ll_refuse_text(ledger, LL_UNEXPECTED, &marker);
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
