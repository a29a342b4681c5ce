#include "read/scan_fast.h"

#include <string.h>

static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

static bool is_letter(char byte) { return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_'; }

bool ll_take_plain_token(ll_span rest, ll_token *token) {
  const char *start = rest.at;
  while (start < rest.end && *start == ' ') start++;
  if (start == rest.end) return false;
  const char *end = start + 1;
  uint32_t kind = (uint8_t)*start;
  if (is_digit(*start) || is_letter(*start)) {
    kind = is_digit(*start) ? LL_NUMBER : LL_WORD;
    while (end < rest.end && (kind == LL_NUMBER ? is_digit(*end) : is_letter(*end))) end++;
    // The token may go on, past an invisible character or as a decimal.
    const uint8_t next = end < rest.end ? (uint8_t)*end : 0;
    if (next >= 0x80 || (kind == LL_NUMBER && (next == '.' || next == '_' || next == '\'' || (next | 0x20) == 'e')))
      return false;
  } else if (!ll_is_one_of(kind, ",\n[]-;=+(){}:|^")) {
    return false;
  }
  *token = (ll_token){.kind = kind, .text = {start, end}, .spaced = start > rest.at};
  return true;
}

const char *ll_end_of_words(ll_span text) {
  for (uint64_t bytes; text.end - text.at >= 8; text.end -= 8) {
    memcpy(&bytes, text.end - 8, sizeof bytes);
    if (bytes & 0xC0C0C0C0C0C0C0C0U) break;
  }
  while (text.end > text.at && (uint8_t)text.end[-1] < '@') text.end--;
  return text.end;
}
