// The squares lab's model.
#pragma once

#include "labs/lab.h"
#include "labs/squares/count.h"

// BOJ 9616's limits.
enum { LL_JUDGED_SIDE = 100000, LL_JUDGED_GRIDS = 50000 };

typedef struct ll_squares_model {
  LL_LIST(ll_grid) grids; // every row of the input; a bad one has m = -1
  ll_parity parity;
  bool editable; // no row is bad, so a drag may rewrite the input
  bool past_judge;
  size_t row;       // the one that is drawn
  ll_grid grid;     // that row's
  ll_square square; // the picked one; a = 0 if none
  int64_t box;      // the picked box side, or 0
} ll_squares_model;

enum {
  LL_SQUARES_GRID,
  LL_SQUARES_SQUARES,
  LL_SQUARES_BOX,
  LL_SQUARES_LABELS,
  LL_SQUARES_COORDINATES,
  LL_SQUARES_CHART,
  LL_SQUARES_MATRIX,
  LL_SQUARES_ANSWER
};

extern const ll_walk ll_squares_walk;                    // in steps.c
extern const struct ll_lab_exercise ll_squares_exercise; // in exercise.c
