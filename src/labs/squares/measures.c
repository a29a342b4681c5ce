#include "labs/squares/measures.h"

#include <math.h>

#include "draw/font.h"

enum { GAP = 11, TICK = 3, RING = 6 };

bool ll_try_number(ll_scene *scene, double x, double y, int across, int down, ll_role role, const char *pattern,
                   int64_t number) {
  return ll_try_label(scene, (ll_spot){x, y}, (ll_style){ll_label_size(scene), role, across, down, true},
                      LL_PHRASE(pattern, number).text);
}

// Draws a line from (x, y) that reaches (dx, dy) to either side.
static void draw_stroke(ll_scene *scene, double x, double y, double dx, double dy, ll_role role) {
  ll_draw_segment(scene, (ll_spot){x - dx, y - dy}, (ll_spot){x + dx, y + dy}, 1, LL_SOLID(role));
}

void ll_draw_dimension(ll_scene *scene, ll_area area, int across, int down, ll_role role, const char *pattern,
                       int64_t length) {
  const double wide = (area.right - area.left) / 2, high = (area.bottom - area.top) / 2;
  const double x = area.left + wide + across * (wide + GAP), y = area.top + high + down * (high + GAP);
  const double dx = down * wide, dy = across * high;
  draw_stroke(scene, x, y, dx, dy, role);
  for (int end = -1; end <= 1; end += 2)
    draw_stroke(scene, x + end * dx, y + end * dy, across * TICK, down * TICK, role);
  ll_try_number(scene, x + across, y + down, across, down, role == LL_MUTED ? LL_TEXT : role, pattern, length);
}

static void label_legs(ll_scene *scene, ll_area box, double unit, ll_square square) {
  const double rise = box.bottom - (double)square.b * unit / 2;
  ll_try_number(scene, box.right - (double)square.a * unit / 2, box.bottom + RING, 0, 1, LL_ACCENT, "a = #", square.a);
  if (!ll_try_number(scene, box.right + RING, rise, 1, 0, LL_ACCENT, "b = #", square.b))
    ll_try_number(scene, box.right, box.bottom + RING, 1, 1, LL_ACCENT, "b = #", square.b);
}

// The area is written as a sum where a² + b² is known and the square has room, and with its name over it.
static void label_area(ll_scene *scene, const ll_view *view, ll_spot middle, ll_square square, bool as_sum) {
  const int64_t area = square.a * square.a + square.b * square.b;
  const double room = sqrt((double)area) * view->camera.unit - 8, size = ll_label_size(scene) * 1.1;
  ll_phrase text = square.b ? LL_PHRASE("#² + #² = #", square.a, square.b, area) : LL_PHRASE("#² = #", square.a, area);
  if (!as_sum || ll_font_width(text.text, size) > room) text = LL_PHRASE("#", area);
  if (ll_font_width(text.text, size) > room) return;
  ll_try_label(scene, middle, (ll_style){size, LL_TEXT, 0, 0, false}, text.text);
  if (room > size * 3)
    ll_try_label(scene, (ll_spot){middle.x, middle.y - size * 0.45 - 3.1},
                 (ll_style){size * 0.8, LL_MUTED, 0, -1, false}, ll_label_word(view, LL_NAME(label, "area")).text);
}

void ll_draw_measures(ll_scene *scene, const ll_view *view, const ll_camera *camera, ll_square square,
                      unsigned measures) {
  if (!LL_SHOWS(view, LL_SQUARES_LABELS)) return;
  const ll_area box = ll_square_box(camera, square);
  const int64_t side = square.a + square.b;
  if (measures & LL_MEASURE_BOX) {
    const ll_phrase worded = ll_label_word(view, LL_NAME(label, "side"));
    const bool of_box = view->chapter != LL_ON_POINTS && view->chapter != LL_ON_UPRIGHT;
    const bool fits = ll_font_width(LL_PHRASE(worded.text, side).text, ll_label_size(scene)) < box.right - box.left - 8;
    ll_draw_dimension(scene, box, 0, -1, LL_MUTED, *worded.text && of_box && fits ? worded.text : "L = #", side);
  }
  if (measures & LL_MEASURE_LEGS && (square.b || view->grip.kind)) label_legs(scene, box, camera->unit, square);
  if (measures & LL_MEASURE_AREA)
    label_area(scene, view, ll_middle(box), square, measures & LL_MEASURE_LEGS && view->chapter != LL_ON_TILTED);
  for (int b = 0; measures & LL_MEASURE_TURNS && b < side; b++) {
    const ll_spot corner = ll_camera_spot(camera, square.x + b, square.y);
    ll_draw_disc(scene, corner, 4.5, 0, LL_SOLID(LL_ACCENT));
    ll_try_number(scene, corner.x, corner.y + RING, 0, 1, LL_ACCENT, "#", b + 1);
  }
}

// Draws `count` arrows from a spot. The first reaches (x, y) from it, the second opposes that, and the others cross
// them.
static void draw_arrowheads(ll_scene *scene, ll_spot from, double x, double y, int count, ll_role role) {
  for (int i = 0; i < count; i++) {
    const ll_spot tip = {from.x + x, from.y + y}, base = ll_between(from, tip, 0.6);
    const ll_spot head[] = {tip, {base.x - y * 0.3, base.y + x * 0.3}, {base.x + y * 0.3, base.y - x * 0.3}};
    ll_draw_segment(scene, from, ll_between(from, tip, 0.8), 1.5, LL_SOLID(role));
    ll_draw_polygon(scene, head, 3, LL_SOLID(role));
    const double old_x = x;
    x = i == 1 ? y : -x;
    y = i == 1 ? -old_x : -y;
  }
}

void ll_draw_resizer(ll_scene *scene, ll_spot corner) { draw_arrowheads(scene, corner, 11, -11, 2, LL_ACCENT); }

void ll_draw_handles(ll_scene *scene, const ll_camera *camera, const ll_squares_figure *figure) {
  const ll_square square = figure->square;
  const ll_role role = ll_square_colour(square);
  const double side = sqrt((double)(square.a * square.a + square.b * square.b)) * camera->unit;
  ll_spot spots[4], middle = ll_middle(ll_square_box(camera, square));
  ll_square_spots(camera, square, spots);
  // The arrows stand on the box's left side, which has no label.
  if (figure->turns && side > 40) draw_arrowheads(scene, spots[3], 0, 18, 2, role);
  for (int i = 0; i < 4 && figure->turns; i++) ll_draw_hollow(scene, spots[i], RING, 2.5, LL_SOLID(role));
  const double under_area = figure->measures & LL_MEASURE_AREA ? ll_label_size(scene) + 7 : 0;
  middle.y += under_area;
  if (figure->slides && side > 2 * under_area + 22) draw_arrowheads(scene, middle, 0, 9, 4, LL_MUTED);
}
