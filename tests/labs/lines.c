#include <stdlib.h>

#include "base/limits.h"
#include "labs/lines/search.h"
#include "support/brute.h"
#include "support/random.h"
#include "support/unit.h"

enum { FLOAT_EXACT = 1 << 24 }; // the search sieves in floats, which round past here

static ll_search searched(const ll_line *lines, int count, ll_report *report) {
  ll_search search;
  ll_search_begin(&search, lines, count, report);
  for (double done = 0; !search.done;) {
    const double part = ll_search_work(&search, report);
    assert_true(part >= done && (part == 1) == search.done);
    done = part;
  }
  assert_int_equal(report->error.code, LL_OK);
  return search;
}

// Checks the quick search against `expected`, and the plain one against the quick. Returns how many stars there are.
static size_t check_against(const ll_line *lines, int count, const point_list *expected) {
  ll_report report = {0};
  ll_search search = searched(lines, count, &report);
  const ll_stars *stars = &search.stars;
  assert_int_equal(stars->points.count, expected->count);
  ll_point low = {INT64_MAX, INT64_MAX}, high = {INT64_MIN, INT64_MIN};
  for (size_t i = 0; i < expected->count; i++) {
    const ll_point star = expected->items[i];
    assert_memory_equal(&stars->points.items[i], &star, sizeof star);
    assert_int_equal(ll_stars_seek(stars, i / 2, star), i);
    low = (ll_point){LL_MIN(low.x, star.x), LL_MIN(low.y, star.y)};
    high = (ll_point){LL_MAX(high.x, star.x), LL_MAX(high.y, star.y)};
  }
  assert_true(expected->count == 0 || (ll_same_point(stars->low, low) && ll_same_point(stars->high, high)));
  ll_stars plain = {0};
  assert_int_equal(ll_find_stars(lines, count, &plain), LL_OK);
  assert_int_equal(plain.points.count, stars->points.count);
  for (size_t i = 0; i < plain.points.count; i++) assert_true(ll_stars_have(stars, plain.points.items[i]));
  ll_stars_free(&plain);
  ll_search_free(&search);
  ll_report_free(&report);
  return expected->count;
}

static size_t check_lines(const ll_line *lines, int count) {
  point_list expected = brute_stars(lines, count);
  const size_t stars = check_against(lines, count, &expected);
  free(expected.items);
  return stars;
}

static void fill_randomly(uint64_t *seed, ll_line *lines, int count, int64_t slope, int64_t offset) {
  for (ll_line *line = lines; line < lines + count; line += line->a || line->b) {
    line->a = random_in(seed, -slope, slope);
    line->b = random_in(seed, -slope, slope);
    line->c = random_in(seed, -offset, offset);
  }
}

TEST(the_first_official_example_prints_its_published_rows) {
  const ll_line lines[] = {{2, -1, 4}, {-2, -1, 4}, {0, -1, 1}, {5, -8, -12}, {5, 8, 12}};
  ll_report report = {0};
  ll_search search = searched(lines, LL_COUNT(lines), &report);
  ll_text text = {0};
  ll_stars_write(&search.stars, 9, 9, &text);
  ll_text_char(&text, '\0');
  assert_string_equal(text.items, "....*....\n.........\n.........\n*.......*\n.........\n.........\n.........\n"
                                  ".........\n*.......*\n");
  ll_text_free(&text);
  ll_search_free(&search);
}

TEST(a_pair_is_judged_as_substitution_judges_it) {
  uint64_t seed = 4;
  for (int round = 0; round < 20000; round++) {
    ll_line pair[2];
    ll_point star;
    fill_randomly(&seed, pair, 2, round % 2 ? 3 : LL_MAX_COEFFICIENT, round % 4 == 1 ? 3 : LL_MAX_COEFFICIENT);
    const ll_crossing crossing = ll_cross(pair[0], pair[1]);
    const bool on_lattice = brute_star_of(pair[0], pair[1], &star);
    assert_int_equal(ll_classify(crossing) == LL_ON_LATTICE, on_lattice);
    assert_true(!on_lattice || ll_same_point(ll_crossing_point(crossing), star));
  }
}

