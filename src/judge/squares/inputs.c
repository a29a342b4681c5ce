// Inputs for BOJ 9616.
#include "judge/squares/inputs.h"

#include "labs/squares/model.h"

static const char *const samples[] = {"2,2;3,3;4,4", NULL};

static const char *const small[] = {
    "2,2;3,3;2,5;7,4",
    "476,476;1300,1301;2500,2499", // past 32 bits: the answer, then a sum of squares, then a single term
    NULL,
};

static const char *const extremes[] = {
    "46341,46341;99999,99999;100000,100000", // a product past 64 bits; the largest, odd and even
    "1,1;1,100000;100000,1;100000,2;3,99999",
    "21562,21562;21563,21564;65535,65536;65537,65536;100000,99999;99998,100000", // around 2^53, and 2^32 points
    NULL,
};

static void add_random(ll_test_input *input, ll_random *random, int count, int32_t least, int32_t most) {
  while (count-- > 0) {
    const int32_t m = ll_random_in(random, least, most), n = ll_random_in(random, least, most);
    LL_ADD_ROW(input, m, n);
  }
}

static bool make(ll_test_kind kind, int index, ll_random *random, ll_test_input *input) {
  static const int32_t sizes[] = {30, 300, 2000, LL_ORDINARY_SIDE};
  switch (kind) {
  case LL_SAMPLE: return ll_test_input_listed(input, samples, index);
  case LL_SMALL:
    if (index != 1) return ll_test_input_listed(input, small, LL_MAX(index - 1, 0));
    for (int i = 0; i < 100; i++) LL_ADD_ROW(input, i / 10 + 1, i % 10 + 1);
    return true;
  case LL_RANDOM_SMALL: // a batch has nearly every trait, so some grids come alone
    if (index % 2 == 1) add_random(input, random, 1, 1, index % 6 == 5 ? sizes[index / 6 % LL_COUNT(sizes)] : 8);
    else add_random(input, random, ll_random_in(random, 2, 20), 1, sizes[index / 2 % LL_COUNT(sizes)]);
    return true;
  case LL_EXTREME: return ll_test_input_listed(input, extremes, index);
  case LL_RANDOM_EXTREME:
    add_random(input, random, index % 2 == 1 ? 1 : ll_random_in(random, 2, 10), 1, LL_JUDGED_SIDE);
    return true;
  case LL_LARGEST: // their number alone, and then their size too
    if (index == 0) add_random(input, random, LL_JUDGED_GRIDS, 1, 20);
    if (index == 1) add_random(input, random, LL_JUDGED_GRIDS, LL_JUDGED_SIDE - 10000, LL_JUDGED_SIDE);
    return index < 2;
  }
  return false;
}

static bool legal(const ll_test_input *input) {
  for (int i = 0; i < 2 * input->rows; i++)
    if (input->cells[i] < 1 || input->cells[i] > LL_JUDGED_SIDE) return false;
  return true;
}

static void write_input(const ll_test_input *input, bool plain, ll_text *out) {
  (void)plain;
  ll_test_input_write_rows(input, out);
  ll_text_put(out, "0 0\n");
}

// Every grid changes in the same way.
static bool vary(int index, ll_test_input *input) {
  for (int row = 0; row < input->rows; row++) {
    const int64_t m = input->cells[2 * row], n = input->cells[2 * row + 1];
    const int64_t shorter = LL_MIN(m, n), longer = LL_MAX(m, n);
    const int64_t grids[][2] = {{n, m},         {shorter, shorter}, {longer, longer}, {m - 1, n - 1}, {m + 1, n + 1},
                                {m + 2, n + 2}, {m / 2, n / 2},     {2 * m, 2 * n},   {m, m + 3},     {n + 3, n}};
    if (index >= LL_COUNT(grids)) return false;
    ll_test_input_set(input, row, grids[index]);
  }
  return true;
}

static void write_model(const void *context, ll_text *out) {
  const ll_squares_model *model = context;
  for (size_t row = 0; row < model->grids.count; row++)
    LL_PRINT(out, "# # ", model->grids.items[row].m, model->grids.items[row].n);
}

const ll_input_rules ll_squares_input_rules = {
    .width = 2,
    .most_rows = LL_JUDGED_GRIDS,
    .telling_largest = -1,
    .make = make,
    .legal = legal,
    .write = write_input,
    .write_model = write_model,
    .describe = ll_squares_describe_input,
    .vary = vary,
};
