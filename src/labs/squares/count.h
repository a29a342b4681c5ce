// The squares' maths. A square with side vector (a, b), a >= 1 and b >= 0, fills an upright box of side L = a + b,
// and its area a² + b² is odd exactly when L is. A box holds L squares and fits in (m - L + 1)(n - L + 1) places.
#pragma once

#include "base/report.h"
#include "base/text.h"

// These are the lab's own errors. Their sentences are in web/labs/squares.
LL_CODE(LL_NEGATIVE_SIDE, "negative-side");
LL_CODE(LL_SIDE_TOO_LARGE, "side-too-large"); // limit
LL_CODE(LL_BAD_AREA, "bad-area");

// Cells across and down, each at most LL_MAX_GRID_SIDE.
typedef struct ll_grid {
  int32_t m, n;
} ll_grid;

typedef enum ll_parity { LL_ODD, LL_EVEN, LL_ANY } ll_parity;

typedef struct ll_tally {
  ll_wide upright, all;
} ll_tally;

// (x, y) is the lower left corner of its box.
typedef struct ll_square {
  int64_t a, b, x, y;
} ll_square;

// A size is a side of box that has this parity. ll_size_at returns the one with this number, from 1.
int64_t ll_size_at(ll_parity parity, int64_t number);
int64_t ll_sizes_up_to(ll_parity parity, int64_t side);
int64_t ll_sizes_that_fit(ll_grid grid, ll_parity parity);

// Returns in how many places a box fits on the grid.
int64_t ll_places(ll_grid grid, int64_t box_side);

// These count the squares whose box has one of the first `sizes` sides, and all the squares on the grid.
ll_tally ll_tally_sizes(ll_grid grid, ll_parity parity, int64_t sizes);
ll_tally ll_tally_grid(ll_grid grid, ll_parity parity);

// Squares are numbered from 1 by box side, then by b, then by place, row by row from the bottom.
ll_square ll_square_at(ll_grid grid, ll_parity parity, bool upright_only, ll_wide number);
ll_wide ll_square_number(ll_grid grid, ll_parity parity, ll_square square);

void ll_square_corners(ll_square square, ll_point *corners);

// text_fast.c: each grid's count on a line of its own.
void ll_write_counts(const ll_grid *grids, size_t count, ll_parity parity, ll_text *out);

// Says why a grid cannot have this side, or returns LL_OK.
ll_code ll_squares_validate(ll_wide side);