TEST(seeded_sets_have_the_stars_of_their_pairs) {
  const int64_t offsets[] = {4, 100000, FLOAT_EXACT, FLOAT_EXACT * INT64_C(2), LL_MAX_COEFFICIENT};
  uint64_t seed = 5;
  size_t stars = 0;
  for (int round = 0; round < 600; round++) {
    ll_line lines[60];
    const int count = round % LL_COUNT(lines) + 1;
    fill_randomly(&seed, lines, count, round % 7 + 1, offsets[round / 7 % LL_COUNT(offsets)]);
    stars += check_lines(lines, count);
  }
  assert_true(stars > 10000);
}

// Nearly parallel lines with the largest coefficients have tiny determinants, and stars as far out as stars go.
TEST(the_largest_coefficients_are_exact_on_both_sides_of_what_a_float_holds) {
  const int64_t limits[] = {4096, 100000, FLOAT_EXACT, FLOAT_EXACT + 1, INT64_C(1) << 27, LL_MAX_COEFFICIENT};
  uint64_t seed = 6;
  for (int round = 0; round < 100; round++) {
    const int64_t limit = limits[round % LL_COUNT(limits)];
    ll_line lines[50] = {{limit, limit - 1, limit}, {limit - 1, limit - 2, -limit}};
    for (int i = 2; i < LL_COUNT(lines); i++) {
      lines[i].a = limit - random_in(&seed, 0, 5);
      lines[i].b = (limit - random_in(&seed, 0, 5)) * (i % 5 ? 1 : -1);
      lines[i].c = (limit - random_in(&seed, 0, i % 3 ? 5 : limit)) * (i % 2 ? 1 : -1);
    }
    assert_true(check_lines(lines, LL_COUNT(lines)) > 0);
  }
}

// Large random lines almost never meet on the lattice, so these are laid through chosen points, or just beside them.
TEST(the_sieve_loses_no_star_at_any_size_of_slope_and_distance) {
  uint64_t seed = 23;
  for (int slope_bits = 1; slope_bits <= 28; slope_bits++) {
    for (int reach_bits = 0; slope_bits + reach_bits <= 28; reach_bits++) {
      const int64_t reach = INT64_C(1) << reach_bits;
      ll_line lines[45];
      ll_point point;
      fill_randomly(&seed, lines, LL_COUNT(lines), INT64_C(1) << slope_bits, 0);
      for (int i = 0; i < LL_COUNT(lines); i++) {
        if (i % 3 == 0) point.x = random_in(&seed, -reach, reach), point.y = random_in(&seed, -reach, reach);
        lines[i].c = (i % 3 == 2) - lines[i].a * point.x - lines[i].b * point.y;
      }
      assert_true(check_lines(lines, LL_COUNT(lines)) > 0);
    }
  }
}

TEST(stars_on_both_sides_of_the_edge_of_the_bitmap_are_each_kept_once) {
  for (int reach = LL_NEAR - 2; reach <= LL_NEAR + 1; reach++) {
    const ll_line lines[] = {{1, 0, 0},     {0, 1, 0},      {1, 0, reach}, {1, 0, -reach},
                             {0, 1, reach}, {0, 1, -reach}, {1, 1, 0},     {1, -1, 0}};
    assert_int_equal(check_lines(lines, LL_COUNT(lines)), 9);
  }
}

TEST(a_mesh_has_a_star_at_every_junction) {
  enum { SIDE = 250 };
  ll_line lines[2 * SIDE];
  for (int64_t spacing = 1; spacing < LL_MAX_COEFFICIENT / SIDE; spacing *= 1500) {
    for (int i = 0; i < 2 * SIDE; i++) lines[i] = (ll_line){i % 2, 1 - i % 2, (i / 2 - 99) * spacing};
    assert_int_equal(check_lines(lines, 2 * SIDE), SIDE * SIDE);
  }
}

TEST(lines_through_one_point_make_one_star) {
  ll_line lines[500];
  for (int64_t far = 0; far <= 1000000; far += 500000) {
    for (int i = 0; i < LL_COUNT(lines); i++) lines[i] = (ll_line){i - 250, 1, 7 - (i - 250) * far};
    assert_int_equal(check_lines(lines, LL_COUNT(lines)), 1);
  }
}

