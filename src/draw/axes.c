#include "draw/axes.h"

#include <math.h>
#include <string.h>

#include "draw/font.h"

double ll_tick_size(const ll_camera *camera) {
  return fmax(11, fmin(floor(fmin(camera->width, camera->height) / 52), 15));
}

ll_wide ll_round_step(const ll_camera *camera, double pixels) {
  ll_wide step = 1;
  for (int i = 0; (double)step * camera->unit < pixels; i++) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

static ll_wide first_multiple(ll_wide from, ll_wide step) { return -ll_floor_div(-from, step) * step; }

static ll_rect visible_part(const ll_camera *camera, ll_rect rect) {
  ll_rect cover = ll_camera_cover(camera);
  return (ll_rect){LL_MAX(rect.x1, cover.x1), LL_MAX(rect.y1, cover.y1), LL_MIN(rect.x2, cover.x2),
                   LL_MIN(rect.y2, cover.y2)};
}

void ll_draw_grid(ll_scene *scene, const ll_camera *camera, ll_rect rect, ll_wide step, ll_paint paint) {
  rect = visible_part(camera, rect);
  if (rect.x1 > rect.x2 || rect.y1 > rect.y2) return;
  for (ll_wide x = first_multiple(rect.x1, step); x <= rect.x2; x += step)
    ll_draw_segment(scene, ll_camera_spot(camera, x, rect.y1), ll_camera_spot(camera, x, rect.y2), 1, paint);
  for (ll_wide y = first_multiple(rect.y1, step); y <= rect.y2; y += step)
    ll_draw_segment(scene, ll_camera_spot(camera, rect.x1, y), ll_camera_spot(camera, rect.x2, y), 1, paint);
}

// A long round number is written as a multiple of a power, where that is shorter.
static ll_phrase number(ll_wide value, int base) {
  ll_wide factor = value;
  int exponent = 0;
  for (; factor != 0 && factor % base == 0; exponent++) factor /= base;
  const ll_phrase plain = LL_PHRASE("#", value);
  const ll_phrase power = factor == 1 ? LL_PHRASE("#^#", base, exponent) : LL_PHRASE("#×#^#", factor, base, exponent);
  return ll_abs(value) >= 10000000 && strlen(power.text) <= strlen(plain.text) ? power : plain;
}

// Measures the widest number near either end of a range.
static double widest(ll_wide low, ll_wide high, ll_wide step, int base, double em) {
  const ll_wide first = first_multiple(low, step), last = ll_floor_div(high, step) * step;
  const ll_wide samples[] = {first, LL_MIN(first + step, last), LL_MAX(last - step, first), last};
  double width = 0;
  for (int i = 0; i < LL_COUNT(samples); i++) width = fmax(width, ll_font_width(number(samples[i], base).text, em));
  return width;
}

static ll_wide ruler_step(const ll_camera *camera, int base, double pixels) {
  if (base == 10) return ll_round_step(camera, pixels + 12);
  ll_wide step = 1;
  while ((double)step * camera->unit < pixels) step *= base;
  return step;
}

static void draw_rulers(ll_scene *scene, const ll_camera *camera, ll_rulers rulers) {
  const ll_rect range = visible_part(camera, rulers.range);
  if (range.x1 > range.x2 || range.y1 > range.y2) return;
  const double em = ll_tick_size(camera), height = em + 7;
  ll_wide y_step = ruler_step(camera, rulers.base, height);
  ll_wide x_step = ruler_step(camera, rulers.base, fmax(widest(range.x1, range.x2, y_step, rulers.base, em) + 9, 18));
  // Short numbers look best at one spacing on both axes.
  if ((double)x_step * camera->unit < 110) y_step = x_step = LL_MAX(x_step, y_step);
  const double shift = rulers.cells ? camera->unit / 2 : 0, above = rulers.down < 0 ? height : 0;
  const double row = fmax(above, fmin(rulers.at.y + rulers.down * 3, scene->height - height + above));
  const double column =
      fmax(widest(range.y1, range.y2, y_step, rulers.base, em) + 8, fmin(rulers.at.x - 3, scene->width));

  // The strip behind the numbers may cover only cells that the frame has cut off already. If the first cells are
  // whole and leave no room for it, their numbers are left out.
  const ll_spot edge = ll_camera_spot(camera, rulers.range.x1, rulers.range.y1);
  const bool top_cut = rulers.cells && edge.y < -1, left_cut = rulers.cells && edge.x < -1;
  const ll_area top = {0, 0, scene->width, top_cut ? row : 0};
  const ll_area left = {0, 0, left_cut && column <= em * 6 ? column : 0, scene->height};
  ll_draw_box(scene, top, LL_SOLID(LL_PAPER));
  ll_draw_box(scene, left, LL_SOLID(LL_PAPER));
  ll_reserve(scene, (ll_area){0, 0, left.right, top.bottom});
  if (!rulers.cells || top_cut || row <= edge.y)
    for (ll_wide x = first_multiple(range.x1, x_step); x <= range.x2; x += x_step)
      ll_try_label(scene, (ll_spot){ll_camera_x(camera, x) + shift, row},
                   (ll_style){em, LL_MUTED, 0, rulers.down, true}, number(x, rulers.base).text);
  ll_reserve(scene, top);

  // A number too long for a gutter stands on its cells, at their top edge, clear of what is written in them.
  const double y_shift = left_cut && left.right == 0 ? fmin(shift, 11) : shift;
  if (!rulers.cells || left_cut || column <= edge.x)
    for (ll_wide y = first_multiple(range.y1, y_step); y <= range.y2; y += y_step)
      ll_try_label(scene, (ll_spot){column, ll_camera_y(camera, y) + y_shift * camera->y_sign},
                   (ll_style){em, LL_MUTED, -1, 0, true}, number(y, rulers.base).text);
  ll_reserve(scene, left);
}

void ll_draw_rulers(ll_scene *scene, const ll_camera *camera, ll_rulers rulers) {
  const ll_area clip = scene->clip;
  if (scene->place_rulers) scene->place_rulers(scene, camera, &rulers);
  ll_scene_raise(scene);
  draw_rulers(scene, camera, rulers);
  scene->raising = false;
  scene->clip = clip;
}
