// The lines' tester, in trials.c, trials_near.c and traits.c.
#pragma once

#include "labs/lines/crossing.h"
#include "labs/tester.h"

// Programmers 87377's limits.
enum { LL_JUDGED_LINES = 1000, LL_JUDGED_COEFFICIENT = 100000, LL_JUDGED_BOX = 1000 };

static inline ll_line ll_trial_line(const ll_trial *trial, int row) {
  const int32_t *cells = &trial->cells[3 * row];
  return (ll_line){cells[0], cells[1], cells[2]};
}

bool ll_lines_legal_trial(const ll_trial *trial);
void ll_lines_describe_trial(const ll_trial *trial, ll_text *json);
bool ll_lines_vary_trial(int index, ll_trial *trial);

// The figure's eight symmetries: bit 0 of `way` mirrors x, bit 1 mirrors y, and bit 2 then swaps them.
void ll_lines_reflect_trial(ll_trial *trial, int way);
