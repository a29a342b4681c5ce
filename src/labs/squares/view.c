#include "labs/squares/view.h"

#include <math.h>
#include <string.h>

#include "draw/axes.h"
#include "draw/font.h"
#include "labs/squares/figure.h"
#include "labs/squares/measures.h"
#include "labs/squares/panel.h"
#include "labs/squares/pointer.h"

enum { MOST_IN_A_BOX = 48, LEAST_COUNTABLE = 9 };

// Draws a dot on each of the rectangle's points that is in the frame.
static void draw_dots(ll_scene *scene, const ll_camera *camera, ll_rect rect, double radius, ll_role role) {
  const ll_rect cover = ll_camera_cover(camera);
  // The rectangle is within the grid, so its ends fit 32 bits.
  const int x1 = (int)ll_clamp(cover.x1, rect.x1, rect.x2), x2 = (int)ll_clamp(cover.x2, rect.x1, rect.x2);
  const int y1 = (int)ll_clamp(cover.y1, rect.y1, rect.y2), y2 = (int)ll_clamp(cover.y2, rect.y1, rect.y2);
  for (int y = y1; y <= y2; y++)
    for (int x = x1; x <= x2; x++) ll_draw_disc(scene, ll_camera_spot(camera, x, y), radius, 0, LL_SOLID(role));
}

// The part of the grid that is drawn: all of it, or the box alone in a close-up.
static ll_rect lattice_of(const ll_squares_figure *figure) {
  const ll_square box = figure->square;
  return figure->close_up ? (ll_rect){box.x, box.y, box.x + box.a + box.b, box.y + box.a + box.b}
                          : (ll_rect){0, 0, figure->grid.m, figure->grid.n};
}

static void draw_lattice(ll_scene *scene, const ll_camera *camera, const ll_squares_figure *figure) {
  const ll_rect lattice = lattice_of(figure);
  const bool stressed = figure->measures & LL_MEASURE_POINTS;
  ll_draw_grid(scene, camera, lattice, ll_round_step(camera, LEAST_COUNTABLE), LL_SOLID(LL_GRID));
  if (!figure->close_up) ll_draw_frame(scene, ll_camera_area(camera, lattice), 1, LL_FAINT(LL_MUTED, 0.45));
  if (camera->unit >= LEAST_COUNTABLE)
    draw_dots(scene, camera, lattice, fmin(camera->unit / 16, 2.4) * (stressed ? 1.8 : 1),
              stressed ? LL_ACCENT : LL_MUTED);
}

// Draws the legs of the square's lowest side: a across, and b up.
static void draw_legs(ll_scene *scene, const ll_camera *camera, ll_square square) {
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  for (int i = 0; i < 2 && square.b; i++)
    ll_draw_segment(scene, spots[i], (ll_spot){spots[1].x, spots[0].y}, 3, LL_SOLID(LL_ACCENT));
}

// A veil of paper under the square keeps the lattice from running through its labels.
static void draw_veiled(ll_scene *scene, const ll_camera *camera, ll_square square) {
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  ll_draw_polygon(scene, spots, 4, LL_FAINT(LL_PAPER, 0.8));
  ll_draw_square(scene, camera, square, ll_square_colour(square), 0.16, 2.5);
}

// Draws the four triangles between a square and its box. As `joined` goes from 0 to 1, three of them slide so that the
// four make two a × b rectangles. That leaves the same area uncovered, as one square of side a and one of side b.
static void draw_triangles(ll_scene *scene, const ll_camera *camera, ll_square square, double joined) {
  const ll_area box = ll_square_box(camera, square);
  const double a = (double)square.a * camera->unit * joined, b = (double)square.b * camera->unit * joined;
  const ll_spot shifts[] = {{0, 0}, {-a, 0}, {b, a}, {0, -b}};
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  for (int i = 0; i < 4; i++) {
    ll_spot corners[] = {spots[i], {i < 2 ? box.right : box.left, i % 3 ? box.top : box.bottom}, spots[(i + 1) % 4]};
    for (int j = 0; j < 3; j++) corners[j] = (ll_spot){corners[j].x + shifts[i].x, corners[j].y + shifts[i].y};
    ll_draw_polygon(scene, corners, 3, LL_FAINT(LL_PAPER, 0.8));
    ll_draw_polygon(scene, corners, 3, LL_FAINT(LL_ACCENT, 0.13));
    ll_draw_outline(scene, corners, 3, 1, LL_FAINT(LL_ACCENT, 0.6));
  }
}

