// What inputs.c and traits.c share.
#pragma once

#include "judge/inputs.h"
#include "labs/squares/model.h"

// An input past either of these counts as extreme.
enum { LL_ORDINARY_SIDE = 10000, LL_ORDINARY_GRIDS = 100 };

void ll_squares_describe_input(const ll_test_input *input, ll_text *json);
