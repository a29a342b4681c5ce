#include "labs/lines/view_stars.h"

#include <math.h>
#include <stdlib.h>

#include "draw/axes.h"

// More stars than this in view are drawn as dots on a coarse grid.
enum { MOST_SHAPES = 2500, DOT = 3 };

// Up to this many have a rim of paper, and keep labels off themselves.
enum { FEW_STARS = 150 };

double ll_star_radius(const ll_camera *camera) {
  return fmax(6, fmin(camera->unit * 0.36, ll_tick_size(camera) * 1.1));
}

void ll_lines_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint) {
  ll_draw_star(scene, centre, radius + 2.5, LL_FAINT(LL_PAPER, paint.opacity));
  ll_draw_star(scene, centre, radius, paint);
  ll_reserve(scene, ll_around(centre, radius * 0.75));
}

typedef struct sweep {
  const ll_stars *stars;
  ll_point low, high;
  size_t at;
} sweep;

static sweep sweep_of(const ll_stars *stars, const ll_camera *camera, int64_t lowest) {
  const ll_rect cover = ll_camera_cover(camera);
  sweep s = {stars, {(int64_t)cover.x1, LL_MAX((int64_t)cover.y1, lowest)}, {(int64_t)cover.x2, (int64_t)cover.y2}, 0};
  s.at = ll_stars_seek(stars, 0, (ll_point){s.low.x, s.high.y});
  return s;
}

static bool next_star(sweep *s, ll_point *star) {
  while (s->at < s->stars->points.count && (*star = s->stars->points.items[s->at]).y >= s->low.y) {
    if (star->x >= s->low.x && star->x <= s->high.x) return s->at++, true;
    s->at = ll_stars_seek(s->stars, s->at, (ll_point){s->low.x, star->y - (star->x > s->high.x)});
  }
  return false;
}

static void draw_dots(sweep s, const ll_camera *camera, ll_paint paint, ll_scene *scene) {
  const int columns = (int)(camera->width / DOT) + 1;
  bool *filled = calloc((size_t)columns + 1, sizeof *filled);
  scene->failed |= !filled;
  if (!filled) return;
  // The sweep's stars are within a frame of the anchor, so these differences are safe in a double.
  const double x0 = ll_camera_x(camera, s.low.x) / DOT, y0 = ll_camera_y(camera, s.high.y) / DOT,
               scale = camera->unit / DOT;
  const int64_t per_dot = (int64_t)fmin(0.7 / scale, 1e18);
  int row = -1;
  for (bool more = true; more;) {
    ll_point star = s.low;
    more = next_star(&s, &star);
    const int star_row = (int)(y0 + (double)((uint64_t)s.high.y - (uint64_t)star.y) * scale);
    for (int x = 0, start = 0; (star_row != row || !more) && x <= columns; x++) {
      if (!filled[x] && x > start)
        ll_draw_box(scene, (ll_area){start * DOT, row * DOT, x * DOT, (row + 1) * DOT}, paint);
      if (!filled[x]) start = x + 1;
      filled[x] = false;
    }
    row = star_row;
    const double column = x0 + (double)((uint64_t)star.x - (uint64_t)s.low.x) * scale;
    if (column >= 0 && column < columns) filled[(int)column] = true;
    if (more && per_dot > 1) s.at = ll_stars_seek(s.stars, s.at, (ll_point){star.x + per_dot, star.y});
  }
  free(filled);
}

void ll_lines_draw_stars(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_paint paint,
                         ll_scene *scene) {
  const sweep start = sweep_of(stars, camera, lowest);
  sweep s = start;
  ll_point star;
  int count = 0;
  while (count <= MOST_SHAPES && next_star(&s, &star)) count++;
  if (count > MOST_SHAPES && camera->unit < 8) {
    draw_dots(start, camera, paint, scene);
    return;
  }
  const double radius = count > FEW_STARS ? fmax(3.5, fmin(camera->unit * 0.42, 12)) : ll_star_radius(camera);
  for (s = start; next_star(&s, &star);) {
    const ll_spot centre = ll_camera_spot(camera, star.x, star.y);
    (count > FEW_STARS ? ll_draw_star : ll_lines_draw_star)(scene, centre, radius, paint);
  }
}

void ll_lines_draw_characters(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_scene *scene) {
  if (camera->unit < 9 || stars->points.count == 0) return;
  const sweep s = sweep_of(stars, camera, INT64_MIN);
  for (int64_t y = LL_MAX(s.low.y, stars->low.y); y <= LL_MIN(s.high.y, stars->high.y); y++) {
    for (int64_t x = LL_MAX(s.low.x, stars->low.x); x <= LL_MIN(s.high.x, stars->high.x); x++) {
      const bool star = y >= lowest && ll_stars_have(stars, (ll_point){x, y});
      ll_draw_character(scene, ll_camera_spot(camera, x, y), camera->unit * (star ? 1.4 : 1), star,
                        LL_SOLID(star ? LL_TEXT : LL_MUTED));
    }
  }
}
