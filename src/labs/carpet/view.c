#include "labs/carpet/view.h"

#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"
#include "labs/carpet/cells.h"
#include "labs/carpet/digits.h"
#include "labs/carpet/fill_view.h"

// In a carpet that is growing, every hole is open from this phase on.
static const double HOLES_PHASE = 0.9;

// In a very low frame the digits would leave no room for the carpet. The walkthrough shows them once it has named them.
static bool shows_digits(const ll_carpet_figure *figure, const ll_view *view) {
  return figure->has_cell && LL_SHOWS(view, LL_CARPET_DIGITS) &&
         (view->layers_chosen || figure->about_digits || (view->chapter < 0 && view->camera.height >= 170));
}

ll_framing ll_carpet_frame(const void *context, const ll_view *view) {
  const ll_carpet_figure figure = ll_carpet_figure_of(context, view);
  const int64_t side = figure.carpet.side;
  ll_framing framing = {{0, 0, side, side}, {14, 14, 14, 14}, {side, side}};
  if (figure.closes_in && figure.block < side)
    framing.rect = ll_block_around(figure.cell, figure.block * figure.carpet.base);
  if (LL_SHOWS(view, LL_CARPET_COORDINATES)) {
    const double em = ll_tick_size(&view->camera);
    framing.margin.top = em + 17;
    framing.margin.left = framing.margin.right = fmin(ll_font_width(LL_PHRASE("#", side).text, em), em * 4.4) + 14;
  }
  if (figure.has_tree) {
    framing.rect = ll_fill_frame(&figure, &view->camera);
    framing.margin.right = view->camera.width - ll_fill_tree_area(&view->camera).left + 3;
  }
  if (shows_digits(&figure, view)) framing.margin.bottom = ll_carpet_digits_height(&view->camera) + 8;
  return framing;
}

// Only the levels that are large enough to see share the time, so that a deep carpet grows at the pace of a shallow
// one. The end of the time is left for the characters.
static double levels_grown(const ll_carpet *carpet, const ll_view *view) {
  const double part = view->chapter < 0 ? view->phase / HOLES_PHASE : 1;
  int seen = 0;
  for (int64_t block = carpet->side; block > 1 && (double)block * view->camera.unit > 3; block /= carpet->base) seen++;
  return part < 1 ? part * seen : carpet->level;
}

static void draw_copies(ll_scene *scene, const ll_view *view, const ll_carpet_figure *figure, double detail) {
  ll_carpet block = figure->carpet;
  block.side = figure->copied;
  const double travel = (double)block.side * view->camera.unit * (figure->sliding ? view->phase : 1);
  for (int place = block.base * block.base - 1; place >= 0; place--) {
    int row = place / block.base, column = place % block.base;
    if (!figure->gap_filled && ll_carpet_in_gap(&block, row, 1) && ll_carpet_in_gap(&block, column, 1)) continue;
    ll_camera moved = view->camera;
    ll_camera_pan(&moved, column * travel, row * travel);
    ll_carpet_draw_ink(scene, &moved, &block, block.level, detail);
    ll_draw_frame(scene, ll_camera_area(&moved, (ll_rect){0, 0, block.side, block.side}), 2, LL_SOLID(LL_PAPER));
  }
}

static void draw_rulers(ll_scene *scene, const ll_camera *camera, const ll_carpet *carpet) {
  const int64_t last = carpet->side - 1;
  const ll_spot corner = ll_camera_spot(camera, 0, 0);
  ll_draw_rulers(scene, camera, (ll_rulers){{0, 0, last, last}, {corner.x - 3, corner.y - 4}, -1, carpet->base, true});
}

// The rows and columns that pass one scale's test, as bands with a tab in the margin, and the holes where they meet.
static void draw_scale(ll_scene *scene, const ll_camera *camera, const ll_carpet *carpet, int64_t scale) {
  const ll_hole_grid hole_grid = ll_carpet_hole_grid(carpet, camera, scale);
  if (hole_grid.period < 4) return;
  const ll_area whole = ll_camera_area(camera, (ll_rect){0, 0, carpet->side, carpet->side}), stripe = hole_grid.stripe;
  const ll_area seen = {fmax(whole.left, 0), fmax(whole.top, 0), fmin(whole.right, scene->width),
                        fmin(whole.bottom, scene->height)};
  if (seen.left >= seen.right || seen.top >= seen.bottom) return;
  const int first_x = (int)ceil((seen.left - stripe.right) / hole_grid.period),
            first_y = (int)ceil((seen.top - stripe.bottom) / hole_grid.period);
  for (int i = first_x; stripe.left + i * hole_grid.period < seen.right; i++) {
    double left = stripe.left + i * hole_grid.period, right = stripe.right + i * hole_grid.period;
    ll_draw_box(scene, (ll_area){left, seen.top, right, seen.bottom}, LL_FAINT(LL_ACCENT, 0.14));
    ll_draw_box(scene, (ll_area){left, fmax(seen.top - 5, 0), right, fmax(seen.top - 1, 4)}, LL_SOLID(LL_ACCENT));
  }
  for (int j = first_y; stripe.top + j * hole_grid.period < seen.bottom; j++) {
    double top = stripe.top + j * hole_grid.period, bottom = stripe.bottom + j * hole_grid.period;
    ll_draw_box(scene, (ll_area){seen.left, top, seen.right, bottom}, LL_FAINT(LL_ACCENT, 0.14));
    ll_draw_box(scene, (ll_area){fmax(seen.left - 5, 0), top, fmax(seen.left - 1, 4), bottom}, LL_SOLID(LL_ACCENT));
    for (int i = first_x; stripe.left + i * hole_grid.period < seen.right; i++) {
      ll_area hole = {stripe.left + i * hole_grid.period, top, stripe.right + i * hole_grid.period, bottom};
      // The bands tint the hole too, and a blank must not look inked.
      ll_draw_box(scene, hole, LL_SOLID(LL_PAPER));
      ll_draw_frame(scene, hole, fmin(hole_grid.period / 16, 2), LL_SOLID(LL_ACCENT));
    }
  }
}

