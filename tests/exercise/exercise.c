// Exercises: what a seed gives, what a try is worth, and that nothing shows the answer before it.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/svg.h"
#include "exercise/exercise.h"
#include "session/input.h"
#include "support/brute.h"
#include "support/figures.h"
#include "support/unit.h"

enum { CLASS = 40 };

static ll_session *open_seed(const char *lab, int seed) {
  char link[60];
  snprintf(link, sizeof link, "lab=%s&task=answer&seed=%d", lab, seed);
  return open_framed(link, NULL, 360, 340);
}

static void edit(ll_session *session, const char *changes, ll_edit how) {
  ll_session_edit(session, ll_span_of(changes), how);
}

static ll_phrase link_of(const ll_session *session) {
  ll_text link = {0};
  ll_phrase phrase;
  ll_session_link(session, &link);
  snprintf(phrase.text, sizeof phrase.text, "%.*s", (int)link.count, link.items);
  ll_text_free(&link);
  return phrase;
}

#define assert_link(session, expected)                                                                                 \
  do {                                                                                                                 \
    const ll_phrase link_ = link_of(session);                                                                          \
    assert_string_equal(link_.text, expected);                                                                         \
  } while (0)

// With a finger, a little off the middle of the place.
static void tap(ll_session *session, ll_point place) {
  const double off = ll_session_view(session)->camera.unit * (ll_session_lab(session)->picks_cells ? 0.7 : 0.3);
  const ll_spot at = spot_of(session, place.x, place.y);
  const ll_finger finger = {0, {at.x + off, at.y + off}};
  assert_false(ll_input_would_grab(session, finger.at, LL_TOUCH));
  ll_input_pointer(session, LL_DOWN, finger, LL_TOUCH | LL_NO_PAN);
  ll_input_pointer(session, LL_UP, finger, LL_TOUCH | LL_NO_PAN);
}

static void act(ll_session *session, ll_try_action action, ll_phrase typed) {
  ll_text next = {0};
  assert_true(ll_exercise_act(session, action, ll_span_of(typed.text), &next));
  ll_state_adopt(ll_session_editable_keys(session), "try", &next);
  ll_session_refresh(session, LL_BY_USER);
}

static bool passes(ll_session *session, ll_wide count) {
  act(session, LL_CHECK_TRY, LL_PHRASE("#", count));
  require_json(session);
  return status_has(session, "phase", "right");
}

static void assert_all_differ(const uint64_t *answers) {
  for (int i = 0; i < CLASS; i++)
    for (int j = 0; j < i; j++) assert_true(answers[i] != answers[j]);
}

static int lines_of(const ll_session *session, ll_line *lines) {
  ll_text input = {0};
  ll_session_lab(session)->write_input(ll_session_model(session), LL_FOR_LINK, &input);
  int count = 0;
  for (ll_span rest = ll_text_span(&input); rest.at < rest.end; count++) {
    ll_wide v[3];
    assert_int_equal(ll_span_integers(ll_span_cut(&rest, ';'), v, 3), 3);
    lines[count] = (ll_line){(int64_t)v[0], (int64_t)v[1], (int64_t)v[2]};
  }
  ll_text_free(&input);
  return count;
}

// The crossings that are no stars, each of which must be in sight and plainly off the lattice.
static int count_decoys(const ll_line *lines, int count) {
  int decoys = 0;
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < i; j++) {
      const ll_line p = lines[i], q = lines[j];
      const double d = (double)(p.a * q.b - q.a * p.b);
      if (d == 0 || brute_star_of(p, q, &(ll_point){0})) continue;
      const double x = (double)(q.c * p.b - p.c * q.b) / d, y = (double)(p.c * q.a - q.c * p.a) / d;
      assert_true(fmax(fabs(x), fabs(y)) <= 5 && fmax(fabs(x - round(x)), fabs(y - round(y))) > 0.33);
      decoys++;
    }
  }
  return decoys;
}

