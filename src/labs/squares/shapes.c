#include "labs/squares/shapes.h"

ll_role ll_square_colour(ll_square square) { return square.b ? LL_STAR : LL_INK; }

ll_area ll_square_box(const ll_camera *camera, ll_square square) {
  const int64_t side = square.a + square.b;
  return ll_camera_area(camera, (ll_rect){square.x, square.y, square.x + side, square.y + side});
}

void ll_square_spots(const ll_camera *camera, ll_square square, ll_spot *spots) {
  ll_point corners[4];
  ll_square_corners(square, corners);
  for (int i = 0; i < 4; i++) spots[i] = ll_camera_spot(camera, corners[i].x, corners[i].y);
}

void ll_draw_square(ll_scene *scene, const ll_camera *camera, ll_square square, ll_role role, double fill,
                    double width) {
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  ll_draw_polygon(scene, spots, 4, LL_FAINT(role, fill));
  ll_draw_outline(scene, spots, 4, width, LL_SOLID(role));
  for (int i = 0; i < 4 && width > 2; i++) ll_draw_disc(scene, spots[i], 4.5, 0, LL_SOLID(role));
}