static void draw_rectangles(ll_scene *scene, const ll_view *view, ll_square square) {
  const ll_area box = ll_square_box(&view->camera, square);
  ll_draw_box(scene, box, LL_FAINT(LL_STAR, 0.2));
  draw_triangles(scene, &view->camera, square, view->phase);
  ll_draw_measures(scene, view, &view->camera, square, LL_MEASURE_BOX);
  const ll_spot meeting = ll_camera_spot(&view->camera, square.x + square.b, square.y + square.b);
  for (int part = 0; part < 4 && view->phase == 1 && LL_SHOWS(view, LL_SQUARES_LABELS); part++) {
    const bool right = part % 2, upper = part / 2;
    ll_try_number(scene, (meeting.x + (right ? box.right : box.left)) / 2,
                  (meeting.y + (upper ? box.top : box.bottom)) / 2, 0, 0, right == upper ? LL_TEXT : LL_ACCENT, "#",
                  (right ? square.a : square.b) * (upper ? square.a : square.b));
  }
}

static void draw_one(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure, ll_square square) {
  const ll_camera *camera = &view->camera;
  if (figure->showing == LL_SHOW_TRIANGLES) draw_triangles(scene, camera, square, 0);
  if (figure->measures & LL_MEASURE_BOX && square.b && LL_SHOWS(view, LL_SQUARES_BOX)) {
    ll_draw_dashed_frame(scene, ll_square_box(camera, square), 1.5,
                         LL_SOLID(view->chapter == LL_ON_BOXES ? LL_TEXT : LL_MUTED));
    if (figure->measures & LL_MEASURE_LEGS) draw_legs(scene, camera, square);
  }
  draw_veiled(scene, camera, square);
  ll_draw_measures(scene, view, camera, square, figure->measures);
}

// Marks each point where the box's lower left corner can stand or, if they are too close to count, shades their area.
static void draw_places(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure) {
  const ll_camera *camera = &view->camera;
  const int64_t side = figure->square.a + figure->square.b, across = figure->grid.m - side, up = figure->grid.n - side;
  const ll_rect places = {0, 0, across, up};
  const ll_area area = ll_camera_area(camera, places);
  if (camera->unit < LEAST_COUNTABLE) ll_draw_box(scene, ll_grown(area, 2), LL_FAINT(LL_ACCENT, 0.25));
  else draw_dots(scene, camera, places, fmin(camera->unit / 6, 5), LL_ACCENT);
  if (!LL_SHOWS(view, LL_SQUARES_LABELS)) return;
  ll_draw_dimension(scene, area, 0, 1, LL_ACCENT, "#", across + 1);
  ll_draw_dimension(scene, area, -1, 0, LL_ACCENT, "#", up + 1);
}

static void draw_sliding(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure) {
  const ll_square square = figure->square;
  const ll_point from = square.x > 0   ? (ll_point){square.x - 1, square.y}
                        : square.y > 0 ? (ll_point){figure->grid.m - square.a, square.y - 1}
                                       : (ll_point){0, 0};
  ll_camera camera = view->camera;
  const double back = (1 - view->phase) * camera.unit;
  ll_camera_pan(&camera, (double)(from.x - square.x) * back, (double)(square.y - from.y) * back);
  draw_veiled(scene, &camera, square);
  if (view->chapter == LL_ON_UPRIGHT) draw_places(scene, view, figure);
  ll_draw_measures(scene, view, &camera, square, view->chapter == LL_ON_UPRIGHT ? LL_MEASURE_BOX : figure->measures);
}

static void draw_mirror_image(ll_scene *scene, const ll_view *view, ll_square square) {
  const double axis = ll_middle(ll_square_box(&view->camera, square)).x;
  ll_spot spots[4];
  ll_square_spots(&view->camera, square, spots);
  for (int i = 0; i < 4; i++) spots[i].x = axis + (spots[i].x - axis) * (1 - 2 * view->phase);
  ll_draw_outline(scene, spots, 4, 2, LL_SOLID(LL_ACCENT));
}

