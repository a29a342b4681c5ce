#include "labs/squares/count.h"

#include "base/limits.h"

int64_t ll_sizes_up_to(ll_parity parity, int64_t side) {
  return parity == LL_ANY ? side : (side + (parity == LL_ODD)) / 2;
}

int64_t ll_sizes_that_fit(ll_grid grid, ll_parity parity) { return ll_sizes_up_to(parity, LL_MIN(grid.m, grid.n)); }

int64_t ll_size_at(ll_parity parity, int64_t number) {
  return parity == LL_ANY ? number : 2 * number - (parity == LL_ODD);
}

int64_t ll_places(ll_grid grid, int64_t box_side) { return (grid.m - box_side + 1) * (grid.n - box_side + 1); }

// With N = m + 1 and M = n + 1 points, a box has (N - L)(M - L) = NM - (N + M)L + L² places. Adding those up,
// once each for the upright squares and L times for all, takes only the sums of L, L² and L³.
ll_tally ll_tally_sizes(ll_grid grid, ll_parity parity, int64_t sizes) {
  const ll_wide t = sizes, across = (ll_wide)grid.m + 1, down = (ll_wide)grid.n + 1;
  ll_wide sum, squares, cubes;
  if (parity == LL_ODD) { // L is 1, 3, …, 2t - 1.
    sum = t * t;
    squares = t * (4 * t * t - 1) / 3;
    cubes = t * t * (2 * t * t - 1);
  } else { // L is 1, 2, …, t, or twice those.
    const ll_wide stride = parity == LL_EVEN ? 2 : 1;
    sum = stride * t * (t + 1) / 2;
    squares = stride * stride * t * (t + 1) * (2 * t + 1) / 6;
    cubes = stride * sum * sum;
  }
  return (ll_tally){.upright = across * down * t - (across + down) * sum + squares,
                    .all = across * down * sum - (across + down) * squares + cubes};
}

ll_tally ll_tally_grid(ll_grid grid, ll_parity parity) {
  return ll_tally_sizes(grid, parity, ll_sizes_that_fit(grid, parity));
}

ll_square ll_square_at(ll_grid grid, ll_parity parity, bool upright_only, ll_wide number) {
  // A bisection finds how many sizes come wholly before this square.
  int64_t before = 0, too_many = ll_sizes_that_fit(grid, parity);
  ll_wide rest = number - 1;
  while (too_many - before > 1) {
    const int64_t middle = (before + too_many) / 2;
    const ll_tally tally = ll_tally_sizes(grid, parity, middle);
    const ll_wide passed = upright_only ? tally.upright : tally.all;
    if (passed >= number) too_many = middle;
    else before = middle, rest = number - 1 - passed;
  }
  const int64_t side = ll_size_at(parity, before + 1), across = grid.m - side + 1;
  const int64_t b = (int64_t)(rest / ll_places(grid, side)), place = (int64_t)(rest % ll_places(grid, side));
  return (ll_square){side - b, b, place % across, place / across};
}

ll_wide ll_square_number(ll_grid grid, ll_parity parity, ll_square square) {
  const int64_t side = square.a + square.b;
  return ll_tally_sizes(grid, parity, ll_sizes_up_to(parity, side) - 1).all +
         (ll_wide)square.b * ll_places(grid, side) + (ll_wide)square.y * (grid.m - side + 1) + square.x + 1;
}

void ll_square_corners(ll_square square, ll_point *corners) {
  const int64_t side = square.a + square.b;
  corners[0] = (ll_point){square.x + square.b, square.y};
  corners[1] = (ll_point){square.x + side, square.y + square.b};
  corners[2] = (ll_point){square.x + square.a, square.y + side};
  corners[3] = (ll_point){square.x, square.y + square.a};
}

ll_code ll_squares_validate(ll_wide side) {
  return side < 0 ? LL_NEGATIVE_SIDE : side > LL_MAX_GRID_SIDE ? LL_SIDE_TOO_LARGE : LL_OK;
}
