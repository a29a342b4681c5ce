// Inputs for BOJ 9616.
#include "labs/squares/trials.h"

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

static void add_random(ll_trial *trial, ll_dice *dice, int count, int32_t least, int32_t most) {
  while (count-- > 0) {
    const int32_t m = ll_roll(dice, least, most), n = ll_roll(dice, least, most);
    LL_ADD_ROW(trial, m, n);
  }
}

static bool make(ll_trial_kind kind, int index, ll_dice *dice, ll_trial *trial) {
  static const int32_t sizes[] = {30, 300, 2000, LL_ORDINARY_SIDE};
  switch (kind) {
  case LL_SAMPLE: return ll_trial_listed(trial, samples, index);
  case LL_SMALL:
    if (index != 1) return ll_trial_listed(trial, small, LL_MAX(index - 1, 0));
    for (int i = 0; i < 100; i++) LL_ADD_ROW(trial, i / 10 + 1, i % 10 + 1);
    return true;
  case LL_RANDOM_SMALL: // a batch has nearly every trait, so some grids come alone
    if (index % 2 == 1) add_random(trial, dice, 1, 1, index % 6 == 5 ? sizes[index / 6 % LL_COUNT(sizes)] : 8);
    else add_random(trial, dice, ll_roll(dice, 2, 20), 1, sizes[index / 2 % LL_COUNT(sizes)]);
    return true;
  case LL_EXTREME: return ll_trial_listed(trial, extremes, index);
  case LL_RANDOM_EXTREME:
    add_random(trial, dice, index % 2 == 1 ? 1 : ll_roll(dice, 2, 10), 1, LL_JUDGED_SIDE);
    return true;
  case LL_LARGEST: // their number alone, and then their size too
    if (index == 0) add_random(trial, dice, LL_JUDGED_GRIDS, 1, 20);
    if (index == 1) add_random(trial, dice, LL_JUDGED_GRIDS, LL_JUDGED_SIDE - 10000, LL_JUDGED_SIDE);
    return index < 2;
  }
  return false;
}

static bool legal(const ll_trial *trial) {
  for (int i = 0; i < 2 * trial->rows; i++)
    if (trial->cells[i] < 1 || trial->cells[i] > LL_JUDGED_SIDE) return false;
  return true;
}

static void write_trial(const ll_trial *trial, bool plain, ll_text *out) {
  (void)plain;
  ll_trial_write_rows(trial, out);
  ll_text_put(out, "0 0\n");
}

// Every grid changes in the same way.
static bool vary(int index, ll_trial *trial) {
  for (int row = 0; row < trial->rows; row++) {
    const int64_t m = trial->cells[2 * row], n = trial->cells[2 * row + 1];
    const int64_t shorter = LL_MIN(m, n), longer = LL_MAX(m, n);
    const int64_t grids[][2] = {{n, m},         {shorter, shorter}, {longer, longer}, {m - 1, n - 1}, {m + 1, n + 1},
                                {m + 2, n + 2}, {m / 2, n / 2},     {2 * m, 2 * n},   {m, m + 3},     {n + 3, n}};
    if (index >= LL_COUNT(grids)) return false;
    ll_trial_set(trial, row, grids[index]);
  }
  return true;
}

const ll_tester ll_squares_tester = {
    .width = 2,
    .most_rows = LL_JUDGED_GRIDS,
    .telling_largest = -1,
    .make = make,
    .legal = legal,
    .write = write_trial,
    .describe = ll_squares_describe_trial,
    .vary = vary,
};