static void draw_box(ll_scene *scene, const ll_view *view, const ll_camera *camera, const ll_squares_figure *figure) {
  const ll_square box = figure->square;
  const int64_t side = box.a + box.b;
  const bool whole = figure->showing == LL_SHOW_BOX || figure->showing == LL_SHOW_PLACES;
  // If the box holds very many squares, an evenly spaced sample is drawn.
  const int64_t stride = (side / MOST_IN_A_BOX + 1) * (whole ? 1 : 2);
  if (!whole) ll_draw_dashed_frame(scene, ll_square_box(camera, box), 1.5, LL_SOLID(LL_MUTED));
  for (int64_t b = whole ? 0 : stride; b < side; b += stride) {
    const ll_square square = {side - b, b, box.x, box.y};
    ll_draw_square(scene, camera, square, ll_square_colour(square), side <= 9 ? 0.04 : 0,
                   side <= 15 && camera->unit >= 24 ? 2 : 1.2);
    if (figure->showing == LL_SHOW_MIRROR) draw_mirror_image(scene, view, square);
  }
  if (figure->marked) {
    draw_legs(scene, camera, box);
    ll_draw_square(scene, camera, box, LL_ACCENT, 0.1, 2.5);
  }
  // A box that is crossing the grid has no label, which would run over the dots that are being counted.
  if (figure->showing != LL_SHOW_PLACES || view->phase == 1)
    ll_draw_measures(scene, view, camera, box, figure->measures & ~(unsigned)LL_MEASURE_AREA);
}

// The box crosses the grid from its first place, and then climbs to its last.
static void draw_box_in_places(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure) {
  const ll_square box = figure->square;
  ll_camera camera = view->camera;
  ll_camera_pan(&camera, (double)box.x * camera.unit * fmin(2 * view->phase - 1, 0),
                (double)box.y * camera.unit * fmin(2 - 2 * view->phase, 1));
  draw_box(scene, view, &camera, figure);
  draw_places(scene, view, figure);
}

static void draw_squares(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure) {
  if (figure->second.a) draw_one(scene, view, figure, figure->second);
  switch (figure->showing) {
  case LL_SHOW_POINTS: break;
  case LL_SHOW_ONE:
  case LL_SHOW_TRIANGLES: draw_one(scene, view, figure, figure->square); break;
  case LL_SHOW_RECTANGLES: draw_rectangles(scene, view, figure->square); break;
  case LL_SHOW_SLIDING: draw_sliding(scene, view, figure); break;
  case LL_SHOW_PLACES: draw_box_in_places(scene, view, figure); break;
  default: draw_box(scene, view, &view->camera, figure);
  }
}

// The cells are counted along the bottom and the left, and the points along the top and the right.
static void draw_size(ll_scene *scene, ll_area whole, const ll_squares_figure *figure) {
  const ll_grid grid = figure->grid;
  ll_draw_dimension(scene, whole, 0, 1, LL_MUTED, "m = #", grid.m);
  ll_draw_dimension(scene, whole, -1, 0, LL_MUTED, "n = #", grid.n);
  if (!(figure->measures & LL_MEASURE_POINTS)) return;
  ll_draw_dimension(scene, whole, 0, -1, LL_ACCENT, "N = #", grid.m + 1);
  ll_draw_dimension(scene, whole, 1, 0, LL_ACCENT, "M = #", grid.n + 1);
}

// A step that counts places along the grid's edges needs the rulers' room, and a close-up has no use for them.
static bool has_rulers(const ll_squares_figure *figure, const ll_view *view) {
  return view->chapter != LL_ON_BOXES && view->chapter != LL_ON_UPRIGHT && !figure->close_up;
}

