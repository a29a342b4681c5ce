// What must hold of the labs' pictures to the eye.
#include <math.h>
#include <string.h>

#include "draw/font.h"
#include "draw/raster.h"
#include "support/figures.h"
#include "support/unit.h"

static const char *text_of(const ll_scene *scene, const ll_shape *shape) {
  return shape->kind == LL_LABEL ? scene->letters.items + shape->label.letters.first : "";
}

// The carpet's asterisks are its ink, and no label.
static bool is_label(const ll_shape *shape) { return shape->kind == LL_LABEL && shape->label.pitch == 0; }

static ll_area ink_of(const ll_scene *scene, const ll_shape *shape) {
  const ll_spot at = shape->label.origin;
  return (ll_area){at.x, at.y - shape->label.em * 0.73, at.x + ll_font_width(text_of(scene, shape), shape->label.em),
                   at.y};
}

static void assert_labels_apart(const ll_session *session, const char *link) {
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  for (const ll_shape *one = scene.shapes.items; one < scene.shapes.items + scene.shapes.count; one++) {
    if (!is_label(one)) continue;
    for (const ll_shape *other = scene.shapes.items; other < one; other++) {
      if (!is_label(other)) continue;
      const ll_area a = ink_of(&scene, one), b = ink_of(&scene, other);
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        fail_msg("%s, chapter %d, at %g × %g: %s is over %s", link, ll_session_view(session)->chapter, scene.width,
                 scene.height, text_of(&scene, one), text_of(&scene, other));
    }
  }
  ll_scene_free(&scene);
}

TEST(no_label_lies_over_another_in_any_chapter) {
  const char *const links[] = {"side=27&cell=4,13",
                               "side=2187&cell=1000,2000",
                               "side=3^39&cell=5,5",
                               "side=9^7&base=9&hole=3&cell=9,9",
                               "side=81&view=3,2,9,7&cell=4,4",
                               "lab=lines",
                               "lines=100000,1,100000;99999,1,-100000",
                               "lab=squares",
                               "grid=12x9&area=all",
                               "grid=9x99",
                               "grid=100000x100000",
                               "grid=1e9x1e9&square=499999999,500000000"};
  const double sizes[][2] = {{320, 240}, {360, 420}, {900, 600}, {1600, 900}};
  for (int i = 0; i < LL_COUNT(links) * LL_COUNT(sizes); i++) {
    const char *link = links[i / LL_COUNT(sizes)];
    ll_session *session = open_framed(link, NULL, sizes[i % LL_COUNT(sizes)][0], sizes[i % LL_COUNT(sizes)][1]);
    assert_labels_apart(session, link);
    for (const char *const *chapter = ll_session_lab(session)->walk->chapters; *chapter; chapter++) {
      for (int step = 1; step <= (strcmp(*chapter, "boxes") == 0 ? 12 : 4); step++) {
        char edit[40];
        snprintf(edit, sizeof edit, "step=%s.%d", *chapter, step);
        ll_session_edit(session, ll_span_of(edit), LL_BY_PROGRAM);
        assert_labels_apart(session, link);
      }
    }
    ll_session_free(session);
  }
}

enum { WIDTH = 360, HEIGHT = 300 };

static const uint32_t *pixels_of(const ll_session *session) {
  static uint32_t pixels[WIDTH * HEIGHT];
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  assert_true(ll_rasterise(&scene, (ll_surface){pixels, WIDTH, HEIGHT, 1, NULL}));
  ll_scene_free(&scene);
  return pixels;
}

TEST(a_picked_blank_cell_stays_blank) {
  const char *const links[] = {"side=3&cell=1,1", "side=9&cell=1,1", "side=27&cell=1,1", "side=9&cell=1,1&scale=1",
                               "side=9&cell=1,1&step=recursion.4"};
  for (int i = 0; i < LL_COUNT(links); i++) {
    ll_session *session = open_framed(links[i], NULL, WIDTH, HEIGHT);
    const ll_spot centre = ll_between(spot_of(session, 1, 1), spot_of(session, 2, 2), 0.5);
    assert_int_equal(pixels_of(session)[(int)centre.y * WIDTH + (int)centre.x], 0xFFFFFFFF);
    ll_session_free(session);
  }
}

static bool is_inked(const ll_session *session, const uint32_t *pixels, int row, int column) {
  const ll_spot spot = ll_between(spot_of(session, column, row), spot_of(session, column + 1, row + 1), 0.22);
  return (pixels[(int)spot.y * WIDTH + (int)spot.x] & 0xFF) < 0x80;
}

TEST(the_fill_shows_only_the_stars_written_so_far_and_none_that_a_question_asks_for) {
  ll_session *session = open_framed("side=9", NULL, WIDTH, HEIGHT);
  bool written[9][9] = {{false}};
  int k = 3;
  for (int block = 0; block < 9; block++) {
    k++;
    if (block == 4) continue;
    for (int cell = 0; cell < 9; cell++) {
      const int row = block / 3 * 3 + cell / 3, column = block % 3 * 3 + cell % 3;
      ll_session_edit(session, ll_span_of(LL_PHRASE("show=answer&step=fill.#", ++k).text), LL_BY_PROGRAM);
      ll_session_ask(session, true);
      assert_false(is_inked(session, pixels_of(session), row, column));
      ll_session_ask(session, false);
      written[row][column] = cell != 4;
      const uint32_t *pixels = pixels_of(session);
      for (int i = 0; i < 81; i++) assert_int_equal(is_inked(session, pixels, i / 9, i % 9), written[i / 9][i % 9]);
    }
    k++;
  }
  ll_session_free(session);
}

