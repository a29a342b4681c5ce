// The author's layer: marks, the clip, the tool that edits them, and the names and colours of lines.
#include <math.h>
#include <string.h>

#include "draw/raster.h"
#include "marks/tool.h"
#include "session/input.h"
#include "support/random.h"
#include "support/sessions.h"
#include "support/unit.h"

// A view of STEPS by STEPS gives each lattice step UNIT pixels.
enum { STEPS = 10, UNIT = 20, SIDE = STEPS * UNIT };

static const uint32_t RED = 0xFF1E2AD1, WHITE = 0xFFFFFFFF;

typedef struct picture {
  uint32_t at[SIDE][SIDE];
} picture;

static ll_session *shown(const char *link) {
  ll_session *session = open_solved(ll_span_of(link), (ll_span){0});
  ll_session_resize(session, SIDE, SIDE);
  return session;
}

static void paint(const char *link, picture *out) {
  ll_session *session = shown(link);
  ll_scene scene = {0};
  assert_null(ll_session_link_error(session).code);
  ll_session_draw(session, &scene);
  assert_true(ll_rasterise(&scene, (ll_surface){out->at[0], SIDE, SIDE, 1, NULL}));
  ll_scene_free(&scene);
  ll_session_free(session);
}

// A line that is cut at another place may round a shade differently.
static void assert_shade(uint32_t pixel, uint32_t expected) {
  for (int shift = 0; shift < 24; shift += 8) assert_near(pixel >> shift & 255, expected >> shift & 255, 4);
}

static void assert_key(const ll_session *session, const char *key, const char *value) {
  const ll_span held = ll_state_get(ll_session_keys(session), key);
  if (!ll_span_is(held, value)) fail_msg("%s is \"%.*s\", not \"%s\"", key, (int)ll_span_length(held), held.at, value);
}

static void edit(ll_session *session, const char *changes) {
  ll_session_edit(session, ll_span_of(changes), LL_BY_USER);
}

TEST(a_bad_mark_is_named_by_its_number_and_the_others_are_kept) {
  const struct {
    const char *text;
    ll_code code;
    const char *quoted;
  } cases[] = {{"blob 1,1", LL_UNKNOWN_MARK, "blob"},
               {"point 1", LL_BAD_MARK_NUMBERS, "point 1"},
               {"point 1,2,3", LL_BAD_MARK_NUMBERS, "point 1,2,3"},
               {"point 1.5,2", LL_BAD_MARK_NUMBERS, "point 1.5,2"},
               {"box 1,2,3,4x", LL_BAD_MARK_NUMBERS, "box 1,2,3,4x"},
               {"point 4611686018427387905,0", LL_MARK_TOO_FAR, "point 4611686018427387905,0"},
               {"arrow 1,2,1,2", LL_EMPTY_MARK, "arrow 1,2,1,2"},
               {"segment 1,2,1,2", LL_EMPTY_MARK, "segment 1,2,1,2"},
               {"text 1,2,3,4", LL_BAD_MARK_NUMBERS, "text 1,2,3,4"},
               {"cell 1,1 mauve \"a;b\"", LL_UNKNOWN_COLOUR, "mauve"},
               {"cell 1,1 \"open", LL_UNCLOSED_LABEL, "cell 1,1 \"open"},
               {"cell 1,1 red blue", LL_AFTER_MARK, "blue"}};
  for (int i = 0; i < LL_COUNT(cases); i++) {
    char text[100];
    snprintf(text, sizeof text, "point 0,0 \"x; \\\"y\\\"\"; %s; cell 2,3", cases[i].text);
    ll_mark_list list = {0};
    assert_true(ll_mark_list_read(&list, ll_span_of(text)));
    assert_ptr_equal(list.fault.code, cases[i].code);
    assert_int_equal(list.fault.values[0], 2);
    assert_string_equal(list.fault.text, cases[i].quoted);
    assert_int_equal(list.marks.count, 3);
    assert_string_equal(ll_mark_label(&list, &list.marks.items[0]), "x; \"y\"");
    assert_true(ll_same_point(list.marks.items[2].from, (ll_point){3, 2}));
    ll_mark_list_free(&list);
  }
}

