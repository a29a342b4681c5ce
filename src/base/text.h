// UTF-8 text: borrowed spans, a growing buffer, and short phrases with numbers in them.
#pragma once

#include "base/wide.h"

typedef struct ll_span {
  const char *at, *end;
} ll_span;

ll_span ll_span_of(const char *string);
size_t ll_span_length(ll_span span);
bool ll_span_is(ll_span span, const char *string);
bool ll_span_equals(ll_span a, ll_span b);
bool ll_span_has(ll_span span, char byte);

// Returns the span without the ASCII spaces and control characters at its ends.
ll_span ll_span_trim(ll_span span);

// Removes and returns everything before the first `separator`, which is dropped. With no separator, that is all of it.
ll_span ll_span_cut(ll_span *span, char separator);

// Returns the position of `name` in a NULL-ended list, or -1.
int ll_span_find(ll_span name, const char *const *names);

// Removes and returns the first character of a span that is not empty. A stray byte gives U+FFFD.
uint32_t ll_span_take(ll_span *span);

// Reads up to `most` plain integers joined by commas. Returns how many, or 0 if the span is anything else.
int ll_span_integers(ll_span span, ll_wide *values, int most);

// This starts as {0}. Running out of memory sets `failed` and makes later writes do nothing, so check once, at the end.
typedef struct ll_text {
  char *items;
  size_t count, capacity;
  bool failed;
} ll_text;

void ll_text_free(ll_text *text);
ll_span ll_text_span(const ll_text *text);

// Lengthens the text and returns the new bytes for the caller to fill, or NULL.
char *ll_text_extend(ll_text *text, size_t length);
void ll_text_add(ll_text *text, ll_span span);
void ll_text_put(ll_text *text, const char *string);
void ll_text_char(ll_text *text, char byte);

enum { LL_WIDE_DIGITS = 40 };

// Writes at most LL_WIDE_DIGITS characters and returns their end.
char *ll_write_integer(char *out, ll_wide value);

typedef struct ll_phrase {
  char text[200];
} ll_phrase;

// LL_PHRASE("(#, #)", x, y) puts an integer of any type in place of each #. What does not fit is cut off.
#define LL_PHRASE(pattern, ...) ll_phrase_of(pattern, (const ll_wide[]){__VA_ARGS__})
#define LL_PRINT(out, pattern, ...) ll_text_format(out, pattern, (const ll_wide[]){__VA_ARGS__})

ll_phrase ll_phrase_of(const char *pattern, const ll_wide *values);
void ll_text_format(ll_text *text, const char *pattern, const ll_wide *values);
