// What may be wrapped around any form.
#pragma once

#include "read/reader.h"

// emphasis.c: copies the text with Markdown's paired `*` and `_`, and the `...` of Python's prompt, replaced by
// `$`, which the scanner passes over. Leaves `masked` empty if there are none.
void ll_mask_emphasis(ll_span text, ll_text *masked);

typedef struct ll_sample {
  const char *output; // where the text goes on from an input to its answer, or else its end
  ll_span second;     // the start of another input after that, if there is one
} ll_sample;

// sample.c: a judge's sample or console, which shows an input and then what it gives.
ll_sample ll_split_sample(const ll_format *format, ll_span text);