TEST(each_seed_has_a_few_stars_of_its_own_and_just_those_are_right) {
  uint64_t answers[CLASS] = {0};
  for (int seed = 0; seed < CLASS; seed++) {
    ll_session *session = open_seed("lines", seed + 1);
    ll_line lines[8];
    const int count = lines_of(session, lines);
    const point_list stars = brute_stars(lines, count);
    assert_in_range(stars.count, 3, 4);
    assert_true(count_decoys(lines, count) >= 2 && ll_session_view(session)->camera.unit >= 24);
    for (size_t i = 0; i < stars.count; i++) {
      assert_false(passes(session, 0));
      assert_true(status_has(session, "say", "missed"));
      tap(session, stars.items[i]);
      answers[seed] = answers[seed] * 256 + (uint64_t)((stars.items[i].x + 6) * 16 + stars.items[i].y + 6);
    }
    tap(session, (ll_point){6, 6});
    assert_false(passes(session, 0));
    tap(session, (ll_point){6, 6});
    assert_true(passes(session, 0));
    free(stars.items);
    ll_session_free(session);
  }
  assert_all_differ(answers);
}

TEST(each_seed_has_a_window_of_its_own_and_just_its_blanks_are_right) {
  uint64_t answers[CLASS] = {0};
  for (int seed = 0; seed < CLASS; seed++) {
    ll_session *session = open_seed("carpet", seed - 7);
    ll_wide window[4];
    assert_int_equal(ll_state_integers(ll_session_keys(session), "window", window, 4), 4);
    assert_true(window[1] - window[0] == 7 && window[3] - window[2] == 7 &&
                ll_session_view(session)->camera.unit >= 32);
    for (int i = 0; i < 64; i++) {
      const ll_point cell = {(int64_t)window[2] + i % 8, (int64_t)window[0] + i / 8};
      if (brute_is_star(27, 3, 1, cell.y, cell.x)) continue;
      assert_false(passes(session, 0));
      assert_true(status_has(session, "row", LL_PHRASE("#", cell.y).text));
      tap(session, cell);
      answers[seed] |= UINT64_C(1) << i;
    }
    assert_in_range(__builtin_popcountll(answers[seed]), 7, 18);
    assert_true(passes(session, 0));
    ll_session_free(session);
  }
  assert_all_differ(answers);
}

TEST(each_seed_has_a_count_of_its_own_and_a_known_blunder_is_named) {
  uint64_t answers[CLASS] = {0};
  for (int seed = 0; seed < CLASS; seed++) {
    ll_session *session = open_seed("squares", seed + 1000);
    const ll_rect grid = ll_session_framing(session).rect;
    const square_list squares = brute_squares((int)grid.x2, (int)grid.y2);
    uint64_t upright = 0;
    for (size_t i = 0; i < squares.count; i++) {
      answers[seed] += (uint64_t)(squares.items[i].area % 2);
      upright += squares.items[i].area % 2 && squares.items[i].side.y == 0;
    }
    assert_true(upright < answers[seed] && LL_MIN(grid.x2, grid.y2) <= 6);
    assert_true(!passes(session, upright) && status_has(session, "say", "upright"));
    assert_true(!passes(session, squares.count) && status_has(session, "say", "parity"));
    assert_true(!passes(session, answers[seed] + 1) && status_has(session, "say", "tooMany"));
    assert_true(passes(session, answers[seed]));
    free(squares.items);
    ll_session_free(session);
  }
  assert_all_differ(answers);
}

