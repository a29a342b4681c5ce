#include "read/scan.h"

#include "read/piece.h"
#include "read/scan_fast.h"

void ll_advance(ll_scanner *scanner) {
  if (scanner->error.code) return;
  ll_span rest = {scanner->token.text.end, scanner->end};
  scanner->previous = scanner->token;
  if (ll_take_plain_token(rest, &scanner->token)) return;
  ll_token token = {0};
  for (;;) {
    ll_skip_invisible(&rest);
    token.text.at = rest.at;
    token.kind = ll_take_piece(&rest, scanner->previous);
    if (!ll_is_one_of(token.kind, " \t\"")) break;
    token.spaced = true;
    token.tabbed |= token.kind == '\t';
    token.quoted |= token.kind == '"';
  }
  token.text.end = rest.at;
  scanner->token = token;
}

ll_scanner ll_scan(ll_span text) {
  ll_scanner scanner = {.token.text = {text.at, text.at}, .end = text.end};
  ll_advance(&scanner);
  return scanner;
}

ll_token ll_first_token(ll_span text) { return ll_scan(text).token; }

ll_token ll_peek(const ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  ll_advance(&ahead);
  return ahead.token;
}

bool ll_at(const ll_scanner *scanner, const char *kinds) { return ll_is_one_of(scanner->token.kind, kinds); }

bool ll_next_is(const ll_scanner *scanner, const char *kinds) { return ll_is_one_of(ll_peek(scanner).kind, kinds); }

bool ll_next_is_spaced(const ll_scanner *scanner) { return ll_peek(scanner).spaced; }

bool ll_accept(ll_scanner *scanner, const char *kinds) {
  if (!ll_at(scanner, kinds)) return false;
  ll_advance(scanner);
  return true;
}

ll_span ll_since(const ll_scanner *scanner, const char *start) {
  return (ll_span){start, LL_MAX(start, scanner->previous.text.end)};
}

void ll_accept_all(ll_scanner *scanner, const char *kinds) {
  while (ll_accept(scanner, kinds)) continue;
}

bool ll_at_word(const ll_scanner *scanner, const char *words) { return ll_word_in(&scanner->token, words); }

bool ll_accept_tag(ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  if (!ll_accept(&ahead, LL_OPENERS) || !ll_accept(&ahead, "0") || !ll_accept(&ahead, LL_CLOSERS)) return false;
  *scanner = ahead;
  return true;
}

bool ll_in_name(const ll_scanner *scanner) {
  return scanner->token.kind == LL_NUMBER && scanner->previous.kind == LL_WORD && !scanner->token.spaced;
}

bool ll_at_method(const ll_scanner *scanner) {
  return ll_at(scanner, ".") && ll_next_is(scanner, "a") && !ll_next_is_spaced(scanner);
}

void ll_fail_with(ll_scanner *scanner, const ll_input_error *error) {
  if (!scanner->error.code) scanner->error = *error;
  scanner->token.kind = LL_END;
}

void ll_fail(ll_scanner *scanner, ll_code code, ll_span text, int64_t value) {
  ll_fail_with(scanner, &(ll_input_error){code, text, .values = {value}});
}

void ll_fail_at(ll_scanner *scanner, ll_code code, const ll_span *text) { ll_fail(scanner, code, *text, 0); }

void ll_fail_since(ll_scanner *scanner, ll_code code, const char *start) {
  ll_fail(scanner, code, ll_since(scanner, start), 0);
}

void ll_fail_because(ll_scanner *scanner, const char *reason, const ll_span *text) {
  ll_fail_with(scanner, &(ll_input_error){LL_UNEXPECTED, *text, .reason = reason});
}

void ll_fail_here(ll_scanner *scanner, const char *wanted) {
  if (scanner->token.kind == LL_END) ll_fail_at(scanner, LL_UNFINISHED, &scanner->previous.text);
  else ll_fail_because(scanner, scanner->token.kind == LL_DOTS ? LL_IS_SHORTENED : wanted, &scanner->token.text);
}

void ll_close(ll_scanner *scanner, const ll_token *opener) {
  if (ll_accept(scanner, opener->kind == '(' ? ")" : opener->kind == '[' ? "]" : "}")) return;
  if (scanner->token.kind == LL_END) ll_fail_at(scanner, LL_UNCLOSED, &opener->text);
  else ll_fail_here(scanner, LL_WANTS_CLOSER);
}

ll_span ll_take_line(ll_span *rest) {
  ll_scanner scanner = ll_scan(*rest);
  while (scanner.token.kind != LL_END && scanner.token.kind != '\n') ll_advance(&scanner);
  const ll_span line = ll_since(&scanner, rest->at);
  rest->at = scanner.token.text.end;
  return line;
}

bool ll_is_blank(ll_span line) {
  ll_scanner scanner = ll_scan(line);
  ll_accept_all(&scanner, ",;|:+-=*^~");
  return scanner.token.kind == LL_END;
}
