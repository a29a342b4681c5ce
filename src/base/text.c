#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#include "base/list.h"

ll_span ll_span_of(const char *string) { return (ll_span){string, string + strlen(string)}; }

size_t ll_span_length(ll_span span) { return (size_t)(span.end - span.at); }

bool ll_span_equals(ll_span a, ll_span b) {
  return ll_span_length(a) == ll_span_length(b) && memcmp(a.at, b.at, ll_span_length(a)) == 0;
}

bool ll_span_is(ll_span span, const char *string) { return ll_span_equals(span, ll_span_of(string)); }

bool ll_span_has(ll_span span, char byte) { return memchr(span.at, byte, ll_span_length(span)) != NULL; }

ll_span ll_span_trim(ll_span span) {
  while (span.at < span.end && (uint8_t)*span.at <= ' ') span.at++;
  while (span.at < span.end && (uint8_t)span.end[-1] <= ' ') span.end--;
  return span;
}

ll_span ll_span_cut(ll_span *span, char separator) {
  const char *found = memchr(span->at, separator, ll_span_length(*span));
  ll_span head = {span->at, found ? found : span->end};
  span->at = found ? found + 1 : span->end;
  return head;
}

int ll_span_find(ll_span name, const char *const *names) {
  for (int i = 0; names[i]; i++)
    if (ll_span_is(name, names[i])) return i;
  return -1;
}

uint32_t ll_span_take(ll_span *span) {
  uint32_t code = (uint8_t)*span->at++;
  if (code < 0x80) return code;
  int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
  if (code < 0xC2 || code > 0xF4 || span->end - span->at < more) return 0xFFFD;
  code &= 0x3FU >> more;
  for (int i = 0; i < more; i++) {
    if ((span->at[i] & 0xC0) != 0x80) return 0xFFFD;
    code = code << 6 | (span->at[i] & 0x3F);
  }
  span->at += more;
  return code < 0x80 ? 0xFFFD : code;
}

int ll_span_integers(ll_span span, ll_wide *values, int most) {
  if (span.at == span.end || span.end[-1] == ',') return 0;
  int count = 0;
  while (span.at < span.end) {
    ll_span digits = ll_span_cut(&span, ',');
    while (digits.at < digits.end && *digits.at == ' ') digits.at++;
    bool negative = digits.at < digits.end && *digits.at == '-';
    digits.at += negative;
    // 37 digits leave room to add or subtract a few such values.
    if (count == most || digits.at == digits.end || ll_span_length(digits) > 37) return 0;
    ll_wide value = 0;
    for (; digits.at < digits.end; digits.at++) {
      if (*digits.at < '0' || *digits.at > '9') return 0;
      value = value * 10 + (*digits.at - '0');
    }
    values[count++] = negative ? -value : value;
  }
  return count;
}

void ll_text_free(ll_text *text) {
  free(text->items);
  *text = (ll_text){0};
}

ll_span ll_text_span(const ll_text *text) {
  return text->items ? (ll_span){text->items, text->items + text->count} : ll_span_of("");
}

char *ll_text_extend(ll_text *text, size_t length) {
  // The spare byte gives even an empty text an address.
  if (text->failed || !LL_RESERVE(text, length + 1)) {
    text->failed = true;
    return NULL;
  }
  text->count += length;
  return text->items + text->count - length;
}

void ll_text_add(ll_text *text, ll_span span) {
  char *room = ll_text_extend(text, ll_span_length(span));
  if (room) memcpy(room, span.at, ll_span_length(span));
}

void ll_text_put(ll_text *text, const char *string) { ll_text_add(text, ll_span_of(string)); }

void ll_text_char(ll_text *text, char byte) {
  char *room = ll_text_extend(text, 1);
  if (room) *room = byte;
}

char *ll_write_integer(char *out, ll_wide value) {
  char digits[LL_WIDE_DIGITS];
  int count = 0;
  if (value < 0) *out++ = '-';
  ll_wide rest = ll_abs(value);
  // Dividing 128 bits is slow, so it stops as soon as 64 will do.
  for (; rest > UINT64_MAX; rest /= 10) digits[count++] = (char)('0' + rest % 10);
  uint64_t low = (uint64_t)rest;
  do digits[count++] = (char)('0' + low % 10);
  while ((low /= 10) > 0);
  while (count > 0) *out++ = digits[--count];
  return out;
}

ll_phrase ll_phrase_of(const char *pattern, const ll_wide *values) {
  ll_phrase phrase;
  char *out = phrase.text;
  for (; *pattern && out < phrase.text + sizeof phrase.text - LL_WIDE_DIGITS; pattern++) {
    if (*pattern == '#') out = ll_write_integer(out, *values++);
    else *out++ = *pattern;
  }
  *out = '\0';
  return phrase;
}

void ll_text_format(ll_text *text, const char *pattern, const ll_wide *values) {
  for (; *pattern; pattern++) {
    char digits[LL_WIDE_DIGITS];
    if (*pattern == '#') ll_text_add(text, (ll_span){digits, ll_write_integer(digits, *values++)});
    else ll_text_char(text, *pattern);
  }
}