TEST(the_carpets_column_numbers_never_stand_on_its_cells) {
  ll_session *session = open_framed("side=27&view=0,-3,12,7&show=coordinates", NULL, WIDTH, HEIGHT);
  int seen = 0;
  for (int pan = 0; pan < 50; pan++) {
    ll_session_move(session, (ll_spot){0, 3}, (ll_spot){0, 0}, 1, false);
    const uint32_t *pixels = pixels_of(session);
    ll_scene scene = {0};
    ll_session_draw(session, &scene);
    for (const ll_shape *shape = scene.shapes.items; shape < scene.shapes.items + scene.shapes.count; shape++) {
      if (strcmp(text_of(&scene, shape), "6") != 0 || shape->label.origin.x < WIDTH / 3.0) continue;
      // Column 6 is all ink, so there is paper beside its number only off the cells.
      const ll_area ink = ink_of(&scene, shape);
      assert_int_equal(pixels[(int)ll_middle(ink).y * WIDTH + (int)ink.right + 6], 0xFFFFFFFF);
      seen++;
    }
    ll_scene_free(&scene);
  }
  assert_in_range(seen, 40, 50);
  ll_session_free(session);
}

static bool shows(const char *link, const char *layers, const char *text) {
  ll_session *session = open_framed(link, NULL, 900, 600);
  ll_session_edit(session, ll_span_of(layers), LL_BY_PROGRAM);
  ll_scene scene = {0};
  ll_session_draw(session, &scene);
  bool found = status_has(session, "total", text);
  for (size_t i = 0; i < scene.shapes.count; i++)
    found |= strstr(text_of(&scene, &scene.shapes.items[i]), text) != NULL;
  ll_scene_free(&scene);
  ll_session_free(session);
  return found;
}

TEST(neither_picture_nor_readout_gives_a_hidden_answer_away) {
  const char *squares = "show=grid,squares,box,labels,coordinates,chart",
             *lines = "show=grid,lines,crossings,stars,box";
  const char *const cases[][3] = {{"grid=4x4", squares, "28"},
                                  {"grid=12x9", squares, "680"},
                                  {"grid=2x17&box=1", squares, "34"},
                                  {"lab=lines", lines, "9 × 9"},
                                  {"lab=lines&step=rows.11", lines, "*"}};
  for (int i = 0; i < LL_COUNT(cases); i++) {
    assert_true(shows(cases[i][0], "show", cases[i][2]));
    assert_false(shows(cases[i][0], cases[i][1], cases[i][2]));
  }
  ll_session *session = open_framed("lab=lines&point=4,1&show=stars", NULL, 900, 600);
  assert_true(status_has(session, "say", "star"));
  ll_session_free(session);
}

typedef struct colour {
  double parts[3];
} colour;

static colour times(const double *matrix, colour in) {
  colour out = {{0}};
  for (int i = 0; i < 9; i++) out.parts[i / 3] += matrix[i] * in.parts[i % 3];
  return out;
}

// In Oklab, as seen with full colour vision, protanopia, deuteranopia or tritanopia (Machado, Oliveira and Fernandes).
static colour as_seen(uint32_t rgb, int eye) {
  static const double eyes[][9] = {{1, 0, 0, 0, 1, 0, 0, 0, 1},
                                   {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
                                   {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
                                   {1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304}};
  static const double cones[] = {0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.6300};
  static const double oklab[] = {0.2105, 0.7936, -0.0041, 1.9780, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087};
  colour c;
  for (int i = 0; i < 3; i++) {
    const double value = (rgb >> (16 - 8 * i) & 255) / 255.0;
    c.parts[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
  }
  c = times(eyes[eye], c);
  for (int i = 0; i < 3; i++) c.parts[i] = fmax(0, fmin(c.parts[i], 1));
  c = times(cones, c);
  for (int i = 0; i < 3; i++) c.parts[i] = cbrt(c.parts[i]);
  return times(oklab, c);
}

static void assert_apart(const ll_palette *palette, int one, int other, int eye, double least) {
  const colour a = as_seen(palette->colours[one], eye), b = as_seen(palette->colours[other], eye);
  const double distance = hypot(hypot(a.parts[0] - b.parts[0], a.parts[1] - b.parts[1]), a.parts[2] - b.parts[2]);
  if (distance < least)
    fail_msg("%06X and %06X are %.3f apart to eye %d", palette->colours[one], palette->colours[other], distance, eye);
}

// A difference of about 0.02 can just be seen.
TEST(the_lines_colours_stay_apart_in_both_themes_and_to_colour_blind_eyes) {
  for (int i = 0; i < 8; i++) {
    const ll_palette palette = ll_palette_of(i % 2, NULL);
    const int eye = i / 2;
    for (int role = LL_SERIES; role < LL_SERIES + LL_SERIES_COUNT; role++) {
      for (int other = LL_SERIES; other < role; other++) assert_apart(&palette, role, other, eye, eye ? 0.08 : 0.14);
      assert_apart(&palette, role, LL_PAPER, eye, 0.3);
      assert_apart(&palette, role, LL_ACCENT, 0, 0.1);
      assert_apart(&palette, role, LL_STAR, 0, 0.1);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_label_lies_over_another_in_any_chapter),
      cmocka_unit_test(a_picked_blank_cell_stays_blank),
      cmocka_unit_test(the_fill_shows_only_the_stars_written_so_far_and_none_that_a_question_asks_for),
      cmocka_unit_test(the_carpets_column_numbers_never_stand_on_its_cells),
      cmocka_unit_test(neither_picture_nor_readout_gives_a_hidden_answer_away),
      cmocka_unit_test(the_lines_colours_stay_apart_in_both_themes_and_to_colour_blind_eyes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
