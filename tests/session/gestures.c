// What taps and drags do in each lab, and what the readout says of them.
#include <stdlib.h>

#include "session/input.h"
#include "support/brute.h"
#include "support/figures.h"
#include "support/unit.h"

static void act(ll_session *session, ll_pointer_action action, ll_spot at, int flags) {
  ll_input_pointer(session, action, (ll_finger){0, at}, flags);
}

static void tap(ll_session *session, ll_spot at) {
  act(session, LL_DOWN, at, 0);
  act(session, LL_UP, at, 0);
}

static void drag(ll_session *session, ll_spot from, ll_spot to, int flags) {
  act(session, LL_DOWN, from, flags);
  act(session, LL_MOVE, to, flags);
  act(session, LL_UP, to, flags);
}

static void assert_key(const ll_session *session, const char *key, const char *value) {
  const ll_span held = ll_state_get(ll_session_keys(session), key);
  if (!ll_span_is(held, value)) fail_msg("%s is \"%.*s\", not \"%s\"", key, (int)ll_span_length(held), held.at, value);
}

// Counts the handles in the picture, and gives the last.
static int find_rings(const ll_session *session, ll_spot *last) {
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  int count = 0;
  for (size_t i = 0; i < scene.shapes.count; i++) {
    const ll_shape *shape = &scene.shapes.items[i];
    if (shape->kind == LL_DISC && shape->disc.ring == 3) count++, *last = shape->disc.centre;
  }
  ll_scene_free(&scene);
  return count;
}

static const char far_lines[] = "100000 1 100000\n99999 1 -100000";
static const int64_t FAR_X = -200000, FAR_Y = 19999900000;

TEST(a_line_too_far_out_to_draw_says_so_during_and_after_the_drag) {
  for (int touch = 0; touch < 2; touch++) {
    const int flags = LL_SHIFT | (touch ? LL_TOUCH : 0);
    ll_session *session = open_framed("lab=lines", far_lines, 600, 400);
    const ll_spot from = spot_of(session, FAR_X + 1, FAR_Y), to = spot_of(session, FAR_X + 3, FAR_Y + 1);
    act(session, LL_DOWN, from, flags);
    act(session, LL_MOVE, to, flags);
    assert_true(status_has(session, "say", "tooFar"));
    act(session, LL_UP, to, flags);
    assert_true(status_has(session, "say", "tooFar"));
    assert_true(status_has(session, "rows", "2"));
    tap(session, spot_of(session, FAR_X, FAR_Y));
    assert_true(status_has(session, "say", "placedStar"));
    // An upright line needs no large number.
    drag(session, from, spot_of(session, FAR_X + 1, FAR_Y + 2), flags);
    assert_key(session, "line", "3");
    ll_session_free(session);
  }
}

TEST(a_ring_that_cannot_move_its_line_says_so) {
  ll_session *session = open_framed("lab=lines&line=1", far_lines, 600, 400);
  ll_spot ring = {0, 0};
  assert_int_equal(find_rings(session, &ring), 2);
  drag(session, ring, (ll_spot){ring.x + 120, ring.y}, 0);
  assert_true(status_has(session, "say", "tooFar"));
  assert_int_equal(find_rings(session, &ring), 2);
  ll_session_free(session);
}

TEST(the_readout_speaks_of_rings_just_when_they_are_drawn) {
  const char *const links[] = {"lab=lines&line=1", "lab=lines&line=1&view=100,-5,110,5",
                               "lab=lines&line=1&step=setup.1"};
  for (int i = 0; i < LL_COUNT(links); i++) {
    ll_session *session = open_framed(links[i], NULL, 600, 400);
    ll_spot ring;
    assert_int_equal(find_rings(session, &ring), i == 0 ? 2 : 0);
    assert_true(status_has(session, "say", i == 0 ? "pickedLine" : "line"));
    ll_session_free(session);
  }
}

