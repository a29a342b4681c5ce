#include "labs/carpet/carpet.h"
#include "base/limits.h"
#include "support/brute.h"
#include "support/random.h"
#include "support/sessions.h"
#include "support/unit.h"

static ll_carpet carpet_of(int64_t side, int base, int hole) {
  ll_carpet carpet;
  assert_int_equal(ll_carpet_of(side, base, hole, &carpet).code, LL_OK);
  return carpet;
}

static int64_t largest_side(int base) {
  ll_wide side = 1;
  while (side * base <= LL_MAX_NUMBER) side *= base;
  return (int64_t)side;
}

static void check_cell(const ll_carpet *carpet, int64_t row, int64_t column, bool star) {
  assert_int_equal(ll_carpet_blank_scale(carpet, row, column) == 0, star);
  assert_int_equal((ll_carpet_mask(carpet, row) & ll_carpet_mask(carpet, column)) == 0, star);
}

static void check_every_cell(int64_t side, int base, int hole) {
  const ll_carpet carpet = carpet_of(side, base, hole);
  char *text = test_malloc((size_t)(side * (side + 1))), *at = text;
  ll_carpet_write(&carpet, '*', ' ', text);
  for (int64_t row = 0; row < side; row++) {
    for (int64_t column = 0; column < side; column++) {
      const bool star = brute_is_star(side, base, hole, row, column);
      assert_int_equal(*at++, star ? '*' : ' ');
      check_cell(&carpet, row, column, star);
    }
    assert_int_equal(*at++, '\n');
  }
  test_free(text);
}

TEST(every_cell_to_729_follows_the_recursive_definition) {
  for (int64_t side = 1; side <= 729; side *= 3) check_every_cell(side, 3, 1);
}

TEST(every_base_and_hole_follows_it_too) {
  for (int base = 4; base <= 9; base++)
    for (int hole = base - 2; hole >= 1; hole -= 2)
      for (int64_t side = 1; side <= 256; side *= base) check_every_cell(side, base, hole);
}

// Random cells of a deep carpet are nearly all blank, so the window's rows keep to the outer digits but the last few.
static int64_t row_with_stars(uint64_t *seed, int64_t side, int base) {
  int64_t row = 0;
  for (int64_t scale = side / base; scale >= 1; scale /= base)
    row += scale * (scale < 100 ? random_in(seed, 0, base - 1) : random_in(seed, 0, 1) * (base - 1));
  return row;
}

static void check_window(int base, int hole, int64_t top, int64_t left) {
  enum { ROWS = 11, COLUMNS = 30 };
  const int64_t side = largest_side(base);
  const ll_carpet carpet = carpet_of(side, base, hole);
  top = LL_MIN(top, side - ROWS);
  left = LL_MIN(left, side - COLUMNS);
  ll_text expected = {0}, answer = {0}, link = {0};
  for (int64_t row = top; row < top + ROWS; row++) {
    for (int64_t column = left; column < left + COLUMNS; column++) {
      const bool star = brute_is_star(side, base, hole, row, column);
      ll_text_put(&expected, star ? "★" : "0");
      check_cell(&carpet, row, column, star);
    }
    ll_text_char(&expected, '\n');
  }
  LL_PRINT(&link, "side=#&base=#&hole=#&chars=★0&window=#,#,#,#", side, base, hole, top, top + ROWS - 1, left,
           left + COLUMNS - 1);
  ll_session *session = open_solved(ll_text_span(&link), (ll_span){0});
  assert_true(ll_session_answer(session, 0, &answer));
  assert_true(same_text(&answer, &expected));
  ll_session_free(session);
  ll_text_free(&expected);
  ll_text_free(&answer);
  ll_text_free(&link);
}

TEST(windows_of_the_largest_carpets_are_exact) {
  uint64_t seed = 3;
  for (int base = 3; base <= 9; base++) {
    const int64_t side = largest_side(base);
    for (int hole = base - 2; hole >= 1; hole -= 2) {
      check_window(base, hole, side, side);
      check_window(base, hole, side / base - 5, side / base - 5);
      for (int round = 0; round < 8; round++) {
        const int64_t top = row_with_stars(&seed, side, base);
        check_window(base, hole, top, random_in(&seed, 0, side));
      }
    }
  }
}

TEST(a_side_that_is_no_power_names_the_nearest_two) {
  const int64_t top = largest_side(3);
  const int64_t cases[][3] = {{-9, 1, 3},
                              {0, 1, 3},
                              {2, 1, 3},
                              {242, 81, 243},
                              {244, 243, 729},
                              {top - 1, top / 3, top},
                              {top + 1, top / 3, top}};
  for (int i = 0; i < LL_COUNT(cases); i++) {
    const ll_fault fault = ll_carpet_of(cases[i][0], 3, 1, &(ll_carpet){0});
    assert_int_equal(fault.code, LL_NOT_A_POWER);
    assert_int_equal(fault.values[1], cases[i][1]);
    assert_int_equal(fault.values[2], cases[i][2]);
  }
  assert_int_equal(ll_carpet_of(LL_MAX_NUMBER + 1, 4, 2, &(ll_carpet){0}).code, LL_NUMBER_TOO_LARGE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_cell_to_729_follows_the_recursive_definition),
      cmocka_unit_test(every_base_and_hole_follows_it_too),
      cmocka_unit_test(windows_of_the_largest_carpets_are_exact),
      cmocka_unit_test(a_side_that_is_no_power_names_the_nearest_two),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
