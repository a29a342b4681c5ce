#include "labs/lines/shapes.h"

#include <math.h>
#include <stdlib.h>

#include "draw/axes.h"
#include "labs/lines/model.h"

// The line in the frame: the spots p with normal · p = distance, where the normal has length 1.
typedef struct placed {
  ll_spot normal;
  double distance;
} placed;

static placed place(const ll_camera *camera, ll_line line) {
  const double a = (double)line.a, b = (double)line.b, length = sqrt(a * a + b * b);
  const double at_centre = (double)ll_line_at(line, camera->anchor) + a * camera->offset.x + b * camera->offset.y;
  const ll_spot normal = {a / length, b / length * camera->y_sign};
  return (placed){normal,
                  normal.x * camera->width / 2 + normal.y * camera->height / 2 - at_centre / length * camera->unit};
}

bool ll_line_ends(const ll_camera *camera, ll_line line, ll_spot *from, ll_spot *to) {
  const placed p = place(camera, line);
  const double far = camera->width + camera->height;
  const ll_spot foot = {p.normal.x * p.distance, p.normal.y * p.distance};
  *from = (ll_spot){foot.x + p.normal.y * far, foot.y - p.normal.x * far};
  *to = (ll_spot){foot.x - p.normal.y * far, foot.y + p.normal.x * far};
  return ll_clip_segment((ll_area){-4, -4, camera->width + 4, camera->height + 4}, from, to);
}

double ll_line_distance(const ll_camera *camera, ll_line line, ll_spot spot) {
  const placed p = place(camera, line);
  return fabs(p.normal.x * spot.x + p.normal.y * spot.y - p.distance);
}

ll_spot ll_crossing_spot(const ll_camera *camera, ll_crossing crossing) {
  const double d = (double)crossing.d;
  const ll_spot whole = ll_camera_spot(camera, crossing.x / crossing.d, crossing.y / crossing.d);
  return (ll_spot){whole.x + (double)(crossing.x % crossing.d) / d * camera->unit,
                   whole.y + (double)(crossing.y % crossing.d) / d * camera->unit * camera->y_sign};
}

// Each lattice point stands in the middle of its cell of the answer.
ll_area ll_box_area(const ll_camera *camera, const ll_stars *stars) {
  return ll_grown(ll_camera_area(camera, (ll_rect){stars->low.x, stars->low.y, stars->high.x, stars->high.y}),
                  fmax(camera->unit / 2, 7));
}

enum { GRID_PIXELS = 16 };

static const ll_rect everywhere = {-INT64_MAX, -INT64_MAX, INT64_MAX, INT64_MAX};

void ll_lines_draw_plane(const ll_view *view, ll_scene *scene) {
  const ll_camera *camera = &view->camera;
  if (LL_SHOWS(view, LL_LINES_GRID))
    ll_draw_grid(scene, camera, everywhere, ll_round_step(camera, GRID_PIXELS), LL_SOLID(LL_GRID));
  if (!LL_SHOWS(view, LL_LINES_COORDINATES)) return;
  const ll_spot origin = ll_camera_spot(camera, 0, 0);
  ll_draw_segment(scene, (ll_spot){0, origin.y}, (ll_spot){scene->width, origin.y}, 1, LL_FAINT(LL_MUTED, 0.8));
  ll_draw_segment(scene, (ll_spot){origin.x, 0}, (ll_spot){origin.x, scene->height}, 1, LL_FAINT(LL_MUTED, 0.8));
}

void ll_lines_draw_numbers(const ll_view *view, ll_scene *scene) {
  if (!LL_SHOWS(view, LL_LINES_COORDINATES)) return;
  const ll_spot origin = ll_camera_spot(&view->camera, 0, 0);
  ll_try_label(scene, (ll_spot){scene->width - 3, origin.y - 1},
               (ll_style){ll_label_size(scene), LL_MUTED, -1, -1, false}, "x");
  ll_try_label(scene, (ll_spot){origin.x + 2, 3}, (ll_style){ll_label_size(scene), LL_MUTED, 1, 1, false}, "y");
  ll_try_label(scene, (ll_spot){origin.x - 3, origin.y + 3},
               (ll_style){ll_tick_size(&view->camera), LL_MUTED, -1, 1, true}, "0");
  ll_reserve(scene, (ll_area){origin.x - 9, origin.y - 2, origin.x + 2, origin.y + 6});
  ll_draw_rulers(scene, &view->camera, (ll_rulers){everywhere, origin, 1, 10, false});
}

// More stars than this in view are drawn as dots on a coarse grid.
enum { MOST_SHAPES = 2500, DOT = 3 };

// Up to this many have a rim of paper, and keep labels off themselves.
enum { FEW_STARS = 150 };

double ll_star_radius(const ll_camera *camera) {
  return fmax(6, fmin(camera->unit * 0.36, ll_tick_size(camera) * 1.1));
}

void ll_lines_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint) {
  ll_draw_star(scene, centre, radius + 2.5, LL_FAINT(LL_PAPER, ll_paint_opacity(paint)));
  ll_draw_star(scene, centre, radius, paint);
  ll_reserve(scene, ll_around(centre, radius * 0.75));
}

// A sweep visits the stars from `low` to `high`, top row first. `at` is the position of the next star to test.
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

// Fills each square of DOT pixels that holds a star. Neighbours in a row are joined into one box.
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

void ll_lines_draw_characters(const ll_stars *stars, const ll_camera *camera, int64_t lowest, bool whole_plane,
                              ll_scene *scene) {
  if (camera->unit < 9 || (stars->points.count == 0 && !whole_plane)) return;
  const sweep s = sweep_of(stars, camera, INT64_MIN);
  const ll_point low = whole_plane ? s.low : stars->low, high = whole_plane ? s.high : stars->high;
  for (int64_t y = LL_MAX(s.low.y, low.y); y <= LL_MIN(s.high.y, high.y); y++) {
    for (int64_t x = LL_MAX(s.low.x, low.x); x <= LL_MIN(s.high.x, high.x); x++) {
      const ll_spot spot = ll_camera_spot(camera, x, y);
      // An author's clip runs through lattice points, and would leave half of each character on it.
      if (whole_plane && !ll_area_holds(ll_grown(scene->clip, -1), spot)) continue;
      const bool star = y >= lowest && ll_stars_have(stars, (ll_point){x, y});
      ll_draw_character(scene, spot, camera->unit * (star ? 1.4 : 1), star, LL_SOLID(star ? LL_TEXT : LL_MUTED));
    }
  }
}
