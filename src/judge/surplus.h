// Finds the right answer among other text: a prompt, a label or a debugging print.
#pragma once

#include "judge/checker.h"

typedef struct ll_surplus {
  int64_t line; // from 1; 0 if the output is not the answer with other text
  ll_span text; // the first of that text
} ll_surplus;

// `alphabet` is NULL for an answer of numbers.
ll_surplus ll_find_surplus(ll_span answer, ll_span output, const ll_alphabet *alphabet);