// The distance from a pixel's centre to the nearest of many points along a segment, given in lattice steps.
static double sampled_distance(int x, int y, const int64_t *ends) {
  enum { SAMPLES = 400 };
  double least = INFINITY;
  for (int i = 0; i <= SAMPLES; i++) {
    const double along = (double)i / SAMPLES;
    least = fmin(least, hypot(((double)ends[0] + (double)(ends[2] - ends[0]) * along) * UNIT - (x + 0.5),
                              SIDE - ((double)ends[1] + (double)(ends[3] - ends[1]) * along) * UNIT - (y + 0.5)));
  }
  return least;
}

TEST(an_arrow_covers_the_pixels_on_its_way_and_none_far_from_it) {
  static picture drawn;
  uint64_t seed = 1;
  for (int round = 0; round < 12; round++) {
    int64_t v[4];
    for (int i = 0; i < 4; i++) v[i] = random_in(&seed, -2, STEPS + 2);
    v[2] += v[2] == v[0];
    paint(LL_PHRASE("lines=y=99&show=&view=0,0,10,10&marks=arrow #,#,#,# red", v[0], v[1], v[2], v[3]).text, &drawn);
    for (int y = 0; y < SIDE; y += 3) {
      for (int x = 0; x < SIDE; x += 3) {
        const double distance = sampled_distance(x, y, v);
        const double from_ends = fmin(sampled_distance(x, y, (int64_t[]){v[0], v[1], v[0], v[1]}),
                                      sampled_distance(x, y, (int64_t[]){v[2], v[3], v[2], v[3]}));
        if (distance > (from_ends > 15 ? 2 : 7)) assert_int_equal(drawn.at[y][x], WHITE);
        if (distance < 0.25 && from_ends > 15) assert_int_equal(drawn.at[y][x], RED);
      }
    }
  }
}

TEST(a_segment_has_no_head_at_either_end) {
  static picture drawn;
  paint("lines=y=99&show=&view=0,0,10,10&marks=segment 2,5,8,5 red", &drawn);
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      const bool on = (y == 5 * UNIT - 1 || y == 5 * UNIT) && x >= 2 * UNIT && x < 8 * UNIT;
      assert_int_equal(drawn.at[y][x], on ? RED : WHITE);
    }
  }
}

// Returns the smallest area that holds every pixel in which two figures differ.
static ll_area difference(const char *one, const char *other) {
  static picture a, b;
  paint(one, &a);
  paint(other, &b);
  ll_area area = {SIDE, SIDE, 0, 0};
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (a.at[y][x] != b.at[y][x])
        area = (ll_area){fmin(area.left, x), fmin(area.top, y), fmax(area.right, x + 1), fmax(area.bottom, y + 1)};
  return area;
}

#define BARE "lines=y=99&show=&view=0,0,10,10&marks="

TEST(a_text_is_centred_on_its_point_and_a_segments_label_is_on_its_left) {
  const ll_spot text = ll_middle(difference(BARE "text 3,6 \"HH\"", BARE));
  assert_near(text.x, 3 * UNIT, 1.5);
  assert_near(text.y, 4 * UNIT, 1.5);
  assert_true(difference(BARE "text 3,6", BARE).right == 0);
  assert_true(difference(BARE "segment 2,5,8,5 \"H\"", BARE "segment 2,5,8,5").bottom <= 5 * UNIT);
  assert_true(difference(BARE "segment 8,5,2,5 \"H\"", BARE "segment 8,5,2,5").top >= 5 * UNIT);
  assert_true(difference(BARE "segment 5,2,5,8 \"H\"", BARE "segment 5,2,5,8").right <= 5 * UNIT);
}

// Puts that many labels on one point, checks that each is within reach or counted, and returns how many are drawn.
static int drawn_of(int labels, double reach) {
  ll_text link = {0};
  ll_text_put(&link, BARE);
  for (int i = 0; i < labels; i++) LL_PRINT(&link, "point 5,5 \"#\";", i);
  ll_text_char(&link, '\0');
  ll_session *session = shown(link.items);
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  int drawn = 0;
  for (size_t i = 0; i < scene.shapes.count; i++) {
    if (scene.shapes.items[i].kind != LL_LABEL) continue;
    assert_true(ll_distance(scene.shapes.items[i].label.origin, (ll_spot){SIDE / 2.0, SIDE / 2.0}) < reach);
    drawn++;
  }
  assert_int_equal(scene.unplaced_count, labels - drawn);
  ll_scene_free(&scene);
  ll_session_free(session);
  ll_text_free(&link);
  return drawn;
}

TEST(a_label_stays_beside_its_mark_unless_crowded_out_and_is_counted_if_it_has_no_room) {
  assert_int_equal(drawn_of(4, 35), 4);
  assert_int_equal(drawn_of(16, 110), 16);
  assert_in_range(drawn_of(40, 110), 16, 39);
}

