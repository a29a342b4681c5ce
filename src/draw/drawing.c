#include "draw/drawing.h"

#include <math.h>

#include "draw/font.h"

void ll_draw_outline(ll_scene *scene, const ll_spot *corners, int count, double width, ll_paint paint) {
  for (int i = 0; i < count; i++) {
    ll_draw_segment(scene, corners[i], corners[(i + 1) % count], width, paint);
    if (width >= 2 && ll_paint_opacity(paint) == 1) ll_draw_disc(scene, corners[i], width / 2, 0, paint);
  }
}

void ll_draw_frame(ll_scene *scene, ll_area area, double width, ll_paint paint) {
  // The top and the bottom take in the corners, so that a faint frame paints none twice.
  for (int side = 0; side < 4; side++) {
    const bool level = side < 2;
    ll_area ends = ll_grown(area, level ? width / 2 : -width / 2);
    if (level) ends.top = ends.bottom = side % 2 ? area.bottom : area.top;
    else ends.left = ends.right = side % 2 ? area.right : area.left;
    ll_draw_segment(scene, (ll_spot){ends.left, ends.top}, (ll_spot){ends.right, ends.bottom}, width, paint);
  }
}

void ll_draw_dashed_frame(ll_scene *scene, ll_area area, double width, ll_paint paint) {
  const ll_spot corners[] = {
      {area.left, area.top}, {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}};
  for (int i = 0; i < 4; i++) ll_draw_dashes(scene, corners[i], corners[(i + 1) % 4], width, paint);
}

void ll_draw_surround(ll_scene *scene, ll_area area, ll_paint paint) {
  const ll_area sides[] = {{0, 0, scene->width, area.top},
                           {0, area.bottom, scene->width, scene->height},
                           {0, area.top, area.left, area.bottom},
                           {area.right, area.top, scene->width, area.bottom}};
  for (int i = 0; i < LL_COUNT(sides); i++) ll_draw_box(scene, sides[i], paint);
}

void ll_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint) {
  static const ll_spot tips[] = {{0, -1}, {0.951, -0.309}, {0.588, 0.809}, {-0.588, 0.809}, {-0.951, -0.309}};
  ll_spot corners[10];
  for (int i = 0; i < 10; i++) {
    // A notch lies opposite a tip.
    ll_spot tip = tips[(i / 2 + i % 2 * 3) % 5];
    double reach = i % 2 ? -0.48 * radius : radius;
    corners[i] = (ll_spot){centre.x + tip.x * reach, centre.y + tip.y * reach};
  }
  ll_draw_polygon(scene, corners, 10, paint);
}

void ll_draw_hollow(ll_scene *scene, ll_spot centre, double radius, double rim, ll_paint paint) {
  ll_draw_disc(scene, centre, radius, 0, LL_SOLID(LL_PAPER));
  ll_draw_disc(scene, centre, radius, rim, paint);
}

void ll_draw_card(ll_scene *scene, ll_area area) {
  ll_scene_raise(scene);
  ll_draw_box(scene, area, LL_SOLID(LL_PAPER));
  ll_draw_frame(scene, area, 1, LL_SOLID(LL_GRID));
}

static double character_size(double cell) { return fmin(cell * 0.85, 64); }

void ll_draw_characters(ll_scene *scene, ll_spot centre, double cell, const char *row, ll_paint paint) {
  const double size = character_size(cell);
  // The font's asterisk is centred 0.5 em above the baseline.
  ll_draw_letters(scene, (ll_spot){centre.x - ll_font_width("*", size) / 2, centre.y + size * 0.5}, size, cell, row,
                  paint);
}

void ll_draw_character(ll_scene *scene, ll_spot centre, double cell, bool star, ll_paint paint) {
  if (star) ll_draw_characters(scene, centre, cell, "*", paint);
  else ll_draw_disc(scene, centre, fmax(character_size(cell) * 0.05, 1), 0, paint);
}

enum { PADDING = 3 };

double ll_label_size(const ll_scene *scene) {
  return fmax(13, fmin(floor(fmin(scene->width, scene->height) / 40), 20));
}

ll_area ll_label_area(ll_spot spot, ll_style style, const char *text) {
  double half_width = ll_font_width(text, style.size) / 2 + PADDING, half_height = style.size * 0.45 + PADDING;
  ll_spot centre = {spot.x + style.across * half_width, spot.y + style.down * half_height};
  return (ll_area){centre.x - half_width, centre.y - half_height, centre.x + half_width, centre.y + half_height};
}

static void draw_label_in(ll_scene *scene, ll_area area, ll_style style, const char *text) {
  const bool was_raising = scene->raising;
  scene->raising = true;
  if (style.plate) ll_draw_box(scene, ll_grown(area, -1), LL_FAINT(LL_PAPER, 0.88));
  const ll_spot origin = {area.left + PADDING, ll_middle(area).y + style.size * 0.36};
  ll_draw_letters(scene, origin, style.size, 0, text, LL_SOLID(style.role));
  scene->raising = was_raising;
}

void ll_draw_label(ll_scene *scene, ll_spot spot, ll_style style, const char *text) {
  draw_label_in(scene, ll_label_area(spot, style, text), style, text);
}

void ll_reserve(ll_scene *scene, ll_area area) {
  if (!LL_PUSH(&scene->taken, area)) scene->failed = true;
}

bool ll_try_label(ll_scene *scene, ll_spot spot, ll_style style, const char *text) {
  ll_area area = ll_label_area(spot, style, text);
  if (!ll_area_within(area, scene->clip)) return false;
  // One comparison passes over the labels that stand higher, which are most of those on the rulers.
  for (size_t i = 0; i < scene->taken.count; i++)
    if (scene->taken.items[i].bottom > area.top && ll_areas_meet(area, scene->taken.items[i])) return false;
  ll_reserve(scene, area);
  draw_label_in(scene, area, style, text);
  return true;
}

bool ll_try_label_near(ll_scene *scene, ll_spot spot, double radius, ll_style style, const char *text) {
  for (int corner = 0; corner < 4; corner++) {
    style.across = corner % 2 ? -1 : 1;
    style.down = corner / 2 ? 1 : -1;
    if (ll_try_label(scene, (ll_spot){spot.x + style.across * radius, spot.y + style.down * radius}, style, text))
      return true;
  }
  return false;
}
