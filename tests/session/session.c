#include "session/link.h"
#include "support/actions.h"
#include "support/random.h"
#include "support/sessions.h"
#include "support/unit.h"

typedef struct script {
  char bytes[16];
} script;

static ll_span refill(script *s, uint64_t *seed) {
  for (int i = 0; i < LL_COUNT(s->bytes); i++) s->bytes[i] = (char)random_in(seed, -128, 127);
  return (ll_span){s->bytes, s->bytes + sizeof s->bytes};
}

static ll_phrase input_of(const ll_session *session) {
  ll_phrase phrase = {{0}};
  const ll_span input = ll_state_get(ll_session_keys(session), ll_session_lab(session)->keys[0].name);
  snprintf(phrase.text, sizeof phrase.text, "%.*s", (int)ll_span_length(input), input.at);
  return phrase;
}

static void edit(ll_session *session, const char *changes, ll_edit how) {
  ll_session_edit(session, ll_span_of(changes), how);
}

TEST(after_any_actions_a_session_is_what_its_link_says) {
  uint64_t seed = 19;
  script s;
  for (int round = 0; round < 120; round++) {
    ll_span bytes = refill(&s, &seed);
    ll_session *session = open_solved(ll_span_of(take_figure(&bytes)), (ll_span){0});
    ll_session_resize(session, 320, 240);
    for (int action = 1; action <= 60; action++) {
      bytes = refill(&s, &seed);
      take_action(&bytes, session);
      require_json(session);
      require_round_trip(session);
      if (action % 20 == 0) require_picture(session, 160, 120, 0.5);
    }
    ll_session_free(session);
  }
}

TEST(any_bytes_in_a_value_survive_a_link) {
  uint64_t seed = 20;
  script s;
  for (int round = 0; round < 2000; round++) {
    const ll_span value = refill(&s, &seed);
    ll_text link = {0};
    ll_state state = {0};
    ll_link_add(&link, "lines", value);
    ll_link_add(&link, "theme", ll_span_of("dark"));
    for (const char *unsafe = " \"'<>()[]#\n"; *unsafe; unsafe++)
      assert_false(ll_span_has(ll_text_span(&link), *unsafe));
    assert_null(ll_link_read(ll_text_span(&link), &state).code);
    assert_true(ll_span_equals(ll_state_get(&state, "lines"), value));
    ll_state_free(&state);
    ll_text_free(&link);
  }
}

TEST(undo_and_redo_move_along_a_plain_list_of_edits) {
  enum { ACTIONS = 400 };
  uint64_t seed = 21;
  int sides[ACTIONS + 1] = {1}, at = 0, last = 0;
  ll_session *session = open_solved(ll_span_of("side=1"), (ll_span){0});
  for (int action = 0; action < ACTIONS; action++) {
    const int direction = (int)random_in(&seed, -1, 1);
    if (direction == 0) {
      last = ++at;
      sides[at] = action + 2;
      edit(session, LL_PHRASE("side=#", sides[at]).text, LL_BY_USER);
    } else {
      (direction < 0 ? ll_session_undo : ll_session_redo)(session);
      if (at + direction >= 0 && at + direction <= last) at += direction;
    }
    assert_string_equal(input_of(session).text, LL_PHRASE("#", sides[at]).text);
  }
  ll_session_free(session);
}

TEST(a_burst_of_typing_is_undone_in_one_step) {
  ll_session *session = open_solved(ll_span_of("side=9"), (ll_span){0});
  edit(session, "side=2", LL_BY_TYPING);
  edit(session, "side=24", LL_BY_TYPING);
  edit(session, "side=243", LL_BY_TYPING);
  ll_session_end_edit(session);
  ll_session_undo(session);
  assert_string_equal(input_of(session).text, "9");
  ll_session_redo(session);
  assert_string_equal(input_of(session).text, "243");
  ll_session_free(session);
}

TEST(undo_never_changes_the_lab) {
  ll_session *session = open_solved(ll_span_of("side=9"), (ll_span){0});
  edit(session, "side=27", LL_BY_USER);
  edit(session, "lab=squares", LL_BY_USER);
  ll_session_undo(session);
  assert_string_equal(ll_session_lab(session)->name, "squares");
  edit(session, "lab=carpet", LL_BY_USER);
  ll_session_undo(session);
  assert_string_equal(input_of(session).text, "9");
  ll_session_free(session);
}

