// The squares' tester, in trials.c and traits.c.
#pragma once

#include "labs/tester.h"

// BOJ 9616's limits; and the most that an ordinary input has.
enum { LL_JUDGED_SIDE = 100000, LL_JUDGED_GRIDS = 50000, LL_ORDINARY_SIDE = 10000, LL_ORDINARY_GRIDS = 100 };

void ll_squares_describe_trial(const ll_trial *trial, ll_text *json);