TEST(the_layer_of_blanks_labels_every_blank_cell_and_no_other) {
  ll_session *session = shown("side=9&show=blanks&view=0,0,10,10");
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  int labels = 0;
  for (size_t i = 0; i < scene.shapes.count; i++) {
    const ll_shape *shape = &scene.shapes.items[i];
    if (shape->kind != LL_LABEL) continue;
    const int row = (int)shape->label.origin.y / UNIT, column = (int)shape->label.origin.x / UNIT;
    assert_true((row % 3 == 1 && column % 3 == 1) || (row / 3 == 1 && column / 3 == 1));
    assert_string_equal(scene.letters.items + shape->label.letters.first, LL_PHRASE("#,#", row, column).text);
    labels++;
  }
  assert_int_equal(labels, 81 - 64);
  ll_scene_free(&scene);
  ll_session_free(session);
}

TEST(the_plane_has_a_character_at_every_lattice_point_inside_the_clip) {
  ll_session *session = shown("lines=x=3;y=4;y=6&show=plane,stars&view=0,0,10,10&clip=1,1,9,8");
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  int counts[LL_LETTERING + 1] = {0};
  for (size_t i = 0; i < scene.shapes.count; i++) counts[scene.shapes.items[i].kind]++;
  assert_int_equal(counts[LL_LABEL], 2);
  assert_int_equal(counts[LL_DISC], 7 * 6 - 2);
  ll_scene_free(&scene);
  ll_session_free(session);
}

TEST(marks_far_out_look_as_they_do_at_the_origin) {
  static picture near, far;
  const int64_t starts[] = {0, INT64_C(4000000000000000001)};
  for (int i = 0; i < 2; i++) {
    const int64_t o = starts[i];
    ll_text link = {0};
    LL_PRINT(&link, "lines=y=-99&show=&view=#,#,#,#&clip=#,#,#,#", o, o, o + 10, o + 10, o + 1, o + 1, o + 9, o + 9);
    LL_PRINT(&link, "&marks=point #,# red \"P\"; cell #,#; box #,#,#,# \"box\";", o + 2, o + 7, o + 1, o + 6, o + 5,
             o + 6, o + 12, o + 8);
    const int64_t rise = 20 + o / 2;
    LL_PRINT(&link, "arrow #,#,#,#", o + 4 - 2 * rise, o + 4 - rise, o + 4, o + 4);
    ll_text_char(&link, '\0');
    paint(link.items, i ? &far : &near);
    ll_text_free(&link);
  }
  assert_int_equal(near.at[3 * UNIT][2 * UNIT], RED);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++) assert_shade(far.at[y][x], near.at[y][x]);
}

TEST(a_clip_keeps_each_pixel_inside_it_and_leaves_paper_outside) {
  static picture whole, clipped;
  const char *const figures[] = {"side=27&show=characters", "lab=lines&show=grid,lines,stars,box,crossings",
                                 "grid=9x9&show=grid,squares,box"};
  uint64_t seed = 2;
  for (int round = 0; round < 18; round++) {
    const int64_t left = random_in(&seed, 0, 4), right = random_in(&seed, 5, 10);
    const int64_t low = random_in(&seed, 0, 4), high = random_in(&seed, 5, 10);
    const int64_t top = round % 3 ? STEPS - high : low, bottom = round % 3 ? STEPS - low : high;
    char link[200];
    const int length = snprintf(link, sizeof link, "%s&view=0,0,10,10", figures[round % 3]);
    paint(link, &whole);
    snprintf(link + length, sizeof link - (size_t)length, "%s",
             LL_PHRASE("&clip=#,#,#,#", left, low, right, high).text);
    paint(link, &clipped);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        const bool inside = x / UNIT >= left && x / UNIT < right && y / UNIT >= top && y / UNIT < bottom;
        if (inside) assert_shade(clipped.at[y][x], whole.at[y][x]);
        else assert_int_equal(clipped.at[y][x], WHITE);
      }
    }
  }
}

static void drag(ll_session *session, ll_spot from, ll_spot to) {
  const ll_pointer_action actions[] = {LL_DOWN, LL_MOVE, LL_MOVE, LL_UP};
  for (int i = 0; i < LL_COUNT(actions); i++) {
    const ll_spot at = ll_between(from, to, fmin(i / 2.0, 1));
    ll_input_pointer(session, actions[i], (ll_finger){0, {at.x * UNIT, at.y * UNIT}}, 0);
  }
}

