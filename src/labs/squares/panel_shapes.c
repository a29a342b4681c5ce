#include <math.h>

#include "draw/axes.h"
#include "labs/squares/figure.h"
#include "labs/squares/panel_kinds.h"

enum { MOST_ROWS = 5, MARGIN = 10, LEAST_SHAPE = 15 };

// A row reads: L, its shapes, and then squares × places = count in three columns, under their headings.
typedef struct table {
  ll_area area;  // The rows begin at its top, and the headings stand above it.
  double em;     // of its text
  double column; // the width of each column of numbers
  double line;   // the height of a row's text above its shapes, or 0 if the text stands to either side
  double row;    // the height of each
} table;

static table table_of(const ll_panel_context *panel) {
  table t = {.area = ll_grown(panel->area, -MARGIN)};
  const double width = t.area.right - t.area.left, rows = (double)panel->sizes;
  t.em = panel->area.left == 0 ? 13 : fmax(12, fmin(width / 19, 17));
  t.column = fmin(t.em * 3.9, width / 3.8);
  const double height = panel->area.bottom - panel->area.top - t.em * 3.6;
  t.line = panel->area.left == 0 ? 0 : t.em * 1.6;
  t.row = fmin(height / rows, t.line + width / 4 + t.em);
  t.area.top = panel->area.top + t.em * 1.5 + (height - t.row * rows) / 2;
  return t;
}

// The slot of a row's first shape. The others follow it to the right.
static ll_area slot_of(const table *t, int row, int64_t side) {
  const double left = t->area.left + (t->line > 0 ? 0 : t->em * 3.2),
               right = t->area.right - (t->line > 0 ? 0 : t->column * 2 + t->em * 1.5);
  const double room = t->row - t->line - 2,
               size = fmin((right - left) / (double)side, fmin(room, (double)(side + 1) * t->em));
  const double top = t->area.top + row * t->row + t->line + (t->row - t->line - size) / 2;
  return (ll_area){left, top, left + size, top + size};
}

bool ll_shapes_fit(const ll_panel_context *panel) {
  const ll_squares_figure *figure = panel->figure;
  if (panel->sizes < 1 || panel->sizes > MOST_ROWS || LL_MAX(figure->grid.m, figure->grid.n) > 99) return false;
  const table t = table_of(panel);
  const ll_area last = slot_of(&t, 0, ll_size_at(figure->parity, panel->sizes));
  return last.right - last.left >= LEAST_SHAPE;
}

ll_camera ll_draw_thumbnail(ll_scene *scene, ll_area slot, ll_square square, ll_role role, double fill) {
  const double size = slot.right - slot.left;
  const int64_t side = square.a + square.b;
  const ll_rect box = {0, 0, side, side};
  ll_camera camera = {.width = scene->width, .height = scene->height, .y_sign = -1};
  ll_camera_fit(&camera, box, ll_grown(slot, -fmax(size * 0.08, 2)), INFINITY);
  ll_draw_grid(scene, &camera, box, camera.unit >= 6 ? 1 : side, LL_FAINT(LL_MUTED, 0.3));
  ll_draw_square(scene, &camera, square, role, fill, size < 30 ? 1.2 : 2);
  return camera;
}

static void draw_shapes(const ll_squares_figure *figure, ll_area slot, int64_t side, ll_target pointed,
                        ll_scene *scene) {
  const double size = slot.right - slot.left;
  for (int64_t b = 0; b < side; b++, slot.left += size, slot.right += size) {
    const ll_square square = {.a = side - b, .b = b};
    const bool lit = pointed.square.a + pointed.square.b == side && (pointed.whole_box || pointed.square.b == b);
    const bool shown = figure->showing != LL_SHOW_PLACES && figure->square.a == square.a && figure->square.b == b;
    if (!(b ? figure->no_tilted : figure->no_upright))
      ll_draw_thumbnail(scene, slot, square, lit ? LL_ACCENT : ll_square_colour(square), shown ? 0.5 : 0.14);
  }
}

// Writes a text that ends this many columns from the table's right edge.
static void put(const table *t, double columns, double y, double size, ll_role role, const char *text,
                ll_scene *scene) {
  ll_draw_label(scene, (ll_spot){t->area.right + 3 - columns * t->column, y},
                (ll_style){t->em * size, role, -1, 0, false}, text);
}

static void draw_rule(const table *t, double y, ll_role role, ll_scene *scene) {
  ll_draw_segment(scene, (ll_spot){t->area.left, y}, (ll_spot){t->area.right, y}, 1, LL_SOLID(role));
}

void ll_draw_shapes(const ll_panel_context *panel, ll_target pointed, ll_scene *scene) {
  const ll_squares_figure *figure = panel->figure;
  const table t = table_of(panel);
  int64_t total = 0;
  for (int row = 0; row < figure->sizes; row++) {
    const int64_t side = ll_size_at(figure->parity, row + 1), places = ll_places(figure->grid, side),
                  each = ll_squares_counted(figure, side), numbers[] = {each * places, places, each};
    const double top = t.area.top + row * t.row, y = top + (t.line > 0 ? t.line * 0.6 : t.row / 2);
    draw_rule(&t, top, LL_GRID, scene);
    draw_shapes(figure, slot_of(&t, row, side), side, pointed, scene);
    ll_draw_label(scene, (ll_spot){t.area.left - 3, y}, (ll_style){t.em, LL_MUTED, 1, 0, false},
                  LL_PHRASE("L = #", side).text);
    // The places that are marked on the lattice have the same colour here.
    const bool marked = figure->showing == LL_SHOW_PLACES && side == figure->square.a + figure->square.b;
    for (int column = 0; column < 3 && panel->counts; column++) {
      put(&t, column, y, 1, marked && column == 1 ? LL_ACCENT : LL_TEXT, LL_PHRASE("#", numbers[column]).text, scene);
      if (column < 2) put(&t, column + 0.68, y, 1, LL_MUTED, column ? "×" : "=", scene);
    }
    total += numbers[0];
  }
  const double foot = t.area.top + (double)panel->sizes * t.row;
  draw_rule(&t, foot, LL_MUTED, scene);
  if (!panel->counts) return;
  const char *const *headings = LL_NAMES(label, "count", "places", "squares");
  for (int column = 0; column < 3; column++)
    put(&t, column, t.area.top - t.em * 0.7, 0.88, LL_MUTED, ll_label_word(panel->view, headings[column]).text, scene);
  put(&t, 1.1, foot + t.em * 1.05, 0.88, LL_MUTED, ll_label_word(panel->view, LL_NAME(label, "total")).text, scene);
  put(&t, 0, foot + t.em * 1.05, 1.2, LL_TEXT, LL_PHRASE("#", total).text, scene);
}

ll_target ll_shapes_target(const ll_panel_context *panel, ll_spot pointer) {
  const table t = table_of(panel);
  const double row = (pointer.y - t.area.top) / t.row;
  if (row < 0 || row >= (double)panel->sizes) return (ll_target){0};
  const int64_t side = ll_size_at(panel->figure->parity, (int)row + 1);
  const ll_area slot = slot_of(&t, (int)row, side);
  const double b = (pointer.x - slot.left) / (slot.right - slot.left);
  if (b < 0 || b >= (double)side || (t.line > 0 && pointer.y < slot.top)) return (ll_target){{.a = side}, true};
  const ll_square shape = {.a = side - (int64_t)b, .b = (int64_t)b}, shown = panel->figure->square;
  return (ll_target){.square = ll_square_moved(shape, panel->figure->grid, shown.x, shown.y)};
}
