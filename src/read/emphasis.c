// A pair of marks may be split between a label and its row, so they are matched once, before any text is cut up.
#include <string.h>

#include "read/around.h"

void ll_mask_emphasis(ll_span text, ll_text *masked) {
  if (!ll_span_has(text, '*') && !ll_span_has(text, '_')) return;
  ll_span open = {0};
  uint8_t operand = 0; // the last byte that is not a space
  for (const char *at = text.at; at < text.end; at++) {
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
        if (!masked->count) ll_text_add(masked, text);
        if (masked->failed) return;
        memset(masked->items + (open.at - text.at), '$', ll_span_length(run));
        memset(masked->items + (run.at - text.at), '$', ll_span_length(run));
        open.at = NULL;
      } else if ((before <= ' ' || before == '|') && after > ' ' && !multiplies) {
        open = run;
      }
      at = run.end - 1;
    }
    if (*at != ' ') operand = (uint8_t)*at;
  }
}
