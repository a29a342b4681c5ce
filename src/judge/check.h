// Compares a solver's output with the answer, names the mistakes that would have produced it, and explains where it
// first goes wrong.
#pragma once

#include "session/highlights.h"

typedef struct ll_attempt {
  const ll_lab *lab;
  const void *model;
  ll_span answer, output; // one row to a line; the output is NULL if the program gave no result
  bool exact;             // otherwise blanks at the end of a row, and blank rows at the end, do not count
} ll_attempt;

// Writes the JSON that web/judge/check/check.ts reads, and fills `wrong`.
void ll_check(ll_attempt attempt, ll_highlights *wrong, ll_text *json);

bool ll_answer_is_spaced(const ll_lab *lab, const void *model);
