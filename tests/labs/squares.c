#include <stdlib.h>

#include "base/limits.h"
#include "labs/squares/count.h"
#include "support/brute.h"
#include "support/random.h"
#include "support/unit.h"

enum { SMALL = 12 };

static bool has_parity(int64_t area, ll_parity parity) { return parity == LL_ANY || area % 2 == (parity == LL_ODD); }

static void for_small_grids(void (*check)(ll_grid, ll_parity, const square_list *)) {
  for (int m = 0; m <= SMALL; m++) {
    for (int n = 0; n <= SMALL; n++) {
      square_list squares = brute_squares(m, n);
      for (ll_parity parity = LL_ODD; parity <= LL_ANY; parity++) check((ll_grid){m, n}, parity, &squares);
      free(squares.items);
    }
  }
}

static void check_tally(ll_grid grid, ll_parity parity, const square_list *squares) {
  int all = 0, upright = 0;
  for (size_t i = 0; i < squares->count; i++) {
    all += has_parity(squares->items[i].area, parity);
    upright += has_parity(squares->items[i].area, parity) && squares->items[i].side.y == 0;
  }
  assert_wide_equal(ll_tally_grid(grid, parity).all, all);
  assert_wide_equal(ll_tally_grid(grid, parity).upright, upright);
}

TEST(small_grids_have_as_many_squares_as_their_corners_make) { for_small_grids(check_tally); }

// Each square found by its corners gets a number of its own, and that number leads back to the same corners.
static void check_numbers(ll_grid grid, ll_parity parity, const square_list *squares) {
  for (size_t i = 0; i < squares->count; i++) {
    const ll_point p = squares->items[i].corner, side = squares->items[i].side;
    if (!has_parity(squares->items[i].area, parity)) continue;
    const ll_wide number = ll_square_number(grid, parity, (ll_square){side.x, side.y, p.x - side.y, p.y});
    assert_true(number >= 1 && number <= ll_tally_grid(grid, parity).all);
    const ll_point expected[] = {
        p, {p.x + side.x, p.y + side.y}, {p.x + side.x - side.y, p.y + side.y + side.x}, {p.x - side.y, p.y + side.x}};
    ll_point corners[4];
    ll_square_corners(ll_square_at(grid, parity, false, number), corners);
    assert_memory_equal(corners, expected, sizeof corners);
  }
}

TEST(numbering_reaches_every_square_once) { for_small_grids(check_numbers); }

static void check_order(ll_grid grid, ll_parity parity, const square_list *squares) {
  (void)squares;
  int number = 0, upright_number = 0;
  for (int side = 1; side <= SMALL; side++)
    for (int b = 0; b < side && has_parity(side, parity); b++)
      for (int y = 0; y + side <= grid.n; y++)
        for (int x = 0; x + side <= grid.m; x++) {
          const ll_square expected = {side - b, b, x, y}, any = ll_square_at(grid, parity, false, ++number);
          assert_memory_equal(&any, &expected, sizeof any);
          if (b > 0) continue;
          const ll_square upright = ll_square_at(grid, parity, true, ++upright_number);
          assert_memory_equal(&upright, &expected, sizeof upright);
        }
}

TEST(squares_come_by_box_then_tilt_then_place) { for_small_grids(check_order); }

TEST(the_kth_square_of_a_vast_grid_lies_on_it_and_knows_its_number) {
  uint64_t seed = 1;
  for (int round = 0; round < 2000; round++) {
    const ll_grid grid = {LL_MAX_GRID_SIDE, (int32_t)random_in(&seed, 2, LL_MAX_GRID_SIDE)};
    const ll_parity parity = (ll_parity)(round % 3);
    const ll_wide all = ll_tally_grid(grid, parity).all;
    const ll_wide number = round < 9 ? all : (ll_wide)random_in(&seed, 0, INT64_MAX) * INT64_MAX % all + 1;
    const ll_square square = ll_square_at(grid, parity, false, number);
    assert_true(square.a >= 1 && square.b >= 0 && square.x >= 0 && square.y >= 0);
    assert_true(square.x + square.a + square.b <= grid.m && square.y + square.a + square.b <= grid.n);
    assert_wide_equal(ll_square_number(grid, parity, square), number);
  }
}

static void check_text(ll_grid grid, ll_parity parity) {
  ll_wide sum = 0;
  for (int64_t side = 1; side <= LL_MIN(grid.m, grid.n); side++)
    if (has_parity(side, parity)) sum += (ll_wide)side * (grid.m - side + 1) * (grid.n - side + 1);
  ll_text text = {0};
  ll_write_counts((const ll_grid[]){grid, grid}, 2, parity, &text);
  ll_text_char(&text, '\0');
  assert_string_equal(text.items, LL_PHRASE("#\n#\n", sum, sum).text);
  ll_text_free(&text);
}

TEST(batches_print_the_sum_over_boxes_on_both_sides_of_the_64_bit_path) {
  const int32_t sides[] = {0, 1, 475, 476, 21562, 46341, 99999, 100000, 100001, 130000};
  for (int i = 0; i < LL_COUNT(sides); i++) {
    for (ll_parity parity = LL_ODD; parity <= LL_ANY; parity++) {
      for (int j = 0; j < LL_COUNT(sides); j++) check_text((ll_grid){sides[i], sides[j]}, parity);
      check_text((ll_grid){LL_MAX_GRID_SIDE, sides[i]}, parity);
    }
  }
}

TEST(counts_of_every_length_print_in_full) {
  uint64_t seed = 2;
  for (int round = 0; round < 1500; round++) {
    const int64_t most = LL_MIN(2 << round % 17, 100000);
    check_text((ll_grid){(int32_t)random_in(&seed, 1, most), (int32_t)random_in(&seed, 1, most)}, LL_ODD);
  }
}

// OEIS A002415: N × N points hold N²(N² - 1) / 12 squares.
TEST(the_largest_grid_agrees_with_the_published_formula) {
  const ll_grid grid = {LL_MAX_GRID_SIDE, LL_MAX_GRID_SIDE};
  const ll_wide points = ((ll_wide)grid.m + 1) * (grid.n + 1), all = points * (points - 1) / 12;
  assert_wide_equal(ll_tally_grid(grid, LL_ANY).all, all);
  assert_wide_equal(ll_tally_grid(grid, LL_ODD).all + ll_tally_grid(grid, LL_EVEN).all, all);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(small_grids_have_as_many_squares_as_their_corners_make),
      cmocka_unit_test(numbering_reaches_every_square_once),
      cmocka_unit_test(squares_come_by_box_then_tilt_then_place),
      cmocka_unit_test(the_kth_square_of_a_vast_grid_lies_on_it_and_knows_its_number),
      cmocka_unit_test(batches_print_the_sum_over_boxes_on_both_sides_of_the_64_bit_path),
      cmocka_unit_test(counts_of_every_length_print_in_full),
      cmocka_unit_test(the_largest_grid_agrees_with_the_published_formula),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