void ll_squares_draw(const void *context, const ll_view *view, ll_scene *scene) {
  const ll_squares_model *model = context;
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_camera *camera = &view->camera;
  const ll_grid grid = figure.grid;
  const ll_area whole = ll_camera_area(camera, (ll_rect){0, 0, grid.m, grid.n}),
                panel = ll_squares_panel_area(&figure, view);
  ll_reserve(scene, panel);
  if (LL_SHOWS(view, LL_SQUARES_GRID)) draw_lattice(scene, camera, &figure);
  if (LL_SHOWS(view, LL_SQUARES_SQUARES)) draw_squares(scene, view, &figure);
  const ll_target pointed = ll_squares_pointed(&figure, view);
  const bool elsewhere = memcmp(&pointed.square, &figure.square, sizeof figure.square) != 0;
  // One square of a crowded box must stand out, while the place that a tap would move a square to is only hinted at.
  const bool crowded = figure.showing >= LL_SHOW_HALF;
  if (pointed.square.a && !pointed.whole_box && elsewhere)
    ll_draw_square(scene, camera, pointed.square, crowded ? LL_ACCENT : LL_MUTED, 0.08, crowded ? 2.5 : 1.5);
  ll_draw_handles(scene, camera, &figure);
  if (figure.measures & LL_MEASURE_CELLS) {
    if (LL_SHOWS(view, LL_SQUARES_LABELS)) draw_size(scene, whole, &figure);
  } else if (LL_SHOWS(view, LL_SQUARES_COORDINATES) && has_rulers(&figure, view)) {
    const double foot = panel.top > 0 ? fmin(whole.bottom + 4, panel.top - 20) : whole.bottom + 4;
    ll_draw_rulers(scene, camera, (ll_rulers){{0, 0, grid.m, grid.n}, {whole.left - 5, foot}, 1, 10, false});
  }
  if (ll_squares_resizable(model, view)) ll_draw_resizer(scene, (ll_spot){whole.right, whole.top});
  ll_squares_draw_panel(&figure, view, pointed, scene);
}

enum { LEAST_PIXELS = 60 };

// Narrows a range of the grid to a stretch around a box. That moves in jumps, so that neighbouring places share one
// view.
static void close_in(ll_wide *low, ll_wide *high, int64_t start, int64_t side) {
  const int64_t stride = side + 4, length = stride + side;
  *low = LL_MAX(LL_MIN(start - start % stride, *high - length), 0);
  *high = LL_MIN(*low + length, *high);
}

ll_framing ll_squares_frame(const void *context, const ll_view *view) {
  const ll_squares_model *model = context;
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_grid grid = figure.grid;
  const ll_area panel = ll_squares_panel_area(&figure, view);
  const double width = view->camera.width, height = view->camera.height, em = ll_tick_size(&view->camera);
  ll_framing framing = {
      lattice_of(&figure),
      {ll_font_width(LL_PHRASE("#", grid.n).text, em) + 22, em * 2.8, width < 500 ? 18 : 60, em * 2.9},
      {LL_MAX(grid.m, 1), LL_MAX(grid.n, 1)}};
  // A label such as `n = 7` needs room beside the grid, and the other side gets as much, to keep the grid in the
  // middle.
  if (figure.measures & LL_MEASURE_CELLS || (figure.close_up && figure.measures & LL_MEASURE_LEGS))
    framing.margin.left = framing.margin.right = ll_font_width(LL_PHRASE("M = #", grid.n + 1).text, em * 1.3) + 18;
  else if (!has_rulers(&figure, view)) framing.margin.left += 8;
  if (panel.left > 0) framing.margin.right += width - panel.left;
  else if (panel.top > 0) framing.margin.bottom += height - panel.top;

  const int64_t side = figure.square.a + figure.square.b;
  const double unit = fmin((width - framing.margin.left - framing.margin.right) / (double)framing.size.x,
                           (height - framing.margin.top - framing.margin.bottom) / (double)framing.size.y);
  // A box's places are counted over the whole grid, so that stays in sight while its dots can be told apart.
  if (!figure.close_up && side > 0 && unit < (figure.showing == LL_SHOW_PLACES ? LEAST_COUNTABLE : 24) &&
      (double)side * unit < LEAST_PIXELS * (figure.showing >= LL_SHOW_HALF ? 2 : 1)) {
    close_in(&framing.rect.x1, &framing.rect.x2, figure.square.x, side);
    close_in(&framing.rect.y1, &framing.rect.y2, figure.square.y, side);
  }
  return framing;
}
