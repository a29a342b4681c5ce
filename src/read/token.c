#include "read/token.h"

bool ll_word_in(const ll_token *token, const char *words) {
  if (token->kind != LL_WORD || !words) return false;
  ll_span letters = token->text;
  const uint32_t first = ll_fold_take(&letters);
  for (ll_span rest = ll_span_of(words); rest.at < rest.end;) {
    ll_span text = letters;
    bool same = ll_span_take(&rest) == first;
    while (rest.at < rest.end && *rest.at != ' ') {
      if (same) same = ll_span_take(&rest) == ll_fold_take(&text);
      else rest.at++;
    }
    if (same && !ll_fold_take(&text)) return true;
    rest.at += rest.at < rest.end;
  }
  return false;
}

bool ll_is_single_letter(const ll_token *token) {
  ll_span letters = token->text;
  return token->kind == LL_WORD && ll_fold_take(&letters) && !ll_fold_peek(&letters);
}
