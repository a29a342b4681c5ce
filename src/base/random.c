#include "base/random.h"

// A linear congruential step, with its high bits mixed so that near seeds part at once.
int32_t ll_random_in(ll_random *random, int32_t low, int32_t high) {
  random->state = random->state * UINT64_C(6364136223846793005) + 1;
  const uint64_t mixed = (random->state ^ random->state >> 29) * UINT64_C(0x9E3779B97F4A7C15);
  return (int32_t)(low + (int64_t)((mixed >> 32) % (uint64_t)((int64_t)high - low + 1)));
}
