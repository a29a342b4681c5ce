// Each step is computed from its number alone. Here plain loops walk the same way, and every step must agree.
#include <stdlib.h>
#include <string.h>

#include "support/brute.h"
#include "support/random.h"
#include "support/sessions.h"
#include "support/unit.h"

typedef struct step {
  char json[1500];
} step;

static void go_to(ll_session *session, const char *chapter, int64_t k) {
  ll_text link = {0};
  ll_text_put(&link, "step=");
  ll_text_put(&link, chapter);
  LL_PRINT(&link, ".#", k);
  ll_session_edit(session, ll_text_span(&link), LL_BY_PROGRAM);
  ll_text_free(&link);
}

static step step_at(ll_session *session, const char *chapter, int64_t k) {
  go_to(session, chapter, k);
  assert_int_equal(ll_session_link_error(session).code, LL_OK);
  step result = {{0}};
  ll_text json = {0};
  ll_session_lab(session)->walk->explain(ll_session_model(session), ll_session_view(session), &json);
  assert_in_range(json.count, 1, sizeof result.json - 1);
  memcpy(result.json, json.items, json.count);
  ll_text_free(&json);
  return result;
}

static void assert_ends_at(ll_session *session, const char *chapter, int64_t last) {
  go_to(session, chapter, last + 1);
  assert_int_equal(ll_session_link_error(session).code, LL_BAD_KEY);
}

static void assert_field(const step *s, const char *key, const char *value) {
  char pair[100];
  snprintf(pair, sizeof pair, "\"%s\":\"%s\"", key, value);
  if (!strstr(s->json, pair)) fail_msg("%s is not in %s", pair, s->json);
}

static void assert_number(const step *s, const char *key, int64_t value) {
  assert_field(s, key, LL_PHRASE("#", value).text);
}

TEST(the_carpet_steps_are_the_calls_of_the_recursive_test) {
  enum { SIDE = 27 };
  for (int cell = 0; cell < SIDE * SIDE; cell++) {
    const int row = cell / SIDE, column = cell % SIDE;
    ll_session *session = open_solved(ll_span_of(LL_PHRASE("side=#&cell=#,#", SIDE, row, column).text), (ll_span){0});
    int k = 1;
    bool hit = false;
    for (int num = SIDE; num >= 1 && !hit; num /= 3) {
      const step s = step_at(session, "recursion", ++k);
      hit = row / num % 3 == 1 && column / num % 3 == 1;
      assert_number(&s, "num", num);
      assert_number(&s, "rowDigit", row / num % 3);
      assert_number(&s, "colDigit", column / num % 3);
      assert_field(&s, "say", hit ? "hit" : num == 1 ? "bottom" : num == SIDE ? "top" : "miss");
    }
    assert_ends_at(session, "recursion", k);
    const step digits = step_at(session, "digits", 1);
    assert_field(&digits, "say", brute_is_star(SIDE, 3, 1, row, column) ? "digitsStar" : "digitsBlank");
    ll_session_free(session);
  }
}

typedef struct fill_run {
  ll_session *session;
  int base, hole, k, calls;
} fill_run;

static void expect_event(fill_run *run, const char *says, int top, int left, int size) {
  const step s = step_at(run->session, "fill", ++run->k);
  char say[20] = "";
  assert_int_equal(sscanf(strstr(s.json, "\"say\""), "\"say\":\"%19[a-zA-Z]", say), 1);
  if (!strstr(says, say)) fail_msg("step %d says %s, which is not one of %s", run->k, say, says);
  assert_number(&s, "top", top);
  assert_number(&s, "left", left);
  assert_number(&s, "size", size);
}

// NOLINTNEXTLINE(misc-no-recursion): this is the program that the chapter follows.
static void plain_fill(fill_run *run, int top, int left, int size) {
  run->calls++;
  expect_event(run, size == 1 ? "baseCase nextStar" : "firstCall recur deeper nextCall", top, left, size);
  if (size == 1) return;
  const int part = size / run->base;
  for (int i = 0; i < run->base; i++)
    for (int j = 0; j < run->base; j++)
      if (brute_is_star(run->base, run->base, run->hole, i, j)) plain_fill(run, top + i * part, left + j * part, part);
      else expect_event(run, "skip", top + i * part, left + j * part, part);
  expect_event(run, "returned finished", top, left, size);
}

