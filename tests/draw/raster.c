// Shapes are drawn white on black, so a pixel's red is the part of it that is covered.
#include <math.h>

#include "draw/drawing.h"
#include "draw/pan_cache.h"
#include "support/random.h"
#include "support/unit.h"

enum { WIDTH = 43, HEIGHT = 31, SAMPLES = 24 };

typedef struct picture {
  uint32_t pixels[HEIGHT][WIDTH];
} picture;

static ll_scene blank_scene(double ratio) {
  ll_scene scene = {0};
  ll_scene_begin(&scene, WIDTH / ratio, HEIGHT / ratio, (ll_palette){.colours[LL_INK] = 0xFFFFFF});
  return scene;
}

static picture painted(ll_scene *scene, double ratio) {
  picture result;
  assert_true(ll_rasterise(scene, (ll_surface){(uint32_t *)&result, WIDTH, HEIGHT, ratio, NULL}));
  ll_scene_free(scene);
  return result;
}

static double cover(const picture *p, int x, int y) { return (p->pixels[y][x] & 255) / 255.0; }

static double total_cover(const picture *p) {
  double sum = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++) sum += cover(p, i % WIDTH, i / WIDTH);
  return sum;
}

static double overlap(double low, double high, int pixel) { return fmax(fmin(high, pixel + 1) - fmax(low, pixel), 0); }

static ll_spot random_spot(uint64_t *seed, double margin) {
  const double x = random_real(seed, margin, WIDTH - margin);
  return (ll_spot){x, random_real(seed, margin, HEIGHT - margin)};
}

static double turn(ll_spot a, ll_spot b, ll_spot c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

TEST(a_box_covers_each_pixel_by_their_overlap_at_any_ratio) {
  uint64_t seed = 14;
  for (int round = 0; round < 60; round++) {
    const double ratio = 0.5 + round % 6 * 0.5;
    const ll_spot a = random_spot(&seed, -10), size = random_spot(&seed, 0);
    const ll_spot b = {a.x + size.x / (round % 2 ? 1 : 40), a.y + size.y};
    ll_scene scene = blank_scene(ratio);
    ll_draw_box(&scene, (ll_area){a.x / ratio, a.y / ratio, b.x / ratio, b.y / ratio}, LL_SOLID(LL_INK));
    const picture p = painted(&scene, ratio);
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++) assert_near(cover(&p, x, y), overlap(a.x, b.x, x) * overlap(a.y, b.y, y), 0.01);
  }
}

static double sampled_triangle(const ll_spot *corners, int x, int y) {
  int inside = 0;
  for (int row = 0; row < SAMPLES; row++) {
    for (int column = 0; column < SAMPLES; column++) {
      const ll_spot at = {x + (column + 0.5) / SAMPLES, y + (row + 0.5) / SAMPLES};
      int lefts = 0;
      for (int i = 0; i < 3; i++) lefts += turn(corners[i], corners[(i + 1) % 3], at) > 0;
      inside += lefts % 3 == 0;
    }
  }
  return (double)inside / (SAMPLES * SAMPLES);
}

TEST(a_polygon_covers_each_pixel_as_sampling_does_even_when_clipped) {
  uint64_t seed = 15;
  for (int round = 0; round < 12; round++) {
    ll_spot corners[3];
    for (int i = 0; i < 3; i++) corners[i] = random_spot(&seed, round % 3 * -15);
    if (round % 4 == 3) corners[2] = (ll_spot){corners[2].x * 1e7, corners[2].y * -1e7};
    ll_scene scene = blank_scene(1);
    ll_draw_polygon(&scene, corners, 3, LL_SOLID(LL_INK));
    const picture p = painted(&scene, 1);
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++) assert_near(cover(&p, x, y), sampled_triangle(corners, x, y), 1.2 / SAMPLES);
  }
}

TEST(a_segment_lays_its_area_of_ink_and_none_away_from_its_line) {
  uint64_t seed = 16;
  for (int round = 0; round < 300; round++) {
    const ll_spot from = random_spot(&seed, 4), to = random_spot(&seed, 4);
    const double width = random_real(&seed, 0.5, 4), length = hypot(to.x - from.x, to.y - from.y);
    ll_scene scene = blank_scene(1);
    ll_draw_segment(&scene, from, to, width, LL_SOLID(LL_INK));
    const picture p = painted(&scene, 1);
    // Each end is cut at a whole pixel, and each pixel rounds down.
    assert_near(total_cover(&p), length * width, 1.5 * width + 0.02 * length);
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++)
        if (fabs(turn(from, to, (ll_spot){x + 0.5, y + 0.5})) / length > width / 2 + 1)
          assert_near(cover(&p, x, y), 0, 0);
  }
}

