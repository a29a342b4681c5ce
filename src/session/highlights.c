#include "session/highlights.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { DOT = 3, LEAST_UNIT = 7, FEW_CELLS = 300, HEAD = offsetof(ll_highlights, cells) };

void ll_highlights_free(ll_highlights *highlights) {
  free(highlights->cells.items);
  *highlights = (ll_highlights){0};
}

void ll_highlights_save(const ll_highlights *highlights, ll_text *bytes) {
  const ll_highlight *cells = highlights->cells.items;
  ll_text_add(bytes, (ll_span){(const char *)highlights, (const char *)highlights + HEAD});
  if (cells) ll_text_add(bytes, (ll_span){(const char *)cells, (const char *)(cells + highlights->cells.count)});
}

ll_highlights ll_highlights_load(ll_span bytes) {
  ll_highlights highlights = {0};
  if (ll_span_length(bytes) < HEAD) return highlights;
  memcpy(&highlights, bytes.at, HEAD);
  bytes.at += HEAD;
  const size_t count = ll_span_length(bytes) / sizeof(ll_highlight);
  if (count == 0) return highlights;
  if (!LL_RESERVE(&highlights.cells, count)) return (ll_highlights){.failed = true};
  memcpy(highlights.cells.items, bytes.at, count * sizeof(ll_highlight));
  highlights.cells.count = count;
  return highlights;
}

static void draw_frame_or_cross(ll_scene *scene, ll_spot at, double radius, ll_cell_shape shape) {
  const double width = fmax(radius / 4, 1.2), arm = radius * 0.5;
  if (shape == LL_FRAMED_CELL) {
    const ll_area area = ll_around(at, radius * 0.9);
    ll_draw_frame(scene, area, width * 0.8 + 2, LL_SOLID(LL_PAPER));
    ll_draw_frame(scene, area, width * 0.8, LL_SOLID(LL_ACCENT));
    return;
  }
  ll_draw_disc(scene, at, radius, 0, LL_SOLID(LL_ACCENT));
  for (int way = -1; way <= 1; way += 2)
    ll_draw_segment(scene, (ll_spot){at.x - arm, at.y - arm * way}, (ll_spot){at.x + arm, at.y + arm * way},
                    width * 0.8, LL_SOLID(LL_PAPER));
}

static ll_spot spot_of(ll_spot first_cell, double unit, double row, double column) {
  return (ll_spot){first_cell.x + column * unit, first_cell.y + row * unit};
}

static double radius_for(double unit) { return unit < LEAST_UNIT ? 5 : fmin(unit * 0.45, 16); }

static bool box_area(const ll_highlights *highlights, ll_spot first_cell, double unit, ll_area *area) {
  const ll_spot corner = spot_of(first_cell, unit, highlights->box.row - 0.5, highlights->box.column - 0.5);
  const ll_spot far = spot_of(corner, unit, highlights->box.rows, highlights->box.columns);
  *area = (ll_area){corner.x, corner.y, far.x, far.y};
  return highlights->box.rows > 0;
}

void ll_highlights_reserve(const ll_highlights *highlights, ll_spot first_cell, double unit, ll_scene *scene) {
  for (size_t i = 0;
       i < highlights->cells.count && highlights->cells.count <= FEW_CELLS && highlights->mode == LL_OVER_FIGURE; i++) {
    const ll_highlight cell = highlights->cells.items[i];
    // The area is smaller than the frame or cross, so that a label about this very point still fits at its corner.
    ll_reserve(scene, ll_around(spot_of(first_cell, unit, cell.row, cell.column), radius_for(unit) * 0.55));
  }
}