// An outline with a rim of paper, so that it shows on ink and holes alike.
static void draw_highlight(ll_scene *scene, ll_area area, double width, ll_role role) {
  ll_draw_frame(scene, area, width + 2, LL_SOLID(LL_PAPER));
  ll_draw_frame(scene, area, width, LL_SOLID(role));
}

// Fades all but one block, and rules it into the smaller blocks that the test chooses among.
static void draw_spotlight(ll_scene *scene, const ll_camera *camera, ll_rect block, int64_t part) {
  ll_draw_surround(scene, ll_camera_area(camera, block), LL_FAINT(LL_PAPER, 0.8));
  ll_draw_grid(scene, camera, block, part, LL_SOLID(LL_PAPER));
}

static void draw_pick(ll_scene *scene, const ll_view *view, const ll_carpet_figure *figure) {
  const ll_camera *camera = &view->camera;
  const ll_carpet *carpet = &figure->carpet;
  if (figure->closes_in) {
    if (figure->block < carpet->side)
      draw_spotlight(scene, camera, ll_block_around(figure->cell, figure->block * carpet->base), figure->block);
    const ll_area block = ll_camera_area(camera, ll_block_around(figure->cell, figure->block));
    // What the block holds would answer the step's question.
    if (view->asking) ll_draw_box(scene, block, LL_SOLID(LL_GRID));
    draw_highlight(scene, block, 3, LL_ACCENT);
    if (view->asking) {
      ll_draw_label(scene, ll_middle(block), (ll_style){24, LL_ACCENT, 0, 0, false}, "?");
      return;
    }
  } else if (figure->digit * carpet->hole > 1) {
    ll_rect hole = ll_block_around(figure->cell, figure->digit * carpet->base);
    const ll_wide rim = (ll_wide)ll_carpet_gap(carpet) * figure->digit;
    ll_area area = ll_camera_area(camera, (ll_rect){hole.x1 + rim, hole.y1 + rim, hole.x2 - rim, hole.y2 - rim});
    ll_draw_dashed_frame(scene, area, 2, LL_SOLID(LL_ACCENT));
  }
  // The mark goes around the cell, which keeps its own ink or blank. A tiny one is marked by a larger square.
  const ll_spot centre = ll_middle(ll_camera_area(camera, ll_block_around(figure->cell, 1)));
  draw_highlight(scene, ll_around(centre, fmax(camera->unit / 2, 3) + 1), 2, LL_ACCENT);
}

void ll_carpet_draw(const void *context, const ll_view *view, ll_scene *scene) {
  const ll_carpet_model *model = context;
  const ll_carpet_figure figure = ll_carpet_figure_of(model, view);
  const ll_camera *camera = &view->camera;
  const int64_t side = figure.carpet.side;
  const bool building = view->stage > 0 && view->stage <= figure.carpet.level,
             settled = view->phase >= 1 || !figure.sliding;
  const double grown =
      view->chapter < 0 && view->phase < 1 ? fmax(view->phase - HOLES_PHASE, 0) / (1 - HOLES_PHASE) : 1;
  const double detail = settled && !building ? grown : 0;

  if (figure.copied) draw_copies(scene, view, &figure, detail);
  else
    ll_carpet_draw_ink(scene, camera, &figure.carpet, building ? view->stage - 1 : levels_grown(&figure.carpet, view),
                       detail);
  if (settled && !building) {
    if (figure.scale) draw_scale(scene, camera, &figure.carpet, figure.scale);
    if (LL_SHOWS(view, LL_CARPET_CHARACTERS)) ll_carpet_draw_characters(scene, camera, &figure, detail);
    ll_rect window = {model->first.x, model->first.y, model->last.x + 1, model->last.y + 1};
    if (view->chapter < 0 && (window.x2 - window.x1 < side || window.y2 - window.y1 < side))
      draw_highlight(scene, ll_grown(ll_camera_area(camera, window), 1), 2, LL_STAR);
    if (view->chapter >= LL_CHAPTER_FILL) ll_fill_draw_progress(&figure, view, scene);
    if (figure.has_cell) draw_pick(scene, view, &figure);
    else if (figure.block && !view->asking)
      draw_highlight(scene,
                     ll_camera_area(camera, (ll_rect){figure.cell.x, figure.cell.y, figure.cell.x + figure.block,
                                                      figure.cell.y + figure.block}),
                     3, LL_ACCENT);
  }
  const ll_point pointed = ll_camera_cell(camera, view->pointer);
  if (view->pointing && camera->unit >= 6 && LL_MIN(pointed.x, pointed.y) >= 0 && LL_MAX(pointed.x, pointed.y) < side)
    ll_draw_frame(scene, ll_camera_area(camera, ll_block_around(pointed, 1)), 2, LL_SOLID(LL_STAR));
  if (shows_digits(&figure, view)) ll_reserve(scene, ll_carpet_digits_card(&figure.carpet, camera));
  if (figure.has_tree) ll_reserve(scene, ll_fill_tree_area(camera));
  if (LL_SHOWS(view, LL_CARPET_COORDINATES)) draw_rulers(scene, camera, &figure.carpet);
  if (detail > 0 && !figure.closes_in && view->chapter < LL_CHAPTER_FILL) ll_carpet_label_cells(scene, view, &figure);
  if (figure.has_tree) ll_fill_draw_tree(&figure, view, scene);
  if (shows_digits(&figure, view)) ll_carpet_draw_digits(&figure, view, scene);
}