TEST(a_segment_from_very_far_away_arrives_on_its_line) {
  ll_scene scene = blank_scene(1);
  ll_draw_segment(&scene, (ll_spot){1e18, 1e18}, (ll_spot){0, 0}, 2, LL_SOLID(LL_INK));
  const picture p = painted(&scene, 1);
  for (int i = 0; i < HEIGHT; i++) {
    assert_near(cover(&p, i, i), 1, 0.01);
    assert_near(cover(&p, i + 2, i), 0, 0.01);
  }
}

TEST(a_level_stroke_fills_whole_pixels) {
  ll_scene scene = blank_scene(1);
  ll_draw_segment(&scene, (ll_spot){-1e30, 7.3}, (ll_spot){1e30, 7.3}, 1, LL_SOLID(LL_INK));
  const picture p = painted(&scene, 1);
  for (int i = 0; i < WIDTH * HEIGHT; i++) assert_near(cover(&p, i % WIDTH, i / WIDTH), i / WIDTH == 7, 0);
}

TEST(discs_and_rings_lay_their_area_of_ink) {
  for (int ring = 0; ring <= 3; ring++) {
    const double radius = 9.4, inner = ring ? radius - ring : 0, area = acos(-1) * (radius * radius - inner * inner);
    ll_scene scene = blank_scene(1);
    ll_draw_disc(&scene, (ll_spot){20.3, 15.8}, radius, ring, LL_SOLID(LL_INK));
    const picture p = painted(&scene, 1);
    assert_near(total_cover(&p), area, area * 0.02);
    assert_near(cover(&p, 20, 15), ring == 0, 0);
  }
}

static double in_stripes(double low, double high, double period, int pixel) {
  double sum = 0;
  for (int i = -2; low + i * period < pixel + 1; i++) sum += overlap(low + i * period, high + i * period, pixel);
  return sum;
}

TEST(a_carpet_fill_is_the_product_of_its_hole_grids_at_every_pixel) {
  uint64_t seed = 17;
  for (int round = 0; round < 40; round++) {
    const double ratio = 1 + round % 3 * 0.5;
    const int count = round % 6;
    ll_hole_grid hole_grids[5];
    double period = random_real(&seed, 30, 60);
    for (int i = 0; i < count; i++, period /= 3) {
      const double left = random_real(&seed, 0, period), top = random_real(&seed, 0, period);
      hole_grids[i] =
          (ll_hole_grid){{left, top, left + period / 3, top + period / 3}, period, i == count - 1 ? 0.6 : 1, false};
    }
    ll_scene scene = blank_scene(ratio);
    ll_draw_carpet_fill(&scene, (ll_area){3 / ratio, 2 / ratio, 1e20, 1e20}, hole_grids, count, LL_SOLID(LL_INK));
    const picture p = painted(&scene, ratio);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      const int x = i % WIDTH, y = i / WIDTH;
      double ink = x >= 3 && y >= 2;
      for (const ll_hole_grid *w = hole_grids; w < hole_grids + count; w++)
        ink *= 1 - w->strength * in_stripes(w->stripe.left * ratio, w->stripe.right * ratio, w->period * ratio, x) *
                       in_stripes(w->stripe.top * ratio, w->stripe.bottom * ratio, w->period * ratio, y);
      assert_near(cover(&p, x, y), ink, 0.025);
    }
  }
}

TEST(a_crisp_hole_grid_cuts_the_pixels_that_upright_strokes_paint) {
  uint64_t seed = 20;
  for (int round = 0; round < 40; round++) {
    const double ratio = 1 + round % 4 * 0.5, period = round % 5 ? random_real(&seed, 5, 12) : 8;
    const double x = round % 5 ? random_real(&seed, 0, period) : 3;
    ll_scene cut = blank_scene(ratio), stroked = blank_scene(ratio);
    const ll_hole_grid lines = {{x - 0.5, 0, x + 0.5, period}, period, 1, true};
    ll_draw_carpet_fill(&cut, (ll_area){-9, -9, 99, 99}, &lines, 1, LL_SOLID(LL_INK));
    for (int i = -1; i < 10; i++)
      ll_draw_segment(&stroked, (ll_spot){x + i * period, -9}, (ll_spot){x + i * period, 99}, 1, LL_SOLID(LL_INK));
    const picture a = painted(&cut, ratio), b = painted(&stroked, ratio);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
      assert_near(cover(&a, i % WIDTH, i / WIDTH), 1 - cover(&b, i % WIDTH, i / WIDTH), 0.01);
  }
}

TEST(a_row_of_characters_looks_like_each_drawn_alone_with_new_stamps_or_kept_ones) {
  static ll_stamps kept;
  const char *row = "* ** *";
  for (int round = 0; round < 12; round++) {
    const double cell = 8.25 + round % 3;
    ll_scene together = blank_scene(1), apart = blank_scene(1);
    ll_draw_characters(&together, (ll_spot){round - 6, 15}, cell, row, LL_SOLID(LL_INK));
    for (int i = 0; row[i]; i++)
      if (row[i] == '*') ll_draw_character(&apart, (ll_spot){round - 6 + i * cell, 15}, cell, true, LL_SOLID(LL_INK));
    picture a;
    assert_true(ll_rasterise(&together, (ll_surface){(uint32_t *)&a, WIDTH, HEIGHT, 1, &kept}));
    ll_scene_free(&together);
    const picture b = painted(&apart, 1);
    assert_true(total_cover(&b) > 4);
    assert_memory_equal(&a, &b, sizeof a);
  }
  ll_stamps_free(&kept);
}