TEST(a_sealed_link_that_is_cut_anywhere_says_so_and_keeps_its_text) {
  const ll_span whole = ll_span_of("to=end&lab=lines&lines=y=2x%2B1;x=-12&view=-40,-40,80,60&theme=dark&end=1");
  ll_session *session = ll_figure_new(false);
  for (ll_span cut = {whole.at, whole.at + 2}; cut.end < whole.end; cut.end++) {
    ll_text kept = {0};
    ll_session_open(session, cut, (ll_span){0});
    ll_session_link(session, &kept);
    assert_ptr_equal(ll_session_link_error(session).code, LL_CUT_LINK);
    assert_null(ll_session_model(session));
    assert_true(ll_span_equals(ll_text_span(&kept), cut));
    ll_text_free(&kept);
  }
  assert_false(ll_state_has(ll_session_keys(session), "lines"));
  ll_session_open(session, ll_span_of("to=end&lab=lines&lines=y=1;x=5&end=1&theme=dark"), (ll_span){0});
  assert_null(ll_session_link_error(session).code);
  assert_true(ll_session_solved(session));
  ll_session_free(session);
}

TEST(a_recorded_view_holds_all_that_was_seen) {
  uint64_t seed = 22;
  for (int round = 0; round < 200; round++) {
    ll_session *session = open_solved(ll_span_of(round % 2 ? "lab=lines" : "lab=carpet"), (ll_span){0});
    ll_session_resize(session, 320, 240);
    const ll_spot to = {(double)random_in(&seed, 100, 200), (double)random_in(&seed, 100, 200)};
    ll_session_move(session, (ll_spot){160, 120}, to, (double)random_in(&seed, 5, 90) / 10, false);
    ll_wide v[4];
    assert_int_equal(ll_state_integers(ll_session_keys(session), "view", v, 4), 4);
    const ll_area held = ll_camera_area(&ll_session_view(session)->camera, (ll_rect){v[0], v[1], v[2], v[3]});
    assert_true(held.left <= 0.5 && held.top <= 0.5 && held.right >= 319.5 && held.bottom >= 239.5);
    assert_true(held.left > -ll_session_view(session)->camera.unit &&
                held.right < 320 + ll_session_view(session)->camera.unit);
    ll_session_free(session);
  }
}

TEST(switching_labs_loses_no_input) {
  ll_session *session = open_solved(ll_span_of("lines=x=1%0Ay="), (ll_span){0});
  edit(session, "lab=squares&grid=2 3", LL_BY_USER);
  edit(session, "lab=lines", LL_BY_USER);
  assert_string_equal(input_of(session).text, "x=1\ny=");
  edit(session, "lab=squares", LL_BY_USER);
  assert_string_equal(input_of(session).text, "2 3");
  ll_session_free(session);
}

TEST(a_long_solve_is_sliced_and_dropped_when_the_input_changes) {
  ll_text input = {0}, answer = {0};
  for (int i = 0; i < 4000; i++) LL_PRINT(&input, "# 1 0\n", i);
  ll_session *session = ll_figure_new(true);
  ll_session_open(session, ll_span_of("lab=lines"), ll_text_span(&input));
  assert_true(ll_session_work(session));
  assert_false(ll_session_answer(session, 0, &answer));
  edit(session, "lines=y=1;x=1;x=-1", LL_BY_USER);
  assert_false(ll_session_work(session));
  assert_true(ll_session_answer(session, 0, &answer));
  assert_true(ll_span_is(ll_text_span(&answer), "*.*\n"));
  ll_session_free(session);
  ll_text_free(&input);
  ll_text_free(&answer);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(after_any_actions_a_session_is_what_its_link_says),
      cmocka_unit_test(any_bytes_in_a_value_survive_a_link),
      cmocka_unit_test(undo_and_redo_move_along_a_plain_list_of_edits),
      cmocka_unit_test(a_burst_of_typing_is_undone_in_one_step),
      cmocka_unit_test(undo_never_changes_the_lab),
      cmocka_unit_test(a_sealed_link_that_is_cut_anywhere_says_so_and_keeps_its_text),
      cmocka_unit_test(a_recorded_view_holds_all_that_was_seen),
      cmocka_unit_test(switching_labs_loses_no_input),
      cmocka_unit_test(a_long_solve_is_sliced_and_dropped_when_the_input_changes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
