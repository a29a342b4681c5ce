// A judge's sample or console, which shows an input and then its output.
#pragma once

#include "read/format.h"

typedef struct ll_sample {
  const char *output; // where the output starts, or the end of the text if there is none
  ll_span second;     // the first line of a second input after the output; `at` is NULL if there is none
} ll_sample;

ll_sample ll_split_sample(const ll_format *format, ll_span text);
