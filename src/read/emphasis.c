// A label may hold one mark of a pair and its row the other, so the pairs are matched before the text is cut up.
#include "read/emphasis.h"

#include <string.h>

#include "read/fold.h"

static void mask(ll_span text, ll_span marks, ll_text *masked) {
  if (!masked->count) ll_text_add(masked, text);
  if (!masked->failed) memset(masked->items + (marks.at - text.at), '$', ll_span_length(marks));
}

void ll_mask_emphasis(ll_span text, ll_text *masked) {
  if (!ll_span_has(text, '*') && !ll_span_has(text, '_') && !ll_span_has(text, '>')) return;
  ll_span open = {0};
  uint8_t operand = 0;   // the last byte that is not a space
  bool prompted = false; // the last line was typed at Python's prompt
  for (const char *at = text.at; at < text.end; at++) {
    if (at == text.at || at[-1] == '\n') {
      const ll_span prompt = {at, at + LL_MIN(4, text.end - at)};
      prompted &= ll_span_is(prompt, "... ");
      if (prompted) mask(text, prompt, masked);
      prompted |= ll_span_is(prompt, ">>> ");
    }
    if (*at == '\n' || *at == '\r') open.at = NULL;
    if (*at == '*' || *at == '_') {
      ll_span run = {at, at};
      while (run.end < text.end && *run.end == *at) run.end++;
      const uint8_t before = at > text.at ? (uint8_t)at[-1] : ' ', after = run.end < text.end ? (uint8_t)*run.end : ' ';
      // After an operand, one star multiplies.
      const bool multiplies = ll_span_is(run, "*") &&
                              (ll_is_digit(operand) || ll_is_letter(operand | 0x20U) || ll_is_one_of(operand, ")]}"));
      if (open.at && ll_span_equals(run, open) && before > ' ' &&
          (after <= ' ' || after >= 0x80 || ll_is_one_of(after, "|,;:.)"))) {
        mask(text, open, masked);
        mask(text, run, masked);
        open.at = NULL;
      } else if ((before <= ' ' || before == '|') && after > ' ' && !multiplies) {
        open = run;
      }
      at = run.end - 1;
    }
    if (*at != ' ') operand = (uint8_t)*at;
  }
}
