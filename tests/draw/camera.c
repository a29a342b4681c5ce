#include <math.h>

#include "base/limits.h"
#include "draw/camera.h"
#include "support/random.h"
#include "support/unit.h"

static const ll_area frame = {0, 0, 600, 400};

static ll_camera fitted(ll_rect rect, int y_sign) {
  ll_camera camera = {.width = frame.right, .height = frame.bottom, .y_sign = y_sign};
  ll_camera_fit(&camera, rect, frame, INFINITY);
  return camera;
}

static ll_point far_point(uint64_t *seed) {
  const int64_t x = random_in(seed, -LL_MAX_NUMBER, LL_MAX_NUMBER);
  return (ll_point){x, random_in(seed, -LL_MAX_NUMBER, LL_MAX_NUMBER)};
}

TEST(a_cell_far_out_lands_on_exact_pixels_and_is_picked_there) {
  uint64_t seed = 10;
  for (int round = 0; round < 200; round++) {
    const ll_point p = far_point(&seed);
    const int y_sign = round % 2 ? 1 : -1;
    const ll_camera camera = fitted((ll_rect){p.x, p.y, p.x + 15, p.y + 10}, y_sign);
    for (int i = 0; i <= 10; i++) {
      const ll_point point = {p.x + i, p.y + i};
      const ll_spot spot = ll_camera_spot(&camera, point.x, point.y);
      assert_near(spot.x, 40 * i, 0);
      assert_near(spot.y, y_sign > 0 ? 40 * i : 400 - 40 * i, 0);
      assert_true(ll_same_point(ll_camera_nearest(&camera, (ll_spot){spot.x - 19, spot.y + 19}), point));
      assert_true(ll_same_point(ll_camera_cell(&camera, (ll_spot){spot.x + 39, spot.y + y_sign}), point));
    }
    const ll_rect rect = ll_camera_rect(&camera);
    assert_true(rect.x1 == p.x && rect.y1 == p.y && rect.x2 == p.x + 15 && rect.y2 == p.y + 10);
  }
}

TEST(a_thousand_pans_far_out_add_up_without_drift) {
  uint64_t seed = 11;
  const ll_point p = far_point(&seed);
  ll_camera camera = fitted((ll_rect){p.x, p.y, p.x + 7, p.y + 7}, -1);
  ll_spot expected = ll_camera_spot(&camera, p.x, p.y);
  for (int round = 0; round < 1000; round++) {
    const double right = random_real(&seed, -300, 300), down = random_real(&seed, -300, 300);
    ll_camera_pan(&camera, right, down);
    expected = (ll_spot){expected.x + right, expected.y + down};
    assert_near(ll_distance(ll_camera_spot(&camera, p.x, p.y), expected), 0, 1e-6);
  }
}

TEST(zooming_out_to_the_whole_plane_keeps_the_point_under_the_pointer) {
  uint64_t seed = 12;
  const ll_point p = far_point(&seed);
  ll_camera camera = fitted((ll_rect){p.x - 1, p.y - 4, p.x + 8, p.y + 1}, 1);
  const ll_spot pointer = ll_camera_spot(&camera, p.x, p.y);
  for (int level = 0; level < 37; level++) {
    ll_camera_zoom(&camera, pointer, camera.unit / 3);
    assert_near(ll_distance(ll_camera_spot(&camera, p.x, p.y), pointer), 0, 1e-6);
  }
}

TEST(a_fit_centres_a_rectangle_of_any_size_and_touches_two_sides) {
  const ll_area room = {50, 10, 550, 300};
  uint64_t seed = 13;
  for (int bits = 0; bits < 61; bits++) {
    const ll_point p = far_point(&seed);
    const int64_t width = random_in(&seed, 1, INT64_C(1) << bits), height = random_in(&seed, 1, INT64_C(1) << bits);
    const ll_rect rect = {p.x / 2, p.y / 2, p.x / 2 + width, p.y / 2 + height};
    ll_camera camera = {.width = frame.right, .height = frame.bottom, .y_sign = -1};
    ll_camera_fit(&camera, rect, room, INFINITY);
    const ll_area area = ll_camera_area(&camera, rect);
    assert_near(area.left + area.right, 600, 1e-6);
    assert_near(area.top + area.bottom, 310, 1e-6);
    assert_near(fmin(area.left - room.left, area.top - room.top), 0, 1e-6);
  }
}

TEST(a_glide_through_a_zoom_keeps_its_fixed_point_still) {
  const ll_point p = {LL_MAX_NUMBER - 5, 3 - LL_MAX_NUMBER};
  const ll_camera from = fitted((ll_rect){p.x - 2, p.y - 9, p.x + 20, p.y + 3}, -1);
  const ll_spot fixed = ll_camera_spot(&from, p.x, p.y);
  ll_camera to = from;
  ll_camera_zoom(&to, fixed, from.unit / 27);
  for (int tenths = 0; tenths <= 10; tenths++) {
    const ll_camera camera = ll_camera_between(&from, &to, tenths / 10.0);
    assert_near(ll_distance(ll_camera_spot(&camera, p.x, p.y), fixed), 0, 1e-6);
  }
}

TEST(panning_past_the_end_of_int64_stops_short_of_it) {
  ll_camera camera = fitted((ll_rect){0, 0, 1, 1}, 1);
  ll_camera_pan(&camera, -1e300, 1e300);
  assert_true(camera.anchor.x > LL_MAX_NUMBER && camera.anchor.y < -LL_MAX_NUMBER);
  assert_near(ll_camera_x(&camera, camera.anchor.x), 300, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_cell_far_out_lands_on_exact_pixels_and_is_picked_there),
      cmocka_unit_test(a_thousand_pans_far_out_add_up_without_drift),
      cmocka_unit_test(zooming_out_to_the_whole_plane_keeps_the_point_under_the_pointer),
      cmocka_unit_test(a_fit_centres_a_rectangle_of_any_size_and_touches_two_sides),
      cmocka_unit_test(a_glide_through_a_zoom_keeps_its_fixed_point_still),
      cmocka_unit_test(panning_past_the_end_of_int64_stops_short_of_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