// A box, a grid, 200 faint lines, and over them a disc that stays where it is in the frame.
static ll_scene pannable_scene(const ll_camera *camera, double ratio) {
  uint64_t seed = 18;
  ll_scene scene = blank_scene(ratio);
  ll_draw_box(&scene, ll_camera_area(camera, (ll_rect){-2, -3, 4, 1}), LL_FAINT(LL_INK, 0.2));
  for (int i = -40; i <= 40; i += 2) {
    ll_draw_segment(&scene, ll_camera_spot(camera, i, -99), ll_camera_spot(camera, i, 99), 1, LL_FAINT(LL_INK, 0.3));
    ll_draw_segment(&scene, ll_camera_spot(camera, -99, i), ll_camera_spot(camera, 99, i), 1, LL_FAINT(LL_INK, 0.3));
  }
  for (int i = 0; i < 200; i++) {
    ll_spot ends[2];
    for (int end = 0; end < 2; end++) {
      const int along = end ? 99 : -99, across = (int)random_real(&seed, -60, 60);
      ends[end] = i % 2 ? ll_camera_spot(camera, along, across) : ll_camera_spot(camera, across, along);
    }
    ll_draw_segment(&scene, ends[0], ends[1], 1, LL_FAINT(LL_INK, 0.15));
  }
  // Shapes out of the frame are left out, and the cache is used only for many shapes.
  while (scene.shapes.count < 200) ll_draw_box(&scene, (ll_area){-2, -2, -1, -1}, LL_SOLID(LL_INK));
  scene.pannable = scene.shapes.count;
  ll_draw_disc(&scene, (ll_spot){6, 6}, 3, 0, LL_SOLID(LL_INK));
  return scene;
}

TEST(the_pan_cache_shows_what_drawing_afresh_does_within_half_a_pixel_of_the_camera) {
  uint64_t seed = 19;
  for (int halves = 2; halves <= 5; halves++) {
    const double ratio = halves / 2.0;
    ll_camera camera = {.unit = 3, .width = WIDTH / ratio, .height = HEIGHT / ratio, .y_sign = -1};
    ll_pan_cache cache = {0};
    for (int frame = 0; frame < 40; frame++) {
      const ll_camera near = ll_pan_cache_follow(&cache, camera, ratio);
      assert_near(ll_camera_x(&near, 0), ll_camera_x(&camera, 0), 0.501 / ratio);
      assert_near(ll_camera_y(&near, 0), ll_camera_y(&camera, 0), 0.501 / ratio);
      ll_scene scene = pannable_scene(&near, ratio);
      picture panned;
      assert_true(
          ll_pan_cache_rasterise(&cache, &scene, (ll_surface){(uint32_t *)&panned, WIDTH, HEIGHT, ratio, NULL}));
      assert_non_null(cache.pixels);
      const picture afresh = painted(&scene, ratio);
      for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_near(cover(&panned, i % WIDTH, i / WIDTH), cover(&afresh, i % WIDTH, i / WIDTH), 0.025);
      // Now and then it leaps further than the frame is wide.
      const double right = frame % 10 == 8 ? 50 : frame % 10 == 9 ? -50 : random_real(&seed, -5, 5);
      ll_camera_pan(&camera, right, frame % 4 ? random_real(&seed, -5, 5) : 0);
    }
    ll_pan_cache_drop(&cache);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_box_covers_each_pixel_by_their_overlap_at_any_ratio),
      cmocka_unit_test(a_polygon_covers_each_pixel_as_sampling_does_even_when_clipped),
      cmocka_unit_test(a_segment_lays_its_area_of_ink_and_none_away_from_its_line),
      cmocka_unit_test(a_segment_from_very_far_away_arrives_on_its_line),
      cmocka_unit_test(a_level_stroke_fills_whole_pixels),
      cmocka_unit_test(discs_and_rings_lay_their_area_of_ink),
      cmocka_unit_test(a_carpet_fill_is_the_product_of_its_hole_grids_at_every_pixel),
      cmocka_unit_test(a_crisp_hole_grid_cuts_the_pixels_that_upright_strokes_paint),
      cmocka_unit_test(a_row_of_characters_looks_like_each_drawn_alone_with_new_stamps_or_kept_ones),
      cmocka_unit_test(the_pan_cache_shows_what_drawing_afresh_does_within_half_a_pixel_of_the_camera),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