// These are promised: a change here hands last term's students another problem.
TEST(a_seed_gives_what_it_always_has) {
  static const char *const pinned[][2] = {
      {"lab=carpet&seed=1", "lab=carpet&side=27&window=3,10,1,8&seed=1"},
      {"lab=carpet&seed=-20261225", "lab=carpet&side=27&window=0,7,5,12&seed=-20261225"},
      {"lab=carpet&base=5&seed=1", "lab=carpet&side=25&base=5&window=14,21,14,21&seed=1"},
      {"lab=lines&seed=1", "lab=lines&lines=3,-2,-8;1,1,-2;0,1,2;0,1,-2&seed=1"},
      {"lab=lines&seed=-20261225", "lab=lines&lines=1,2,2;2,-1,-1;1,0,-1;1,-3,-10&seed=-20261225"},
      {"lab=lines&seed=123456789012345678901234567890",
       "lab=lines&lines=1,-1,-6;1,1,3;1,-1,-4;0,1,2&seed=123456789012345678901234567890"},
      {"lab=squares&seed=1", "lab=squares&grid=14x6&seed=1"},
      {"lab=squares&seed=-20261225", "lab=squares&grid=11x3&seed=-20261225"},
  };
  for (int i = 0; i < LL_COUNT(pinned); i++) {
    ll_session *session = open_framed(pinned[i][0], NULL, 360, 340);
    assert_link(session, pinned[i][1]);
    ll_session_free(session);
  }
}

// All that a reader can get of a figure but its keys: the picture, pointed at, and the status.
static ll_text sight_of(const char *link) {
  ll_session *session = open_framed(link, NULL, 500, 400);
  ll_input_pointer(session, LL_MOVE, (ll_finger){0, {250, 200}}, 0);
  ll_scene scene = {0};
  ll_text sight = {0}, status = {0};
  ll_session_draw(session, &scene);
  ll_write_svg(&scene, 1, &sight);
  ll_session_status(session, &status);
  ll_text_char(&status, '\0');
  static const char *const telling[] = {"\"facts\"", "\"readout\"", "\"size\"", "\"step\"", "\"stages\"", "\"mode\""};
  for (int i = 0; i < LL_COUNT(telling); i++) assert_null(strstr(status.items, telling[i]));
  ll_text_put(&sight, strstr(status.items, "\"task\":{"));
  ll_text_free(&status);
  ll_scene_free(&scene);
  ll_session_free(session);
  return sight;
}

TEST(no_pick_layer_or_step_changes_what_the_question_shows) {
  static const char *const pairs[][2] = {
      {"lab=lines&task=answer&show=labels",
       "lab=lines&task=answer&show=labels,stars,box,crossings,characters,answer&point=0,4&pair=1,2&line=1&step=rows.2"},
      {"side=9&task=answer", "side=9&task=answer&cell=4,4&scale=3&show=digits,answer&step=print.1"},
      {"grid=5x4&task=answer", "grid=5x4&task=answer&box=3&square=2,1&show=chart,squares,answer&mode=debug"},
      // Two questions with different answers.
      {"side=5&base=5&hole=1&task=answer", "side=5&base=5&hole=3&task=answer"}};
  for (int i = 0; i < LL_COUNT(pairs); i++) {
    ll_text first = sight_of(pairs[i][0]), second = sight_of(pairs[i][1]);
    if (i + 1 == LL_COUNT(pairs)) first.count = second.count = (size_t)(strstr(first.items, "</svg>") - first.items);
    assert_true(same_text(&first, &second));
    ll_text_free(&first);
    ll_text_free(&second);
  }
}

TEST(the_frame_is_the_same_wherever_the_stars_are) {
  static const char *const links[] = {"task=answer&lines=x=5;y=5", "task=answer&lines=x=-2;y=1;y=-5",
                                      "task=answer&lines=x=1;x=2"};
  for (int i = 0; i < LL_COUNT(links); i++) {
    ll_session *session = open_framed(links[i], NULL, 500, 400);
    const ll_rect rect = ll_session_framing(session).rect;
    assert_true(rect.x1 == -6 && rect.y1 == -6 && rect.x2 == 6 && rect.y2 == 6);
    // With no star, no mark is the answer.
    assert_true(passes(session, 0) == (i == 2));
    ll_session_free(session);
  }
}