TEST(the_fill_steps_are_the_calls_skips_and_returns_of_a_plain_fill) {
  const int carpets[][3] = {{3, 3, 1}, {27, 3, 1}, {16, 4, 2}, {25, 5, 3}};
  for (int i = 0; i < LL_COUNT(carpets); i++) {
    const int *carpet = carpets[i];
    const ll_phrase link = LL_PHRASE("side=#&base=#&hole=#", carpet[0], carpet[1], carpet[2]);
    fill_run run = {open_solved(ll_span_of(link.text), (ll_span){0}), carpet[1], carpet[2], 2, 0};
    plain_fill(&run, 0, 0, carpet[0]);
    const step printing = step_at(run.session, "fill", run.k + 1);
    assert_field(&printing, "say", "printGrid");
    assert_number(&printing, "calls", run.calls);
    assert_ends_at(run.session, "fill", run.k + 2);
    ll_session_free(run.session);
  }
}

static const char *verdict(ll_line p, ll_line q, ll_point *seen, int *seen_count) {
  ll_point star;
  if (p.a * q.b == q.a * p.b) return p.a * q.c == q.a * p.c && p.b * q.c == q.b * p.c ? "same" : "parallel";
  if (!brute_star_of(p, q, &star)) return "miss";
  for (int i = 0; i < *seen_count; i++)
    if (seen[i].x == star.x && seen[i].y == star.y) return "oldStar";
  seen[(*seen_count)++] = star;
  return "newStar";
}

static void check_rows(ll_session *session, const point_list *stars) {
  const int64_t top = stars->items[0].y, bottom = stars->items[stars->count - 1].y;
  for (int64_t y = top; y >= bottom; y--) {
    int in_row = 0;
    for (size_t i = 0; i < stars->count; i++) in_row += stars->items[i].y == y;
    const step s = step_at(session, "rows", top - y + 2);
    assert_number(&s, "y", y);
    assert_number(&s, "row", top - y);
    assert_number(&s, "inRow", in_row);
  }
  assert_ends_at(session, "rows", top - bottom + 3);
}

TEST(the_lines_steps_are_the_pairs_and_then_the_rows_in_order) {
  enum { MOST = 10 };
  uint64_t seed = 18;
  for (int round = 0; round < 90; round++) {
    const int count = round % MOST + 1;
    ll_line lines[MOST];
    ll_text input = {0};
    for (int i = 0; i < count; i++) {
      lines[i].a = random_in(&seed, -2, 2);
      lines[i].b = lines[i].a ? random_in(&seed, -2, 2) : 2;
      lines[i].c = random_in(&seed, -3, 3);
      LL_PRINT(&input, "# # #\n", lines[i].a, lines[i].b, lines[i].c);
    }
    ll_session *session = open_solved(ll_span_of("lab=lines"), ll_text_span(&input));
    ll_point seen[MOST * MOST];
    int k = 0, seen_count = 0;
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++) {
        const step s = step_at(session, "pairs", ++k);
        assert_number(&s, "i", i + 1);
        assert_number(&s, "j", j + 1);
        assert_field(&s, "say", verdict(lines[i], lines[j], seen, &seen_count));
      }
    }
    assert_ends_at(session, "pairs", k);
    point_list stars = brute_stars(lines, count);
    if (stars.count > 0) check_rows(session, &stars);
    free(stars.items);
    ll_text_free(&input);
    ll_session_free(session);
  }
}

static void check_totals(ll_session *session, int m, int n, int upright) {
  square_list squares = brute_squares(m, n);
  int odd = 0;
  for (size_t i = 0; i < squares.count; i++) odd += squares.items[i].area % 2 == 1;
  free(squares.items);
  const step s = step_at(session, "formula", 4);
  assert_number(&s, "upright", upright);
  assert_number(&s, "tilted", odd - upright);
  assert_number(&s, "total", odd);
}

TEST(the_squares_steps_place_each_upright_square_and_end_on_the_count) {
  for (int grid = 0; grid < 64; grid++) {
    const int m = grid % 8 + 1, n = grid / 8 + 1;
    ll_session *session = open_solved(ll_span_of(LL_PHRASE("grid=#x#", m, n).text), (ll_span){0});
    int k = 0;
    for (int side = 1; side <= m; side += 2)
      for (int y = 0; y + side <= n; y++)
        for (int x = 0; x + side <= m; x++) {
          const step s = step_at(session, "upright", ++k);
          assert_number(&s, "L", side);
          assert_number(&s, "x", x);
          assert_number(&s, "y", y);
        }
    assert_ends_at(session, "upright", k);
    check_totals(session, m, n, k);
    ll_session_free(session);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_carpet_steps_are_the_calls_of_the_recursive_test),
      cmocka_unit_test(the_fill_steps_are_the_calls_skips_and_returns_of_a_plain_fill),
      cmocka_unit_test(the_lines_steps_are_the_pairs_and_then_the_rows_in_order),
      cmocka_unit_test(the_squares_steps_place_each_upright_square_and_end_on_the_count),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