TEST(drawing_and_dragging_a_line_change_one_row_of_what_was_typed) {
  ll_session *session = open_framed("lab=lines&view=-6,-6,6,6", "", 600, 600);
  ll_session_edit(session, ll_span_of("lines=%23 mine%0Ax=5 %23 wall%0A%0A  y=4  // roof%0A%23 end"), LL_BY_TYPING);
  ll_session_end_edit(session);
  drag(session, spot_of(session, 0, 0), spot_of(session, 1, 1), LL_SHIFT);
  assert_key(session, "lines", "# mine\nx=5 # wall\n\n  y=4  // roof\nx - y = 0\n# end");
  ll_spot ring = {0, 0};
  assert_int_equal(find_rings(session, &ring), 2);
  assert_near(ll_distance(ring, spot_of(session, 1, 1)), 0, 0.01);
  drag(session, ring, spot_of(session, 1, 2), 0);
  assert_key(session, "lines", "# mine\nx=5 # wall\n\n  y=4  // roof\n2x - y = 0\n# end");
  ll_session_free(session);
}

TEST(resizing_a_grid_keeps_the_rest_of_the_text_or_else_the_rest_of_the_rows) {
  const char *const cases[][2] = {{"grid=%23 mine%0A 4 4 %23 this%0A2   2%0A0 0", "# mine\n 5 3 # this\n2   2\n0 0"},
                                  {"grid=[[4, 4], [2, 2]]", "5 3\n2 2"}};
  for (int i = 0; i < LL_COUNT(cases); i++) {
    ll_session *session = open_framed("lab=squares&view=-1,-1,14,8", NULL, 900, 540);
    ll_session_edit(session, ll_span_of(cases[i][0]), LL_BY_PROGRAM);
    drag(session, spot_of(session, 4, 4), spot_of(session, 5, 3), 0);
    assert_key(session, "grid", cases[i][1]);
    ll_session_free(session);
  }
}

TEST(taps_on_the_chart_and_the_grid_reach_every_square_of_the_first_picture) {
  enum { COUNT = 28 }; // the judge's sample, for 4 × 4
  const int sizes[][2] = {{360, 240}, {360, 420}};
  for (int size = 0; size < LL_COUNT(sizes); size++) {
    const int width = sizes[size][0], height = sizes[size][1];
    ll_session *session = open_framed("lab=squares", NULL, width, height);
    bool picked[COUNT + 1] = {false};
    for (int at = 0; at < width / 15 * (height / 15); at++) {
      const int x = at % (width / 15) * 15, y = at / (width / 15) * 15;
      const ll_spot spot = {x, y};
      if (size ? spot.y < 285 : spot.x < 200) continue;
      ll_session_edit(session, ll_span_of("square&box"), LL_BY_PROGRAM);
      tap(session, spot);
      if (!ll_state_has(ll_session_keys(session), "square")) continue;
      for (int cell = 0; cell < 16; cell++) {
        tap(session,
            ll_between(spot_of(session, cell % 4, cell / 4), spot_of(session, cell % 4 + 1, cell / 4 + 1), 0.5));
        for (int index = 1; index <= COUNT; index++)
          picked[index] = picked[index] || status_has(session, "index", LL_PHRASE("#", index).text);
      }
    }
    for (int index = 1; index <= COUNT; index++) assert_true(picked[index]);
    ll_session_free(session);
  }
}

static bool has_key(const ll_session *session, const char *key) { return ll_state_has(ll_session_keys(session), key); }

// The square 3,2,1,1 has its corners at (3, 1), (6, 3), (4, 6) and (1, 4).
static const char turning[] = "grid=8x7&square=3,2,1,1";

TEST(dragging_any_corner_to_a_point_of_the_box_gives_the_square_with_a_corner_there) {
  const ll_point corners[] = {{3, 1}, {6, 3}, {4, 6}, {1, 4}};
  square_list squares = brute_squares(5, 5);
  int tried = 0;
  for (const brute_square *wanted = squares.items; wanted < squares.items + squares.count; wanted++) {
    const ll_point side = wanted->side;
    if (side.x + side.y != 5) continue;
    ll_point to = {wanted->corner.x + 1, wanted->corner.y + 1}, along = side;
    for (int i = 0; i < 16; i++, tried++) {
      ll_session *session = open_framed(turning, NULL, 360, 420);
      const ll_spot from = spot_of(session, corners[i / 4].x, corners[i / 4].y);
      const int flags = i % 2 ? LL_TOUCH | LL_NO_PAN : 0;
      act(session, LL_DOWN, from, flags);
      act(session, LL_MOVE, (ll_spot){0, 0}, flags);
      act(session, LL_MOVE, spot_of(session, to.x, to.y), flags);
      act(session, LL_UP, spot_of(session, to.x, to.y), flags);
      assert_key(session, "square", LL_PHRASE("#,#,1,1", side.x, side.y).text);
      assert_true(status_has(session, "area", LL_PHRASE("#", wanted->area).text));
      assert_false(has_key(session, "view"));
      ll_session_free(session);
      to = (ll_point){to.x + along.x, to.y + along.y};
      along = (ll_point){-along.y, along.x};
    }
  }
  assert_int_equal(tried, 5 * 16);
  free(squares.items);
}

