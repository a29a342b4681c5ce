// The carpet lab's model. A point's x is its column, and its y its row.
#pragma once

#include "labs/carpet/carpet.h"
#include "labs/lab.h"

typedef struct ll_carpet_model {
  ll_carpet carpet;
  ll_point first, last;  // the cells that the text covers, inclusive
  char characters[2][5]; // ink, then hole, each one character of UTF-8
  bool picked;
  ll_point cell;
  int64_t scale; // the highlighted one, or 0
} ll_carpet_model;

// The digits from `low` to `high` lie in the gap.
#define LL_GAP_FIELDS(carpet)                                                                                          \
  LL_INT(base, (carpet)->base), LL_INT(low, ll_carpet_gap(carpet)),                                                    \
      LL_INT(high, ll_carpet_gap(carpet) + (carpet)->hole - 1)

enum { LL_CARPET_CHARACTERS, LL_CARPET_COORDINATES, LL_CARPET_BLANKS, LL_CARPET_DIGITS, LL_CARPET_ANSWER };

extern const ll_walk ll_carpet_walk;                    // in steps.c
extern const struct ll_lab_exercise ll_carpet_exercise; // in exercise.c
