// A check's missing and extra stars, drawn over the figure: a frame where one is missing, a cross where one is extra.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "session/wrong_cells.h"

enum { DOT = 3, LEAST_UNIT = 7, FEW_CELLS = 300 };

void ll_wrong_cells_free(ll_wrong_cells *wrong) {
  free(wrong->cells.items);
  *wrong = (ll_wrong_cells){0};
}

void ll_wrong_cells_save(const ll_wrong_cells *wrong, ll_text *bytes) {
  const ll_wrong_cell *cells = wrong->cells.items;
  ll_text_add(bytes, (ll_span){(const char *)&wrong->box, (const char *)(&wrong->box + 1)});
  if (cells) ll_text_add(bytes, (ll_span){(const char *)cells, (const char *)(cells + wrong->cells.count)});
}

void ll_wrong_cells_load(ll_wrong_cells *wrong, ll_span bytes) {
  ll_wrong_cells_free(wrong);
  if (ll_span_length(bytes) < sizeof wrong->box) return;
  memcpy(&wrong->box, bytes.at, sizeof wrong->box);
  bytes.at += sizeof wrong->box;
  const size_t count = ll_span_length(bytes) / sizeof(ll_wrong_cell);
  if (count == 0 || !LL_RESERVE(&wrong->cells, count)) return;
  memcpy(wrong->cells.items, bytes.at, count * sizeof(ll_wrong_cell));
  wrong->cells.count = count;
}

static void draw_cell(ll_scene *scene, ll_spot at, double radius, bool missing) {
  const double width = fmax(radius / 4, 1.2), arm = radius * 0.5;
  if (missing) {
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

void ll_wrong_cells_draw(const ll_wrong_cells *wrong, ll_spot first_cell, double unit, ll_scene *scene) {
  const bool as_dots = unit < LEAST_UNIT && wrong->cells.count > FEW_CELLS;
  const size_t columns = (size_t)(scene->width / DOT) + 1, rows = (size_t)(scene->height / DOT) + 1;
  bool *dotted = as_dots ? calloc(columns * rows, sizeof *dotted) : NULL;
  if (as_dots && !dotted) scene->failed = true;
  for (size_t i = 0; i < wrong->cells.count && !scene->failed; i++) {
    const ll_wrong_cell cell = wrong->cells.items[i];
    const ll_spot at = {first_cell.x + cell.column * unit, first_cell.y + cell.row * unit};
    if (!ll_area_holds(ll_scene_area(scene), at)) continue;
    if (!dotted) {
      draw_cell(scene, at, unit < LEAST_UNIT ? 5 : fmin(unit * 0.45, 16), cell.missing);
      continue;
    }
    bool *dot = &dotted[(size_t)(at.y / DOT) * columns + (size_t)(at.x / DOT)];
    if (!*dot) ll_draw_box(scene, ll_around(at, fmax(unit, DOT) / 2), LL_SOLID(LL_ACCENT));
    *dot = true;
  }
  free(dotted);
}
