#include "draw/camera.h"

#include <math.h>

// This bound lies beyond every star and cell, and still well inside an int64.
static const int64_t REACH = INT64_C(3) << 61;

// Moves the anchor by the whole number nearest to `steps`, and returns the fraction that is left.
static double settle(int64_t *anchor, double steps) {
  double whole = floor(fmax(-4.0 * (double)REACH, fmin(steps, 4.0 * (double)REACH)) + 0.5);
  ll_wide moved = *anchor + (ll_wide)whole;
  *anchor = (int64_t)ll_clamp(moved, -REACH, REACH);
  return moved == *anchor ? steps - whole : 0;
}

double ll_camera_x(const ll_camera *camera, ll_wide x) {
  return camera->width / 2 + ((double)(x - camera->anchor.x) - camera->offset.x) * camera->unit;
}

double ll_camera_y(const ll_camera *camera, ll_wide y) {
  return camera->height / 2 + ((double)(y - camera->anchor.y) - camera->offset.y) * camera->unit * camera->y_sign;
}

ll_spot ll_camera_spot(const ll_camera *camera, ll_wide x, ll_wide y) {
  return (ll_spot){ll_camera_x(camera, x), ll_camera_y(camera, y)};
}

ll_area ll_camera_area(const ll_camera *camera, ll_rect rect) {
  double y1 = ll_camera_y(camera, rect.y1), y2 = ll_camera_y(camera, rect.y2);
  return (ll_area){ll_camera_x(camera, rect.x1), fmin(y1, y2), ll_camera_x(camera, rect.x2), fmax(y1, y2)};
}

static ll_point locate(const ll_camera *camera, ll_spot spot, double bias) {
  ll_point point = camera->anchor;
  settle(&point.x, camera->offset.x + (spot.x - camera->width / 2) / camera->unit + bias);
  settle(&point.y, camera->offset.y + (spot.y - camera->height / 2) / camera->unit * camera->y_sign + bias);
  return point;
}

ll_point ll_camera_nearest(const ll_camera *camera, ll_spot spot) { return locate(camera, spot, 0); }

ll_point ll_camera_cell(const ll_camera *camera, ll_spot spot) { return locate(camera, spot, -0.5); }

ll_rect ll_camera_rect(const ll_camera *camera) {
  ll_point a = locate(camera, (ll_spot){0, 0}, 0), b = locate(camera, (ll_spot){camera->width, camera->height}, 0);
  return (ll_rect){a.x, LL_MIN(a.y, b.y), b.x, LL_MAX(a.y, b.y)};
}

ll_rect ll_camera_cover(const ll_camera *camera) {
  ll_rect rect = ll_camera_rect(camera);
  return (ll_rect){rect.x1 - 1, rect.y1 - 1, rect.x2 + 1, rect.y2 + 1};
}

static double centre(int64_t *anchor, ll_wide low, ll_wide high) {
  *anchor = (int64_t)ll_clamp(ll_floor_div(low + high, 2), -REACH, REACH);
  return (low + high) % 2 ? 0.5 : 0;
}

void ll_camera_fit(ll_camera *camera, ll_rect rect, ll_area room, double max_unit) {
  double across = fmax(room.right - room.left, 1) / (double)ll_clamp(rect.x2 - rect.x1, 1, (ll_wide)REACH * 2);
  double down = fmax(room.bottom - room.top, 1) / (double)ll_clamp(rect.y2 - rect.y1, 1, (ll_wide)REACH * 2);
  camera->unit = fmin(fmin(across, down), max_unit);
  camera->offset = (ll_spot){centre(&camera->anchor.x, rect.x1, rect.x2), centre(&camera->anchor.y, rect.y1, rect.y2)};
  ll_camera_pan(camera, ll_middle(room).x - camera->width / 2, ll_middle(room).y - camera->height / 2);
}

void ll_camera_pan(ll_camera *camera, double right, double down) {
  camera->offset.x = settle(&camera->anchor.x, camera->offset.x - right / camera->unit);
  camera->offset.y = settle(&camera->anchor.y, camera->offset.y - down / camera->unit * camera->y_sign);
}

void ll_camera_zoom(ll_camera *camera, ll_spot fixed, double unit) {
  double right = fixed.x - camera->width / 2, down = fixed.y - camera->height / 2;
  ll_camera_pan(camera, -right, -down);
  camera->unit = unit;
  ll_camera_pan(camera, right, down);
}

ll_camera ll_camera_between(const ll_camera *from, const ll_camera *to, double part) {
  // Moving the centre in step with the visible width keeps a zoom's fixed point still.
  ll_camera camera = *to;
  ll_spot start = ll_camera_spot(to, from->anchor.x, from->anchor.y);
  start.x += from->offset.x * to->unit - to->width / 2;
  start.y += from->offset.y * to->unit * to->y_sign - to->height / 2;
  ll_camera_pan(&camera, -start.x * (1 - part), -start.y * (1 - part));
  camera.unit = 1 / ((1 - part) / from->unit + part / to->unit);
  return camera;
}

double ll_distance(ll_spot a, ll_spot b) { return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

ll_spot ll_between(ll_spot a, ll_spot b, double part) {
  return (ll_spot){a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part};
}

ll_spot ll_middle(ll_area area) { return (ll_spot){(area.left + area.right) / 2, (area.top + area.bottom) / 2}; }

ll_area ll_grown(ll_area area, double by) {
  return (ll_area){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

ll_area ll_around(ll_spot centre, double radius) {
  return ll_grown((ll_area){centre.x, centre.y, centre.x, centre.y}, radius);
}

bool ll_area_holds(ll_area area, ll_spot spot) {
  return spot.x >= area.left && spot.x <= area.right && spot.y >= area.top && spot.y <= area.bottom;
}

bool ll_area_within(ll_area inner, ll_area outer) {
  return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
         inner.bottom <= outer.bottom;
}

bool ll_areas_meet(ll_area a, ll_area b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

ll_area ll_shared_area(ll_area a, ll_area b) {
  return (ll_area){fmax(a.left, b.left), fmax(a.top, b.top), fmin(a.right, b.right), fmin(a.bottom, b.bottom)};
}
