// The tokenizer under every reader. Spaces, quotes, comments, code fences and LaTeX's layout commands make no token.
// A scanner is a plain value: copy it to look ahead.
// Tokens and spans mostly go by address, since in WebAssembly every call that takes a struct has its own code to copy
// it.
#pragma once

#include "base/report.h"
#include "read/fold.h"

// A token's kind is one of these, or else its folded character.
enum { LL_END = 0, LL_NUMBER = '0', LL_WORD = 'a', LL_FRACTION = 'f', LL_RAISED = 'r' };

#define LL_OPENERS "([{"
#define LL_CLOSERS ")]}"

typedef struct ll_token {
  uint32_t kind;
  ll_span text;
  bool spaced, tabbed, quoted; // what stands between it and the token before
} ll_token;

// A fault whose place is still a span of the input.
typedef struct ll_trouble {
  ll_code code;
  ll_span text;
  int64_t values[3];
} ll_trouble;

typedef struct ll_scanner {
  ll_token token, previous;
  const char *end;
  ll_trouble trouble; // the first one; from then on every token is LL_END
} ll_scanner;

ll_scanner ll_scan(ll_span text);
ll_token ll_first_token(ll_span text);
void ll_advance(ll_scanner *scanner);
ll_token ll_peek(const ll_scanner *scanner);
bool ll_at(const ll_scanner *scanner, const char *kinds);
bool ll_next_is(const ll_scanner *scanner, const char *kinds);
bool ll_next_is_spaced(const ll_scanner *scanner);
bool ll_accept(ll_scanner *scanner, const char *kinds);
void ll_accept_all(ll_scanner *scanner, const char *kinds);

// Consumes a number that has brackets to itself.
bool ll_accept_tag(ll_scanner *scanner);

// From `start` to the end of the last token consumed.
ll_span ll_since(const ll_scanner *scanner, const char *start);

// Whether the token is one of these lower-case words, which are joined by spaces. NULL holds none.
bool ll_word_in(const ll_token *token, const char *words);
bool ll_at_word(const ll_scanner *scanner, const char *words);

bool ll_is_single_letter(const ll_token *token);

// Whether the token is a number that is only part of a name, as in `line2`.
bool ll_in_name(const ll_scanner *scanner);

// Whether the token is a dot that a name follows at once.
bool ll_at_method(const ll_scanner *scanner);

// piece.c: whether the rest of this line is a number, or a sum that starts with one, and so may follow Python's `//`.
bool ll_is_arithmetic(ll_span rest);

void ll_fail(ll_scanner *scanner, ll_code code, ll_span text, int64_t value);
void ll_fail_at(ll_scanner *scanner, ll_code code, const ll_span *text);
void ll_fail_since(ll_scanner *scanner, ll_code code, const char *start);

// Fails on the current token: it is unexpected, or the text stops too soon.
void ll_fail_here(ll_scanner *scanner);

// Consumes the bracket that matches `opener`, or fails.
void ll_close(ll_scanner *scanner, const ll_token *opener);

// piece.c: consumes one token, or one piece of the space between tokens, and returns its kind.
uint32_t ll_take_piece(ll_span *rest, ll_token previous);

// scan_fast.c: reads the first token as ll_advance would, or returns false if it is any less than plain.
bool ll_take_plain_token(ll_span rest, ll_token *token);

// scan_fast.c: where the last byte from `@` up ends. After it stand no letters and no square or curly brackets.
const char *ll_end_of_words(ll_span text);
