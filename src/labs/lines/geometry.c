#include "labs/lines/geometry.h"

#include <math.h>

// The line in the frame: the spots p with normal · p = reach, where the normal has length 1.
typedef struct placed {
  ll_spot normal;
  double reach;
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
  const ll_spot foot = {p.normal.x * p.reach, p.normal.y * p.reach};
  *from = (ll_spot){foot.x + p.normal.y * far, foot.y - p.normal.x * far};
  *to = (ll_spot){foot.x - p.normal.y * far, foot.y + p.normal.x * far};
  return ll_clip_segment((ll_area){-4, -4, camera->width + 4, camera->height + 4}, from, to);
}

double ll_line_distance(const ll_camera *camera, ll_line line, ll_spot spot) {
  const placed p = place(camera, line);
  return fabs(p.normal.x * spot.x + p.normal.y * spot.y - p.reach);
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
