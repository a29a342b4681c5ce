// Seeded random numbers, the same on every machine. Exercises' seeds rely on this sequence, so it never changes.
#pragma once

#include <stdint.h>

typedef struct ll_random {
  uint64_t state;
} ll_random;

// Returns a number from `low` to `high`, inclusive.
int32_t ll_random_in(ll_random *random, int32_t low, int32_t high);
