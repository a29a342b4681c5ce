#include "labs/carpet/cells.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "draw/font.h"

// From RULED_UNIT pixels a cell, lines stand between the cells. From LABELLED_UNIT, each has its coordinates.
enum { RULED_UNIT = 9, LABELLED_UNIT = 52 };

// Rises from 0 to 1 as the value goes from `from` to `to`.
static double ramp(double value, double from, double to) { return fmax(0, fmin((value - from) / (to - from), 1)); }

// The stripes start from those nearest the camera, so that their edges are exact.
ll_hole_grid ll_carpet_hole_grid(const ll_carpet *carpet, const ll_camera *camera, int64_t scale) {
  const ll_wide period = (ll_wide)scale * carpet->base, width = (ll_wide)scale * carpet->hole;
  const ll_wide x = ll_floor_div(camera->anchor.x, period) * period + (period - width) / 2;
  const ll_wide y = ll_floor_div(camera->anchor.y, period) * period + (period - width) / 2;
  ll_hole_grid hole_grid = {ll_camera_area(camera, (ll_rect){x, y, x + width, y + width}),
                            (double)period * camera->unit, 1, false};
  if (hole_grid.period > 1e7) {
    // No other stripe is within a million pixels, so far edges can be moved nearer, to where doubles are precise.
    ll_area *stripe = &hole_grid.stripe;
    double *edges[] = {&stripe->left, &stripe->top, &stripe->right, &stripe->bottom};
    for (int i = 0; i < 4; i++) *edges[i] = fmax(-1e5, fmin(*edges[i], 1e5));
    hole_grid.period = 1e7;
  }
  return hole_grid;
}

static bool misses_frame(const ll_hole_grid *hole_grid, const ll_camera *camera) {
  const ll_area at = hole_grid->stripe;
  return hole_grid->period >= 1e7 &&
         (at.right <= 0 || at.bottom <= 0 || at.left >= camera->width || at.top >= camera->height);
}

void ll_carpet_draw_ink(ll_scene *scene, const ll_camera *camera, const ll_carpet *carpet, double levels,
                        double detail) {
  const double unit = camera->unit;
  ll_hole_grid hole_grids[LL_MAX_HOLE_GRIDS];
  int count = 0;
  // The lines between the cells are faint holes: one grid of them is as high as a cell, and the other as wide.
  const ll_spot at = ll_camera_spot(camera, camera->anchor.x, camera->anchor.y);
  const double ruling = ramp(unit, RULED_UNIT, 24) * 0.22 * detail;
  for (; count < 2 && ruling > 0; count++)
    hole_grids[count] = (ll_hole_grid){
        {at.x - 0.5, at.y - 0.5, at.x - 0.5 + (count ? unit : 1), at.y - 0.5 + (count ? 1 : unit)}, unit, ruling, true};
  for (int64_t scale = carpet->side / carpet->base; scale >= 1 && levels > 0; scale /= carpet->base, levels--) {
    ll_hole_grid hole_grid = ll_carpet_hole_grid(carpet, camera, scale);
    // Holes fade out as they shrink towards a pixel. Smaller ones would cause moiré, and at level 39 would leave only
    // 1% of the ink. Cells of exactly one pixel cause no moiré.
    hole_grid.strength = unit == 1 ? 1 : ramp(hole_grid.period, 2.2, 5.4);
    if (hole_grid.strength == 0) break;
    const double half = (double)scale * carpet->hole * unit / 2;
    if (levels < 1 && half < 1e5) hole_grid.stripe = ll_grown(hole_grid.stripe, (levels - 1) * half);
    if (!misses_frame(&hole_grid, camera)) hole_grids[count++] = hole_grid;
  }
  ll_draw_carpet_fill(scene, ll_camera_area(camera, (ll_rect){0, 0, carpet->side, carpet->side}), hole_grids, count,
                      LL_SOLID(LL_INK));
}

typedef enum content { CHARACTERS, COORDINATES, LAST_DIGITS, BLANKS } content;

// Returns the cell at a spot, with its row and column moved to within `low` and `high`.
static ll_point cell_at(const ll_camera *camera, double x, double y, int64_t low, int64_t high) {
  const ll_point cell = ll_camera_cell(camera, (ll_spot){x, y});
  return (ll_point){LL_MAX(low, LL_MIN(cell.x, high)), LL_MAX(low, LL_MIN(cell.y, high))};
}

static ll_point last_cell(const ll_scene *scene, const ll_camera *camera, const ll_carpet *carpet) {
  return cell_at(camera, scene->clip.right, scene->clip.bottom, -1, carpet->side - 1);
}

