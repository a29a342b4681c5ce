// Where a check puts the wrong cells, and that no output upsets it.
#include "judge/check.h"
#include "support/random.h"
#include "support/sessions.h"
#include "support/unit.h"

// Stars at (0, 0), (2, 0), (0, 1) and (2, 1).
static const char FOUR_STARS[] = "lines=1,0,0;0,1,0;50000,0,-100000;0,50000,-50000";

static void check(ll_session *session, ll_span output, bool exact) {
  ll_text answer = {0}, json = {0};
  assert_true(ll_session_answer(session, 0, &answer));
  ll_highlights wrong = {0};
  ll_check((ll_attempt){ll_session_lab(session), ll_session_model(session), ll_text_span(&answer), output, exact},
           &wrong, &json);
  ll_session_set_highlights(session, wrong);
  assert_false(json.failed);
  ll_text_free(&answer);
  ll_text_free(&json);
}

static void assert_one_cell(const char *link, const char *output, ll_highlight cell, ll_point corner) {
  ll_session *session = open_solved(ll_span_of(link), (ll_span){0});
  check(session, ll_span_of(output), false);
  const ll_highlights *wrong = ll_session_highlights(session);
  assert_int_equal(wrong->cells.count, 1);
  assert_int_equal(wrong->cells.items[0].row, cell.row);
  assert_int_equal(wrong->cells.items[0].column, cell.column);
  assert_true(ll_same_point((ll_point){wrong->box.column, wrong->box.row}, corner));
  ll_session_free(session);
}

TEST(a_picture_with_another_box_is_laid_on_its_stars) {
  assert_one_cell(FOUR_STARS, "*....\n..*.*\n..*.*", (ll_highlight){.row = -1, .column = -2}, (ll_point){-2, -1});
  assert_one_cell(FOUR_STARS, ".....\n.*.*.\n...*.\n.....", (ll_highlight){.row = 1}, (ll_point){-1, -1});
}

// The lone star could be either; but only the one at (1, 0) survives 32 bits.
TEST(a_cause_settles_where_a_picture_lies) {
  assert_one_cell("lines=65536,0,0;0,65536,0;1,0,-1", "*", (ll_highlight){0}, (ll_point){1, 0});
}

TEST(no_star_is_marked_where_the_picture_could_lie_in_several_places) {
  ll_session *session = open_solved(ll_span_of("lines=x=1;x=3;y=1"), (ll_span){0});
  check(session, ll_span_of("*"), false);
  assert_int_equal(ll_session_highlights(session)->cells.count, 0);
  assert_int_equal(ll_session_highlights(session)->box.rows, 0);
  ll_session_free(session);
}

TEST(any_output_is_checked_and_drawn) {
  const char *const links[] = {FOUR_STARS,
                               "lines=x=0;x=1",
                               "lines=1e9,1,1e9;999999999,1,-1e9",
                               "side=1",
                               "side=3",
                               "side=9&window=2,3,1,3&chars=별.",
                               "grid=0x0",
                               "grid=2x2;3x3&area=even"};
  const char *const pieces[] = {"*", "*", ".", " ", "\n", "\n", "4", "0", "별", "\xEB", "a: ", "\r", "-"};
  uint64_t seed = 11;
  for (int i = 0; i < LL_COUNT(links); i++) {
    ll_session *session = open_solved(ll_span_of(links[i]), (ll_span){0});
    for (int round = 0; round < 500; round++) {
      ll_text output = {0};
      for (int64_t left = random_in(&seed, 0, 12); left > 0; left--)
        ll_text_put(&output, pieces[random_in(&seed, 0, LL_COUNT(pieces) - 1)]);
      check(session, round ? ll_text_span(&output) : (ll_span){0}, round % 2);
      if (round % 50 == 0) require_picture(session, 60 + round / 50, 50, 1);
      ll_text_free(&output);
    }
    ll_session_free(session);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_picture_with_another_box_is_laid_on_its_stars),
      cmocka_unit_test(a_cause_settles_where_a_picture_lies),
      cmocka_unit_test(no_star_is_marked_where_the_picture_could_lie_in_several_places),
      cmocka_unit_test(any_output_is_checked_and_drawn),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
