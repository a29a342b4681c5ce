// Writes the counts of many grids quickly. Grids within the judge's limit are counted in 64 bits, and the others by
// ll_tally_grid.
#include <string.h>

#include "labs/squares/count.h"

// Up to here the count is under 2^63. Its terms may wrap, which cancels out; the one that is divided does not.
enum { NARROW_SIDE = 100000 };

static uint64_t count_odd(uint64_t m, uint64_t n) {
  const uint64_t t = (LL_MIN(m, n) + 1) / 2;
  return (m + 1) * (n + 1) * t * t - (m + n + 2) * (t * (4 * t * t - 1) / 3) + t * t * (2 * t * t - 1);
}

// Eight digits at once, the first in the lowest byte: each step halves every group, side by side in one word.
// The multipliers divide by 100 exactly below 10,000, and by 10 below 100.
static uint64_t eight_digits(uint32_t value) {
  const uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
  const uint64_t hundreds = fours * 5243 >> 19 & 0x7F0000007F, twos = hundreds | (fours - hundreds * 100) << 16;
  const uint64_t tens = twos * 103 >> 10 & 0x000F000F000F000F;
  return tens | (twos - tens * 10) << 8;
}

// May touch up to eight bytes past the end that it returns.
static char *write_narrow(char *out, uint64_t value) {
  enum { GROUP = 100000000 };
  const uint32_t groups[] = {(uint32_t)(value / GROUP / GROUP), (uint32_t)(value / GROUP % GROUP),
                             (uint32_t)(value % GROUP)};
  const int first = groups[0] ? 0 : groups[1] ? 1 : 2;
  for (int i = first; i < 3; i++) {
    uint64_t digits = eight_digits(groups[i]);
    const int zeros = i > first ? 0 : __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    digits = (digits | 0x3030303030303030) >> 8 * zeros;
    memcpy(out, &digits, sizeof digits);
    out += 8 - zeros;
  }
  return out;
}

void ll_write_counts(const ll_grid *grids, size_t count, ll_parity parity, ll_text *out) {
  char *at = ll_text_extend(out, count * LL_WIDE_DIGITS);
  if (!at) return;
  for (size_t i = 0; i < count; i++) {
    const ll_grid grid = grids[i];
    if (parity == LL_ODD && LL_MAX(grid.m, grid.n) <= NARROW_SIDE)
      at = write_narrow(at, count_odd((uint64_t)grid.m, (uint64_t)grid.n));
    else at = ll_write_integer(at, ll_tally_grid(grid, parity).all);
    *at++ = '\n';
  }
  out->count = (size_t)(at - out->items);
}