static void tap(ll_session *session, ll_spot at) { drag(session, at, at); }

TEST(each_edit_by_pointing_is_undone_by_itself) {
  ll_session *session = shown("side=27&view=0,0,10,10");
  ll_tool_take(session, LL_CELL_TOOL, ll_span_of(""));
  tap(session, (ll_spot){4.5, 1.5});
  ll_tool_label(session, 0, ll_span_of("a"));
  ll_tool_label(session, 0, ll_span_of("a;\""));
  ll_tool_take(session, LL_BOX_TOOL, ll_span_of("red"));
  drag(session, (ll_spot){3, 3}, (ll_spot){6, 6});
  ll_tool_take(session, LL_MOVE_TOOL, ll_span_of(""));
  drag(session, (ll_spot){4.1, 4.1}, (ll_spot){6.1, 5.1});
  drag(session, (ll_spot){8, 7}, (ll_spot){9, 9});
  ll_tool_remove(session, 0);
  const char *const past[] = {"box 5,4,9,9 red",
                              "cell 1,4 \"a;\\\"\"; box 5,4,9,9 red",
                              "cell 1,4 \"a;\\\"\"; box 5,4,8,7 red",
                              "cell 1,4 \"a;\\\"\"; box 3,3,6,6 red",
                              "cell 1,4 \"a;\\\"\"",
                              "cell 1,4",
                              ""};
  for (int i = 0; i < LL_COUNT(past); i++) {
    assert_key(session, "marks", past[i]);
    ll_session_undo(session);
  }
  assert_key(session, "cell", "");
  ll_session_free(session);
}

TEST(marks_labels_and_names_are_undone_in_the_order_of_their_edits_even_in_an_exercise) {
  const char *const links[] = {"lines=y=1;x=1&view=0,0,10,10", "lines=y=1;x=1&view=0,0,10,10&task=answer"};
  for (int i = 0; i < LL_COUNT(links); i++) {
    ll_session *session = shown(links[i]);
    ll_tool_take(session, LL_POINT_TOOL, ll_span_of(""));
    tap(session, (ll_spot){2, 7});
    ll_tool_label(session, 0, ll_span_of("P"));
    ll_session_edit(session, ll_span_of("names=a"), LL_BY_TYPING);
    ll_session_edit(session, ll_span_of("names=ab"), LL_BY_TYPING);
    ll_tool_label(session, 0, ll_span_of("PQ"));
    tap(session, (ll_spot){4, 7});
    const char *const past[][2] = {{"point 2,3 \"PQ\"; point 4,3", "ab"},
                                   {"point 2,3 \"PQ\"", "ab"},
                                   {"point 2,3 \"P\"", "ab"},
                                   {"point 2,3 \"P\"", ""},
                                   {"point 2,3", ""},
                                   {"", ""}};
    for (int step = 0; step < LL_COUNT(past); step++) {
      assert_key(session, "marks", past[step][0]);
      assert_key(session, "names", past[step][1]);
      ll_session_undo(session);
    }
    for (int step = LL_COUNT(past) - 2; step >= 0; step--) {
      ll_session_redo(session);
      assert_key(session, "marks", past[step][0]);
    }
    ll_session_free(session);
  }
}

TEST(names_and_colours_follow_their_lines) {
  ll_session *session = shown("lines=A: y=1;y=2;y=3;y=4&names=;B&colours=red;;none");
  const char *const edits[][3] = {
      {"theme=dark", "A;B", "red;;none"},
      {"lines=x=0;A: y=1;y=2;y=3;y=4", ";A;B", ";red;;none"},
      {"lines=x=0;A: y=1;y=;y=3;y=4", ";A;B", ";red;;none"},
      {"lines=x=0;A: y=1;y=7;y=3;y=4", ";A;B", ";red;;none"},
      {"lines=y=3;y=7;A: y=1", ";B;A", "none;;red"},
      {"lines=y=3;C: y=7;y=1", ";C", "none;;red"},
      {"lines=x=5", "", ""},
  };
  for (int i = 0; i < LL_COUNT(edits); i++) {
    edit(session, edits[i][0]);
    assert_key(session, "names", edits[i][1]);
    assert_key(session, "colours", edits[i][2]);
    require_round_trip(session);
  }
  ll_session_undo(session);
  assert_key(session, "colours", "none;;red");
  ll_session_free(session);
}

