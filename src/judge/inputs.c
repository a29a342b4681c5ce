#include "judge/inputs.h"

enum { MOST_WIDTH = 8 };

void ll_test_input_set(ll_test_input *input, int row, const int64_t *values) {
  for (int i = 0; i < input->width; i++)
    input->cells[row * input->width + i] = (int32_t)ll_clamp(values[i], -INT32_MAX, INT32_MAX);
}

bool ll_test_input_listed(ll_test_input *input, const char *const *list, int index) {
  for (int i = 0; i <= index; i++)
    if (!list[i]) return false;
  for (ll_span rest = ll_span_of(list[index]); rest.at < rest.end; input->rows++) {
    ll_wide values[MOST_WIDTH] = {0};
    ll_span_integers(ll_span_cut(&rest, ';'), values, MOST_WIDTH);
    for (int i = 0; i < input->width; i++) input->cells[input->rows * input->width + i] = (int32_t)values[i];
  }
  return true;
}

void ll_test_input_write_rows(const ll_test_input *input, ll_text *out) {
  for (int i = 0; i < input->rows * input->width; i++)
    LL_PRINT(out, (i + 1) % input->width == 0 ? "#\n" : "# ", input->cells[i]);
}

bool ll_test_input_legal(const ll_input_rules *rules, const ll_test_input *input) {
  return input->rows >= 1 && input->rows <= rules->most_rows && rules->legal(input);
}

bool ll_test_input_make(const ll_input_rules *rules, ll_test_kind kind, int index, uint64_t seed,
                        ll_test_input *input) {
  ll_random random = {seed * UINT64_C(0xD1342543DE82EF95) + ((uint64_t)kind << 32) + (uint64_t)index};
  // When memory has run out no input is found legal, and the limit keeps this loop from running for ever.
  for (int draws = 0; draws < 1000; draws++) {
    input->rows = 0;
    if (!rules->make(kind, index, &random, input)) return false;
    if (ll_test_input_legal(rules, input)) return true;
  }
  return false;
}
