#include <math.h>

#include "draw/axes.h"
#include "labs/squares/figure.h"
#include "labs/squares/panel_kinds.h"

enum { MOST_ROWS = 5, MARGIN = 10, LEAST_SHAPE = 15 };

typedef struct table {
  ll_area area;
  double em;      // of its text
  double heading; // the height of a row's text above its shapes, or 0 if the text stands to either side
  double row;     // the height of each; the total has what is left
} table;

static table table_of(const ll_panel_context *panel) {
  table t = {.area = ll_grown(panel->area, -MARGIN)};
  const double width = t.area.right - t.area.left, height = t.area.bottom - t.area.top;
  const bool under = panel->area.left == 0;
  t.em = under ? 13 : fmax(12, fmin(width / 19, 20));
  t.heading = under ? 0 : t.em * 1.7;
  t.row = fmin((height - t.em * 2) / (double)panel->sizes, t.heading + width / 3 + t.em);
  t.area.top += (height - t.em * 2 - t.row * (double)panel->sizes) / 2;
  return t;
}

// The slot of a row's first shape. The others follow it to the right.
static ll_area slot_of(const table *t, int row, int64_t side) {
  const double left = t->area.left + (t->heading > 0 ? 0 : t->em * 4),
               right = t->area.right - (t->heading > 0 ? 0 : t->em * 7);
  const double room = t->row - t->heading - t->em / 3,
               size = fmin((right - left) / (double)side, room * fmin((double)side * 0.25 + 0.25, 1));
  const double top = t->area.top + row * t->row + t->heading + (t->row - t->heading - size) / 2;
  return (ll_area){left, top, left + size, top + size};
}

bool ll_shapes_fit(const ll_panel_context *panel) {
  if (panel->sizes < 1 || panel->sizes > MOST_ROWS || LL_MAX(panel->grid.m, panel->grid.n) > 99) return false;
  const table t = table_of(panel);
  const ll_area last = slot_of(&t, 0, ll_size_at(panel->figure->parity, panel->sizes));
  return last.right - last.left >= LEAST_SHAPE;
}

static void draw_row(const ll_squares_figure *figure, ll_area slot, int64_t side, ll_target pointed, ll_scene *scene) {
  const double size = slot.right - slot.left;
  ll_camera camera = {.width = scene->width, .height = scene->height, .y_sign = -1};
  const ll_rect box = {0, 0, side, side};
  ll_camera_fit(&camera, box, ll_grown(slot, -fmax(size * 0.08, 2)), INFINITY);
  for (int64_t b = 0; b < side; b++, ll_camera_pan(&camera, size, 0)) {
    const ll_square square = {.a = side - b, .b = b};
    const bool lit = pointed.square.a + pointed.square.b == side && (pointed.whole_box || pointed.square.b == b);
    const bool shown = figure->square.a == square.a && figure->square.b == b;
    ll_draw_grid(scene, &camera, box, camera.unit >= 6 ? 1 : side, LL_FAINT(LL_MUTED, 0.3));
    if (!(b ? figure->no_tilted : figure->no_upright))
      ll_draw_square(scene, &camera, square, lit ? LL_ACCENT : ll_square_colour(square), shown ? 0.45 : 0.14,
                     size < 30 ? 1.2 : 2);
  }
}

void ll_draw_shapes(const ll_panel_context *panel, ll_target pointed, ll_scene *scene) {
  const ll_squares_figure *figure = panel->figure;
  const table t = table_of(panel);
  const ll_style name = {t.em, LL_MUTED, 1, 0, false}, number = {t.em, LL_TEXT, -1, 0, false};
  int64_t total = 0;
  double top = t.area.top;
  for (int row = 0; row < panel->sizes; row++, top += t.row) {
    const int64_t side = ll_size_at(figure->parity, row + 1), places = ll_places(panel->grid, side),
                  each = ll_squares_counted(figure, side);
    const double y = top + (t.heading > 0 ? t.heading * 0.6 : t.row / 2);
    ll_draw_segment(scene, (ll_spot){t.area.left, top}, (ll_spot){t.area.right, top}, 1, LL_SOLID(LL_GRID));
    draw_row(figure, slot_of(&t, row, side), side, pointed, scene);
    ll_try_label(scene, (ll_spot){t.area.left - 2, y}, name, LL_PHRASE("L = #", side).text);
    const ll_spot end = {t.area.right + 2, y};
    if (panel->counts && !ll_try_label(scene, end, number, LL_PHRASE("# × # = #", each, places, each * places).text))
      ll_try_label(scene, end, number, LL_PHRASE("#", each * places).text);
    total += each * places;
  }
  ll_draw_segment(scene, (ll_spot){t.area.left, top}, (ll_spot){t.area.right, top}, 1, LL_SOLID(LL_MUTED));
  if (panel->counts)
    ll_try_label(scene, (ll_spot){t.area.right + 2, top + t.em * 1.2}, (ll_style){t.em * 1.3, LL_TEXT, -1, 0, false},
                 LL_PHRASE("#", total).text);
}

ll_target ll_shapes_target(const ll_panel_context *panel, ll_spot pointer) {
  const table t = table_of(panel);
  const double row = (pointer.y - t.area.top) / t.row;
  if (row < 0 || row >= (double)panel->sizes) return (ll_target){0};
  const int64_t side = ll_size_at(panel->figure->parity, (int)row + 1);
  const ll_area slot = slot_of(&t, (int)row, side);
  const double b = (pointer.x - slot.left) / (slot.right - slot.left);
  if (b < 0 || b >= (double)side || (t.heading > 0 && pointer.y < slot.top)) return (ll_target){{.a = side}, true};
  const ll_square shape = {.a = side - (int64_t)b, .b = (int64_t)b}, shown = panel->figure->square;
  return (ll_target){.square = ll_square_moved(shape, panel->grid, shown.x, shown.y)};
}