TEST(a_dragged_line_keeps_its_label) {
  ll_session *session = shown("lines=L1: y=5;x=-1&line=1&view=0,0,10,10");
  drag(session, (ll_spot){3, 5}, (ll_spot){7, 2});
  assert_key(session, "lines", "L1: x - 7 = 0\nx = -1");
  assert_key(session, "names", "L1");
  ll_session_free(session);
}

TEST(undo_and_redo_bring_back_an_input_with_the_marks_that_it_was_left_with) {
  ll_session *session = shown("side=27&chapters=tile");
  ll_session_edit(session, ll_span_of("marks=point 1,1&clip=0,0,27,9"), LL_BY_PROGRAM);
  edit(session, "side=243&marks&clip&chapters");
  ll_session_edit(session, ll_span_of("marks=cell 2,2"), LL_BY_PROGRAM);
  ll_session_undo(session);
  assert_key(session, "marks", "point 1,1");
  assert_key(session, "clip", "0,0,27,9");
  assert_key(session, "chapters", "tile");
  ll_session_edit(session, ll_span_of("clip=0,0,27,3"), LL_BY_PROGRAM);
  ll_session_redo(session);
  assert_key(session, "side", "243");
  assert_key(session, "marks", "cell 2,2");
  assert_key(session, "clip", "");
  ll_session_free(session);
}

TEST(a_step_that_draws_something_else_has_no_marks_and_no_clip) {
  static const struct {
    const char *link;
    bool marked;
  } steps[] = {{"side=27&step=tile.1", false},         {"side=9&step=tiling.2", false},
               {"side=27&step=substitution.1", false}, {"side=27&step=substitution.2", true},
               {"side=27&step=print.1", true},         {"lab=lines&step=bounds.1", true},
               {"lab=lines&step=flip.2", false},       {"lab=lines&step=rows.1", false}};
  static picture plain, marked;
  for (int i = 0; i < LL_COUNT(steps); i++) {
    ll_text link = {0};
    ll_text_put(&link, steps[i].link);
    ll_text_put(&link, "&clip=0,0,27,9&marks=box 1,1,2,2 red \"hole\"");
    ll_text_char(&link, '\0');
    paint(steps[i].link, &plain);
    paint(link.items, &marked);
    if ((memcmp(&plain, &marked, sizeof plain) != 0) != steps[i].marked) fail_msg("%s", steps[i].link);
    ll_text_free(&link);
  }
}

TEST(a_label_too_long_for_a_name_is_passed_over) {
  ll_text link = {0};
  ll_text_put(&link, "lines=");
  for (int i = 0; i < 210; i++) ll_text_char(&link, 'w');
  ll_text_put(&link, ": y=x;B: y=1");
  ll_session *session = open_solved(ll_text_span(&link), (ll_span){0});
  assert_null(ll_session_link_error(session).code);
  assert_true(ll_session_solved(session));
  assert_key(session, "names", ";B");
  ll_session_free(session);
  ll_text_free(&link);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_bad_mark_is_named_by_its_number_and_the_others_are_kept),
      cmocka_unit_test(an_arrow_covers_the_pixels_on_its_way_and_none_far_from_it),
      cmocka_unit_test(a_segment_has_no_head_at_either_end),
      cmocka_unit_test(a_text_is_centred_on_its_point_and_a_segments_label_is_on_its_left),
      cmocka_unit_test(a_label_stays_beside_its_mark_unless_crowded_out_and_is_counted_if_it_has_no_room),
      cmocka_unit_test(the_layer_of_blanks_labels_every_blank_cell_and_no_other),
      cmocka_unit_test(the_plane_has_a_character_at_every_lattice_point_inside_the_clip),
      cmocka_unit_test(marks_far_out_look_as_they_do_at_the_origin),
      cmocka_unit_test(a_clip_keeps_each_pixel_inside_it_and_leaves_paper_outside),
      cmocka_unit_test(each_edit_by_pointing_is_undone_by_itself),
      cmocka_unit_test(marks_labels_and_names_are_undone_in_the_order_of_their_edits_even_in_an_exercise),
      cmocka_unit_test(names_and_colours_follow_their_lines),
      cmocka_unit_test(a_dragged_line_keeps_its_label),
      cmocka_unit_test(undo_and_redo_bring_back_an_input_with_the_marks_that_it_was_left_with),
      cmocka_unit_test(a_step_that_draws_something_else_has_no_marks_and_no_clip),
      cmocka_unit_test(a_label_too_long_for_a_name_is_passed_over),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