TEST(a_squares_middle_slides_it_within_the_grid_and_a_drag_beside_it_pans) {
  ll_session *session = open_framed(turning, NULL, 900, 540);
  drag(session, spot_of(session, 3, 3), spot_of(session, 5, 2), 0);
  assert_key(session, "square", "3,2,3,0");
  drag(session, spot_of(session, 6, 3), spot_of(session, 0, 7), 0);
  assert_key(session, "square", "3,2,0,2");
  assert_false(has_key(session, "view"));
  // This point is in the box, but outside the square.
  drag(session, spot_of(session, 0, 2), spot_of(session, 1, 2), 0);
  assert_key(session, "square", "3,2,0,2");
  assert_true(has_key(session, "view"));
  ll_session_free(session);
}

TEST(a_tap_on_a_corner_turns_the_square_by_one_point) {
  ll_session *session = open_framed("grid=4x4&square=1,2", NULL, 900, 540);
  tap(session, spot_of(session, 2, 0));
  assert_key(session, "square", "3,0");
  tap(session, spot_of(session, 0, 3));
  assert_key(session, "square", "2,1");
  ll_session_free(session);
}

static void press(ll_session *session, const ll_command *commands, int count) {
  for (int i = 0; i < count; i++) ll_input_command(session, commands[i], false);
}

TEST(the_keyboard_turns_and_slides_a_square) {
  // The crosshair starts in the middle of the view, which is (3, 1).
  ll_session *session = open_framed("grid=8x7&square=3,2,1,1&show=grid,squares&view=-3,-5,9,7", NULL, 600, 600);
  press(session, (ll_command[]){LL_HOLD, LL_RIGHT, LL_RIGHT, LL_HOLD}, 4);
  assert_key(session, "square", "1,4,1,1");
  press(session, (ll_command[]){LL_UPWARD, LL_LEFT, LL_HOLD, LL_RIGHT, LL_DOWNWARD, LL_CHOOSE}, 6);
  assert_key(session, "square", "1,4,2,0");
  ll_session_free(session);
}

TEST(a_step_lets_its_square_move_only_while_it_asks_about_that) {
  ll_session *session = open_framed("grid=8x7&step=boxes.3", NULL, 360, 320);
  assert_false(ll_input_would_grab(session, spot_of(session, 5, 2), 0));
  ll_session_ask(session, true);
  ll_session_tick(session, 1);
  drag(session, spot_of(session, 5, 2), spot_of(session, 4, 2), 0);
  assert_key(session, "square", "4,1,3,2");
  assert_true(ll_session_view(session)->asking);
  assert_false(ll_input_would_grab(session, spot_of(session, 5, 4), 0));
  ll_session_free(session);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_line_too_far_out_to_draw_says_so_during_and_after_the_drag),
      cmocka_unit_test(a_ring_that_cannot_move_its_line_says_so),
      cmocka_unit_test(the_readout_speaks_of_rings_just_when_they_are_drawn),
      cmocka_unit_test(drawing_and_dragging_a_line_change_one_row_of_what_was_typed),
      cmocka_unit_test(resizing_a_grid_keeps_the_rest_of_the_text_or_else_the_rest_of_the_rows),
      cmocka_unit_test(taps_on_the_chart_and_the_grid_reach_every_square_of_the_first_picture),
      cmocka_unit_test(dragging_any_corner_to_a_point_of_the_box_gives_the_square_with_a_corner_there),
      cmocka_unit_test(a_squares_middle_slides_it_within_the_grid_and_a_drag_beside_it_pans),
      cmocka_unit_test(a_tap_on_a_corner_turns_the_square_by_one_point),
      cmocka_unit_test(the_keyboard_turns_and_slides_a_square),
      cmocka_unit_test(a_step_lets_its_square_move_only_while_it_asks_about_that),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