TEST(the_walkthrough_opens_after_a_right_answer_or_a_peek_and_leads_back) {
  ll_session *session = open_framed("grid=3x3&task=answer", NULL, 500, 400);
  assert_false(passes(session, 10));
  edit(session, "step=1", LL_BY_USER);
  assert_link(session, "lab=squares&grid=3x3&task=answer&try=10;checks=1");
  act(session, LL_PEEK, (ll_phrase){""});
  edit(session, "step=1", LL_BY_USER);
  assert_true(status_has(session, "chapter", "points"));
  edit(session, "step", LL_BY_USER);
  assert_true(passes(session, 12));
  assert_link(session, "lab=squares&grid=3x3&task=answer&try=12;checks=2;peeked");
  require_round_trip(session);
  // Editing the input beside the walkthrough leaves the exercise.
  edit(session, "step=1", LL_BY_USER);
  edit(session, "grid=4x3", LL_BY_TYPING);
  assert_link(session, "lab=squares&grid=4x3&step=points.1");
  ll_session_free(session);
}

TEST(a_new_seed_brings_a_new_question_but_never_replaces_an_authors_input) {
  ll_session *session = open_framed("lab=squares", NULL, 500, 400), *second = open_seed("squares", 2);
  edit(session, "task=answer&seed=1", LL_BY_AUTHOR);
  assert_false(passes(session, 1));
  edit(session, "seed=2", LL_BY_AUTHOR);
  ll_session_undo(session);
  const ll_phrase expected = link_of(second);
  assert_link(session, expected.text);
  ll_session_open(session, ll_span_of("grid=2x2&seed=1"), (ll_span){0});
  edit(session, "seed=2", LL_BY_AUTHOR);
  assert_link(session, "lab=squares&grid=2x2&seed=2");
  ll_session_free(session);
  ll_session_free(second);
}

TEST(any_input_gets_a_question_or_a_reason_and_a_bad_key_is_named) {
  static const char *const cases[][3] = {
      {"side=4052555153018976267", "say", "part"},
      {"side=4052555153018976267&window=4052555153018976260,4052555153018976266,0,8", "say", "window"},
      {"side=27&window=9,11,0,26", "say", "window"},
      {"side=1&try=checks=1", "phase", "right"},
      {"lines=x=100;y=-200&try=100,-200", "phase", "right"},
      {"lines=x=0;y=0;y=99", "phase", "large"},
      {"lines=x=0;x=0;y=1/2&try=0,0", "say", "near"},
      {"lines=x=0;y=1;0,0,0&try=0,1", "phase", "bad"},
      {"grid=1000000000x1000000000&try=1", "say", "formula"},
      {"grid=0x5&try=0", "phase", "right"},
      {"side=9&try=9,0", "text", "try"},
      {"grid=2x2&try=-4", "text", "try"},
      {"grid=2x2&try=checks=1", "text", "try"},
      {"lab=lines&seed=1.5", "text", "seed"},
      {"lab=lines&task=guess", "text", "task"}};
  for (int i = 0; i < LL_COUNT(cases); i++) {
    char link[160];
    snprintf(link, sizeof link, "task=answer&%s", cases[i][0]);
    ll_session *session = open_framed(link, NULL, 200, 150);
    if (!status_has(session, cases[i][1], cases[i][2])) fail_msg("%s", link);
    require_json(session);
    require_picture(session, 200, 150, 1);
    ll_session_free(session);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_seed_has_a_few_stars_of_its_own_and_just_those_are_right),
      cmocka_unit_test(each_seed_has_a_window_of_its_own_and_just_its_blanks_are_right),
      cmocka_unit_test(each_seed_has_a_count_of_its_own_and_a_known_blunder_is_named),
      cmocka_unit_test(a_seed_gives_what_it_always_has),
      cmocka_unit_test(no_pick_layer_or_step_changes_what_the_question_shows),
      cmocka_unit_test(the_frame_is_the_same_wherever_the_stars_are),
      cmocka_unit_test(the_walkthrough_opens_after_a_right_answer_or_a_peek_and_leads_back),
      cmocka_unit_test(a_new_seed_brings_a_new_question_but_never_replaces_an_authors_input),
      cmocka_unit_test(any_input_gets_a_question_or_a_reason_and_a_bad_key_is_named),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
