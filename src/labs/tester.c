#include "labs/tester.h"

enum { MOST_WIDTH = 8 };

// A linear congruential step, with its high bits mixed so that near seeds part at once.
int32_t ll_roll(ll_dice *dice, int32_t low, int32_t high) {
  dice->state = dice->state * UINT64_C(6364136223846793005) + 1;
  const uint64_t mixed = (dice->state ^ dice->state >> 29) * UINT64_C(0x9E3779B97F4A7C15);
  return (int32_t)(low + (int64_t)((mixed >> 32) % (uint64_t)((int64_t)high - low + 1)));
}

void ll_trial_set(ll_trial *trial, int row, const int64_t *values) {
  for (int i = 0; i < trial->width; i++)
    trial->cells[row * trial->width + i] = (int32_t)ll_clamp(values[i], -INT32_MAX, INT32_MAX);
}

bool ll_trial_listed(ll_trial *trial, const char *const *list, int index) {
  for (int i = 0; i <= index; i++)
    if (!list[i]) return false;
  for (ll_span rest = ll_span_of(list[index]); rest.at < rest.end; trial->rows++) {
    ll_wide values[MOST_WIDTH] = {0};
    ll_span_integers(ll_span_cut(&rest, ';'), values, MOST_WIDTH);
    for (int i = 0; i < trial->width; i++) trial->cells[trial->rows * trial->width + i] = (int32_t)values[i];
  }
  return true;
}

void ll_trial_write_rows(const ll_trial *trial, ll_text *out) {
  for (int i = 0; i < trial->rows * trial->width; i++)
    LL_PRINT(out, (i + 1) % trial->width == 0 ? "#\n" : "# ", trial->cells[i]);
}

bool ll_trial_legal(const ll_tester *tester, const ll_trial *trial) {
  return trial->rows >= 1 && trial->rows <= tester->most_rows && tester->legal(trial);
}

bool ll_trial_make(const ll_tester *tester, ll_trial_kind kind, int index, uint64_t seed, ll_trial *trial) {
  ll_dice dice = {seed * UINT64_C(0xD1342543DE82EF95) + ((uint64_t)kind << 32) + (uint64_t)index};
  // The limit is for when memory has run out, and nothing is found legal.
  for (int draws = 0; draws < 1000; draws++) {
    trial->rows = 0;
    if (!tester->make(kind, index, &dice, trial)) return false;
    if (ll_trial_legal(tester, trial)) return true;
  }
  return false;
}