static void draw_cells(const ll_highlights *highlights, ll_spot first_cell, double unit, ll_scene *scene) {
  const bool as_dots = unit < LEAST_UNIT && highlights->cells.count > FEW_CELLS;
  const size_t columns = (size_t)(scene->width / DOT) + 1, rows = (size_t)(scene->height / DOT) + 1;
  bool *dotted = as_dots ? calloc(columns * rows, sizeof *dotted) : NULL;
  if (as_dots && !dotted) scene->failed = true;
  for (size_t i = 0; i < highlights->cells.count && !scene->failed; i++) {
    const ll_highlight cell = highlights->cells.items[i];
    const ll_spot at = spot_of(first_cell, unit, cell.row, cell.column);
    if (!ll_area_holds(ll_scene_area(scene), at)) continue;
    const bool filled = cell.shape == LL_FILLED_CELL;
    if (cell.ringed) ll_draw_disc(scene, at, radius_for(unit) * 1.5, 2, LL_SOLID(LL_TEXT));
    if (filled && highlights->mode == LL_OWN_DOTS)
      ll_draw_disc(scene, at, radius_for(unit) * 0.8, 0, LL_SOLID(LL_STAR));
    else if (filled) ll_draw_box(scene, ll_around(at, unit * 0.46), LL_SOLID(LL_INK));
    else if (!dotted) draw_frame_or_cross(scene, at, radius_for(unit), cell.shape);
    if (filled || !dotted) continue;
    bool *dot = &dotted[(size_t)(at.y / DOT) * columns + (size_t)(at.x / DOT)];
    if (!*dot) ll_draw_box(scene, ll_around(at, fmax(unit, DOT) / 2), LL_SOLID(LL_ACCENT));
    *dot = true;
  }
  free(dotted);
}

static void reverse(ll_shape *shapes, size_t from, size_t to) {
  for (; from + 1 < to; from++, to--) {
    const ll_shape first = shapes[from];
    shapes[from] = shapes[to - 1];
    shapes[to - 1] = first;
  }
}

// A figure's labels are its last shapes, and each may follow a box of paper that is its background.
static size_t first_label(const ll_scene *scene) {
  const ll_shape *shapes = scene->shapes.items;
  size_t at = 0;
  while (at < scene->shapes.count && shapes[at].kind != LL_LABEL) at++;
  const bool plated = at > 0 && at < scene->shapes.count && shapes[at - 1].kind == LL_BOX &&
                      ll_paint_role(shapes[at - 1].paint) == LL_PAPER;
  return at - plated;
}

void ll_highlights_draw(const ll_highlights *highlights, ll_spot first_cell, double unit, ll_scene *scene) {
  const size_t labels = first_label(scene), figure = scene->shapes.count;
  ll_area box;
  if (highlights->mode != LL_OVER_FIGURE)
    ll_draw_box(scene, ll_scene_area(scene), LL_FAINT(LL_PAPER, highlights->mode == LL_OWN_DOTS ? 0.6 : 0.8));
  if (box_area(highlights, first_cell, unit, &box)) ll_draw_dashed_frame(scene, box, 1.5, LL_SOLID(LL_ACCENT));
  draw_cells(highlights, first_cell, unit, scene);
  if (scene->shapes.count == figure) return;
  // Three reversals move what has just been drawn to below the labels.
  reverse(scene->shapes.items, labels, figure);
  reverse(scene->shapes.items, figure, scene->shapes.count);
  reverse(scene->shapes.items, labels, scene->shapes.count);
}

void ll_highlights_frame(const ll_highlights *highlights, const ll_lab *lab, const void *model, ll_view view,
                         ll_rect *rect) {
  ll_spot first_cell;
  ll_area box;
  view.camera = (ll_camera){.anchor = {(int64_t)rect->x1, (int64_t)rect->y1}, .unit = 1, .y_sign = lab->y_sign};
  if (view.chapter >= 0 || !lab->first_cell || !lab->first_cell(model, &view, &first_cell) ||
      !box_area(highlights, first_cell, 1, &box))
    return;
  box = ll_grown(box, 0.4);
  const ll_point a = ll_camera_nearest(&view.camera, (ll_spot){box.left, box.top}),
                 b = ll_camera_nearest(&view.camera, (ll_spot){box.right, box.bottom});
  const ll_rect both = ll_rect_union(*rect, ll_rect_between(a, b));
  if (ll_longer_side(both) <= 4 * ll_longer_side(*rect) + 40) *rect = both;
}
