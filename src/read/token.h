// One number, word or sign of the input.
#pragma once

#include "read/fold.h"

// A token's kind is one of these, or else its folded character. LL_FRACTION is LaTeX's \frac, and LL_RAISED is a run of
// superscript digits.
enum { LL_END = 0, LL_NUMBER = '0', LL_WORD = 'a', LL_FRACTION = 'f', LL_RAISED = 'r' };

#define LL_OPENERS "([{"
#define LL_CLOSERS ")]}"

typedef struct ll_token {
  uint32_t kind;
  ll_span text;
  bool spaced, tabbed, quoted; // whether a space, a tab or a quote stands before it
} ll_token;

// Whether the token is one of these lower-case words, which are joined by spaces. NULL holds none.
bool ll_word_in(const ll_token *token, const char *words);

bool ll_is_single_letter(const ll_token *token);