TEST(a_repeated_line_is_noted_with_both_rows_even_off_the_lattice) {
  const ll_line lines[] = {{1, -2, 3}, {2, 2, 1}, {-3, 6, -9}, {4, 4, 2}, {1, -2, 4}};
  ll_report report = {0};
  ll_search search = searched(lines, LL_COUNT(lines), &report);
  assert_int_equal(search.stars.points.count, 0);
  assert_int_equal(report.notes.count, 2);
  for (int i = 0; i < 2; i++) {
    assert_int_equal(report.notes.items[i].code, LL_SAME_LINE);
    assert_int_equal(report.notes.items[i].values[0], i + 1);
    assert_int_equal(report.notes.items[i].values[1], i + 3);
  }
  ll_search_free(&search);
  ll_report_free(&report);
}

TEST(order_and_scaling_keep_the_stars_and_translation_moves_them) {
  uint64_t seed = 7;
  for (int round = 0; round < 200; round++) {
    ll_line lines[25];
    const int count = LL_COUNT(lines);
    fill_randomly(&seed, lines, count, 5, 30);
    point_list stars = brute_stars(lines, count);
    for (int i = 1; i < count; i++) {
      const int64_t other = random_in(&seed, 0, i);
      const ll_line line = lines[i];
      lines[i] = lines[other];
      lines[other] = line;
    }
    check_against(lines, count, &stars);

    const int64_t reach = round % 2 ? 10 : 9000000, right = random_in(&seed, -reach, reach);
    const int64_t up = random_in(&seed, -reach, reach);
    for (int i = 0; i < count; i++) lines[i].c -= lines[i].a * right + lines[i].b * up;
    for (size_t i = 0; i < stars.count; i++) stars.items[i].x += right, stars.items[i].y += up;
    check_against(lines, count, &stars);

    for (int i = 0; i < count; i++) {
      const int64_t factor = random_in(&seed, 1, 10) * (i % 2 ? 1 : -1);
      lines[i] = (ll_line){lines[i].a * factor, lines[i].b * factor, lines[i].c * factor};
    }
    check_against(lines, count, &stars);
    free(stars.items);
  }
}

TEST(a_drawn_line_passes_through_both_points_or_is_refused) {
  uint64_t seed = 8;
  ll_line line;
  for (int round = 0; round < 1000; round++) {
    ll_point ends[2];
    for (int i = 0; i < 2; i++) ends[i].x = random_in(&seed, -9, 9), ends[i].y = random_in(&seed, -9, 9);
    const bool drawn = ll_line_through(ends[0], ends[1], &line);
    assert_int_equal(drawn, !ll_same_point(ends[0], ends[1]));
    for (int i = 0; i < 2 && drawn; i++)
      assert_true((line.a || line.b) && line.a * ends[i].x + line.b * ends[i].y + line.c == 0);
  }
  assert_false(ll_line_through((ll_point){0, 0}, (ll_point){1, LL_MAX_COEFFICIENT + 1}, &line));
  assert_false(ll_line_through((ll_point){INT64_MAX, 0}, (ll_point){INT64_MAX, 1}, &line));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_first_official_example_prints_its_published_rows),
      cmocka_unit_test(a_pair_is_judged_as_substitution_judges_it),
      cmocka_unit_test(seeded_sets_have_the_stars_of_their_pairs),
      cmocka_unit_test(the_largest_coefficients_are_exact_on_both_sides_of_what_a_float_holds),
      cmocka_unit_test(the_sieve_loses_no_star_at_any_size_of_slope_and_distance),
      cmocka_unit_test(stars_on_both_sides_of_the_edge_of_the_bitmap_are_each_kept_once),
      cmocka_unit_test(a_mesh_has_a_star_at_every_junction),
      cmocka_unit_test(lines_through_one_point_make_one_star),
      cmocka_unit_test(a_repeated_line_is_noted_with_both_rows_even_off_the_lattice),
      cmocka_unit_test(order_and_scaling_keep_the_stars_and_translation_moves_them),
      cmocka_unit_test(a_drawn_line_passes_through_both_points_or_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
