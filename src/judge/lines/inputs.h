// What inputs.c, neighbours.c and traits.c share.
#pragma once

#include "judge/inputs.h"
#include "labs/lines/crossing.h"
#include "labs/lines/model.h"

static inline ll_line ll_test_input_line(const ll_test_input *input, int row) {
  const int32_t *cells = &input->cells[3 * row];
  return (ll_line){cells[0], cells[1], cells[2]};
}

bool ll_lines_legal_input(const ll_test_input *input);
void ll_lines_describe_input(const ll_test_input *input, ll_text *json);
bool ll_lines_vary_input(int index, ll_test_input *input);

// The figure's eight symmetries: bit 0 of `way` mirrors x, bit 1 mirrors y, and bit 2 then swaps them.
void ll_lines_reflect_input(ll_test_input *input, int way);
