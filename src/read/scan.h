// The tokenizer of every form. Spaces, quotes, comments, code fences and LaTeX's layout commands make no token.
// A scanner is a plain value, so a copy of it can look ahead. Tokens and spans are mostly passed by address, because
// in WebAssembly each call that takes a struct needs its own code to copy it.
#pragma once

#include "base/report.h"
#include "read/reasons.h"
#include "read/token.h"

// An error whose place is still a span of the input. The ledger turns it into a fault with a line and a column.
typedef struct ll_input_error {
  ll_code code;
  ll_span text;
  int64_t values[3];
  const char *reason;
} ll_input_error;

typedef struct ll_scanner {
  ll_token token, previous;
  const char *end;
  ll_input_error error; // the first error, after which every token is LL_END
} ll_scanner;

// `kinds` is a string of token kinds, so "0a(" stands for a number, a word or an opening bracket.
ll_scanner ll_scan(ll_span text);
ll_token ll_first_token(ll_span text);
void ll_advance(ll_scanner *scanner);
ll_token ll_peek(const ll_scanner *scanner);
bool ll_at(const ll_scanner *scanner, const char *kinds);
bool ll_next_is(const ll_scanner *scanner, const char *kinds);
bool ll_next_is_spaced(const ll_scanner *scanner);
bool ll_accept(ll_scanner *scanner, const char *kinds);
void ll_accept_all(ll_scanner *scanner, const char *kinds);

// Consumes a number that stands alone in brackets, such as `(3)`.
bool ll_accept_tag(ll_scanner *scanner);

// Returns the text from `start` to the end of the last token consumed.
ll_span ll_since(const ll_scanner *scanner, const char *start);

bool ll_at_word(const ll_scanner *scanner, const char *words);

// Whether the token is a number that is only part of a name, as in `line2`.
bool ll_in_name(const ll_scanner *scanner);

// Whether the token is the dot of `.name`.
bool ll_at_method(const ll_scanner *scanner);

// Each of these keeps the first error, and ends the scanning.
void ll_fail_with(ll_scanner *scanner, const ll_input_error *error);
void ll_fail(ll_scanner *scanner, ll_code code, ll_span text, int64_t value);
void ll_fail_at(ll_scanner *scanner, ll_code code, const ll_span *text);
void ll_fail_since(ll_scanner *scanner, ll_code code, const char *start);

// Fails with LL_UNEXPECTED and a reason.
void ll_fail_because(ll_scanner *scanner, const char *reason, const ll_span *text);

// Fails on the current token, which is not what was `wanted`, or on the end of a text that stops too soon.
void ll_fail_here(ll_scanner *scanner, const char *wanted);

// Consumes the bracket that matches `opener`, or fails.
void ll_close(ll_scanner *scanner, const ll_token *opener);

// Removes the first line. It keeps its leading tabs, which are empty cells, and loses a comment at its end.
ll_span ll_take_line(ll_span *rest);

// Whether a line has only separators, like an empty row of a spreadsheet or the rule under a header.
bool ll_is_blank(ll_span line);