static void label_cell(ll_scene *scene, ll_point cell, ll_spot centre, double unit, bool star, content what,
                       double size) {
  const ll_phrase text = what == LAST_DIGITS
                             ? LL_PHRASE("…##, …##", cell.y / 10 % 10, cell.y % 10, cell.x / 10 % 10, cell.x % 10)
                             : LL_PHRASE(what == BLANKS ? "#,#" : "#, #", cell.y, cell.x);
  const size_t taken = scene->taken.count;
  if (what != BLANKS)
    ll_try_label(scene, (ll_spot){centre.x, centre.y + unit / 2 - 2},
                 (ll_style){size, star ? LL_PAPER : LL_MUTED, 0, -1, false}, text.text);
  else if (!star && ll_area_holds(scene->clip, centre))
    ll_draw_label(scene, centre, (ll_style){size, LL_TEXT, 0, 0, false}, text.text);
  // No other cell's label can reach this one, so the hundreds that follow need not be tested against it.
  scene->taken.count = taken;
}

// Writes in each cell that is in sight. Characters have `paint`, and labels have `size`.
static void write_in_cells(ll_scene *scene, const ll_camera *camera, const ll_carpet_figure *figure, content what,
                           ll_paint paint, double size) {
  const ll_carpet *carpet = &figure->carpet;
  const ll_point first = cell_at(camera, scene->clip.left, scene->clip.top, 0, carpet->side);
  const ll_point last = last_cell(scene, camera, carpet);
  if (last.x < first.x) return;
  // A frame holds up to 25,000 cells, so each row and column has its mask worked out once. The same block of
  // memory ends with one row's text.
  const size_t columns = (size_t)(last.x - first.x + 1);
  uint64_t *masks = calloc(columns + 1, sizeof *masks + 1);
  scene->failed |= !masks;
  if (!masks) return;
  char *text = (char *)(masks + columns);
  for (size_t i = 0; i < columns; i++) masks[i] = ll_carpet_mask(carpet, first.x + (int64_t)i);
  for (int64_t row = first.y; row <= last.y; row++) {
    // With the gap filled, only the smallest holes are left.
    const uint64_t mask = ll_carpet_mask(carpet, row) & (figure->gap_filled ? 1 : UINT64_MAX);
    ll_spot centre = ll_middle(ll_camera_area(camera, (ll_rect){first.x, row, first.x + 1, row + 1}));
    for (size_t i = 0; i < columns; i++) text[i] = mask & masks[i] ? ' ' : '*';
    if (what == CHARACTERS) ll_draw_characters(scene, centre, camera->unit, text, paint);
    else
      for (size_t i = 0; i < columns; i++, centre.x += camera->unit)
        label_cell(scene, (ll_point){first.x + (int64_t)i, row}, centre, camera->unit, text[i] == '*', what, size);
  }
  free(masks);
}

void ll_carpet_draw_characters(ll_scene *scene, const ll_camera *camera, const ll_carpet_figure *figure,
                               double detail) {
  // A small frame has few cells, and can afford to show their characters at a smaller size.
  const double legible = camera->width * camera->height < 250000 ? 5.5 : 9;
  const double opacity = ramp(camera->unit / legible, 1, 1.7) * detail * 0.9;
  if (opacity > 0) write_in_cells(scene, camera, figure, CHARACTERS, LL_FAINT(LL_PAPER, opacity), 0);
}

// All the labels in a frame have one size and one form, in which the longest fits its cell.
void ll_carpet_label_cells(ll_scene *scene, const ll_view *view, const ll_carpet_figure *figure) {
  const double unit = view->camera.unit, room = unit - 6;
  const ll_point last = last_cell(scene, &view->camera, &figure->carpet);
  const ll_phrase longest = LL_PHRASE("#,#", last.y, last.x);
  content what = BLANKS;
  double size;
  if (LL_SHOWS(view, LL_CARPET_BLANKS)) {
    size = fmin((unit * 0.9 - 1) / ll_font_width(longest.text, 1), 20);
    if (size < 6) return;
  } else {
    if (!LL_SHOWS(view, LL_CARPET_COORDINATES) || unit < LABELLED_UNIT) return;
    size = fmin(unit / 6 + 1, 14);
    // Numbers too long for the cell keep their last digits, and the rulers have the rest. No digit is wider than a 4,
    // and nor is a comma with its space.
    what = ll_font_width("4", size) * (double)strlen(longest.text) > room ? LAST_DIGITS : COORDINATES;
    if (what == LAST_DIGITS) size = fmin(size, room / ll_font_width("…44, …44", 1));
  }
  write_in_cells(scene, &view->camera, figure, what, (ll_paint){0}, size);
}
