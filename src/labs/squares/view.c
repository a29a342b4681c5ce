#include "labs/squares/view.h"

#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"
#include "labs/squares/figure.h"
#include "labs/squares/panel.h"
#include "labs/squares/pointer.h"

enum { MOST_IN_A_BOX = 48 };

static void draw_lattice(ll_scene *scene, const ll_camera *camera, ll_grid grid) {
  const ll_rect whole = {0, 0, grid.m, grid.n};
  ll_draw_grid(scene, camera, whole, ll_round_step(camera, 9), LL_SOLID(LL_GRID));
  ll_draw_frame(scene, ll_camera_area(camera, whole), 1, LL_FAINT(LL_MUTED, 0.7));
}

static void draw_points(ll_scene *scene, const ll_camera *camera, ll_grid grid, bool stressed) {
  if (camera->unit < 12) return;
  const ll_rect cover = ll_camera_cover(camera);
  const double radius = fmin(camera->unit / 12, 2.6) * (stressed ? 1.7 : 1);
  for (ll_wide y = LL_MAX(cover.y1, 0); y <= LL_MIN(cover.y2, grid.n); y++)
    for (ll_wide x = LL_MAX(cover.x1, 0); x <= LL_MIN(cover.x2, grid.m); x++)
      ll_draw_disc(scene, ll_camera_spot(camera, x, y), radius, 0, LL_SOLID(stressed ? LL_ACCENT : LL_MUTED));
}

static void draw_measures(ll_scene *scene, const ll_view *view, const ll_camera *camera, ll_square square,
                          bool with_area) {
  if (!LL_SHOWS(view, LL_SQUARES_LABELS)) return;
  const ll_area box = ll_square_box(camera, square);
  const double split = ll_camera_x(camera, square.x + square.b), rise = ll_camera_y(camera, square.y + square.b);
  const ll_wide area = square.a * square.a + square.b * square.b;
  // The label's backing hides the lattice point at the centre of a box of even side.
  const ll_style inside = {ll_label_size(scene) * 1.15, LL_TEXT, 0, 0, camera->unit < 30 || area % 2 == 0};
  ll_try_label(scene, (ll_spot){ll_middle(box).x, box.top - 5}, (ll_style){ll_label_size(scene), LL_TEXT, 0, -1, true},
               LL_PHRASE("L = #", square.a + square.b).text);
  if (square.b) {
    ll_try_label(scene, (ll_spot){(split + box.right) / 2, box.bottom + 4},
                 (ll_style){ll_label_size(scene), LL_ACCENT, 0, 1, true}, LL_PHRASE("a = #", square.a).text);
    const ll_phrase b = LL_PHRASE("b = #", square.b);
    const ll_spot beside = {box.right + 4, (rise + box.bottom) / 2};
    if (!ll_try_label(scene, beside, (ll_style){ll_label_size(scene), LL_ACCENT, 1, 0, true}, b.text) &&
        ll_font_width(b.text, ll_label_size(scene)) < (box.right - box.left) / 2)
      ll_try_label(scene, (ll_spot){box.right - 4, beside.y}, (ll_style){ll_label_size(scene), LL_ACCENT, -1, 0, true},
                   b.text);
  }
  const ll_phrase labels[] = {square.b ? LL_PHRASE("#² + #² = #", square.a, square.b, area)
                                       : LL_PHRASE("#² = #", square.a, area),
                              LL_PHRASE("#", area)};
  for (int i = 0; i < 2 && with_area; i++) {
    const ll_area label = ll_label_area(ll_middle(box), inside, labels[i].text);
    if (label.right - label.left < (box.right - box.left) * 0.72 &&
        ll_try_label(scene, ll_middle(box), inside, labels[i].text))
      break;
  }
}

// Draws the legs of the square's lowest side: a across, and b up.
static void draw_legs(ll_scene *scene, const ll_camera *camera, ll_square square) {
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  for (int i = 0; i < 2 && square.b; i++)
    ll_draw_segment(scene, spots[i], (ll_spot){spots[1].x, spots[0].y}, 3, LL_SOLID(LL_ACCENT));
}

static void draw_one(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure) {
  const ll_camera *camera = &view->camera;
  const ll_square square = figure->square;
  const ll_area box = ll_square_box(camera, square);
  ll_spot spots[4];
  ll_square_spots(camera, square, spots);
  const ll_spot corners[] = {
      {box.right, box.bottom}, {box.right, box.top}, {box.left, box.top}, {box.left, box.bottom}};
  for (int i = 0; i < 4 && figure->triangles; i++)
    ll_draw_polygon(scene, (ll_spot[]){spots[i], corners[i], spots[(i + 1) % 4]}, 3, LL_FAINT(LL_ACCENT, 0.1));
  if (square.b && LL_SHOWS(view, LL_SQUARES_BOX)) {
    ll_draw_dashed_frame(scene, box, 1.5, LL_SOLID(LL_MUTED));
    draw_legs(scene, camera, square);
  }
  ll_draw_square(scene, camera, square, ll_square_colour(square), 0.16, 2.5);
  draw_measures(scene, view, camera, square, view->chapter < 0 || figure->triangles || figure->panel == LL_CHART);
}

// The area that the box's lower left corner can reach is shaded, so the places can be counted.
static void draw_sliding(ll_scene *scene, const ll_view *view, ll_grid grid, ll_square square) {
  const ll_rect reach = {0, 0, grid.m - square.a, grid.n - square.a};
  const ll_rect cover = ll_camera_cover(&view->camera);
  const ll_point from = square.x > 0   ? (ll_point){square.x - 1, square.y}
                        : square.y > 0 ? (ll_point){(int64_t)reach.x2, square.y - 1}
                                       : (ll_point){0, 0};
  ll_camera camera = view->camera;
  const double back = (1 - view->phase) * camera.unit;
  ll_camera_pan(&camera, (double)(from.x - square.x) * back, (double)(square.y - from.y) * back);
  if (view->chapter == LL_ON_UPRIGHT && camera.unit < 12)
    ll_draw_box(scene, ll_camera_area(&view->camera, reach), LL_FAINT(LL_ACCENT, 0.1));
  ll_draw_square(scene, &camera, square, LL_INK, 0.16, 2.5);
  for (ll_wide y = LL_MAX(cover.y1, 0);
       view->chapter == LL_ON_UPRIGHT && camera.unit >= 12 && y <= LL_MIN(cover.y2, reach.y2); y++) {
    for (ll_wide x = LL_MAX(cover.x1, 0); x <= LL_MIN(cover.x2, reach.x2); x++) {
      const bool visited = y < square.y || (y == square.y && x <= square.x);
      ll_draw_hollow(scene, ll_camera_spot(&view->camera, x, y), fmin(camera.unit / 4, 5.5), visited ? 0 : 1.5,
                     LL_SOLID(LL_ACCENT));
    }
  }
  draw_measures(scene, view, &camera, square, true);
}

static void draw_mirror_image(ll_scene *scene, const ll_view *view, ll_square square) {
  const double axis = ll_middle(ll_square_box(&view->camera, square)).x;
  ll_spot spots[4];
  ll_square_spots(&view->camera, square, spots);
  for (int i = 0; i < 4; i++) spots[i].x = axis + (spots[i].x - axis) * (1 - 2 * view->phase);
  ll_draw_outline(scene, spots, 4, 2, LL_SOLID(LL_ACCENT));
}

static void draw_box(ll_scene *scene, const ll_view *view, const ll_squares_figure *figure) {
  const ll_camera *camera = &view->camera;
  const ll_square box = figure->square;
  const int64_t side = box.a + box.b;
  const bool whole = figure->showing == LL_SHOW_BOX;
  // If the box holds very many squares, an evenly spaced sample is drawn.
  const int64_t stride = (side / MOST_IN_A_BOX + 1) * (whole ? 1 : 2);
  if (!whole) ll_draw_dashed_frame(scene, ll_square_box(camera, box), 1.5, LL_SOLID(LL_MUTED));
  for (int64_t b = whole ? 0 : stride; b < side; b += stride) {
    const ll_square square = {side - b, b, box.x, box.y};
    ll_draw_square(scene, camera, square, ll_square_colour(square), side <= 9 ? 0.04 : 0, side <= 15 ? 2 : 1);
    if (figure->showing == LL_SHOW_MIRROR) draw_mirror_image(scene, view, square);
  }
  if (figure->marked) {
    draw_legs(scene, camera, box);
    ll_draw_square(scene, camera, box, LL_ACCENT, 0.1, 2.5);
  }
  draw_measures(scene, view, camera, figure->marked ? box : (ll_square){side, 0, box.x, box.y}, false);
}

void ll_squares_draw(const void *context, const ll_view *view, ll_scene *scene) {
  const ll_squares_model *model = context;
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_camera *camera = &view->camera;
  const ll_grid grid = model->grid;
  const ll_area whole = ll_camera_area(camera, (ll_rect){0, 0, grid.m, grid.n}),
                panel = ll_squares_panel_area(&figure, view);
  const bool counting_points = view->chapter == LL_ON_POINTS && view->step == 1;
  ll_reserve(scene, panel);
  if (LL_SHOWS(view, LL_SQUARES_GRID)) {
    draw_lattice(scene, camera, grid);
    draw_points(scene, camera, grid, counting_points);
  }
  if (LL_SHOWS(view, LL_SQUARES_SQUARES)) {
    if (figure.showing == LL_SHOW_ONE) draw_one(scene, view, &figure);
    if (figure.showing == LL_SHOW_SLIDING) draw_sliding(scene, view, grid, figure.square);
    if (figure.showing >= LL_SHOW_HALF) draw_box(scene, view, &figure);
  }
  if (counting_points)
    ll_try_label(scene, (ll_spot){ll_middle(whole).x, whole.top - 7},
                 (ll_style){ll_label_size(scene), LL_ACCENT, 0, -1, true},
                 LL_PHRASE("N × M = # × #", (int64_t)grid.m + 1, (int64_t)grid.n + 1).text);
  const ll_target pointed = ll_squares_pointed(model, &figure, view);
  if (pointed.square.a && !pointed.whole_box) ll_draw_square(scene, camera, pointed.square, LL_ACCENT, 0.1, 2.5);
  if (LL_SHOWS(view, LL_SQUARES_COORDINATES)) {
    const double foot = panel.top > 0 ? fmin(whole.bottom + 2, panel.top - 20) : whole.bottom + 2;
    ll_draw_rulers(scene, camera, (ll_rulers){{0, 0, grid.m, grid.n}, {whole.left - 3, foot}, 1, 10, false});
  }
  if (ll_squares_resizable(model, view))
    ll_draw_hollow(scene, (ll_spot){whole.right, whole.top}, 8, 3, LL_SOLID(LL_ACCENT));
  ll_squares_draw_panel(model, &figure, view, pointed, scene);
}

enum { LEAST_PIXELS = 60 };

// A stretch of the grid around a box. It moves in jumps, so that neighbouring places share one view.
static void close_in(ll_wide *low, ll_wide *high, int64_t start, int64_t side) {
  const int64_t stride = side + 4, length = stride + side;
  *low = LL_MAX(LL_MIN(start - start % stride, *high - length), 0);
  *high = LL_MIN(*low + length, *high);
}

ll_framing ll_squares_frame(const void *context, const ll_view *view) {
  const ll_squares_model *model = context;
  const ll_squares_figure figure = ll_squares_figure_of(model, view);
  const ll_grid grid = model->grid;
  const ll_area panel = ll_squares_panel_area(&figure, view);
  const double width = view->camera.width, height = view->camera.height, em = ll_tick_size(&view->camera);
  ll_framing framing = {
      {0, 0, grid.m, grid.n},
      {ll_font_width(LL_PHRASE("#", grid.n).text, em) + 22, em * 2.8, width < 500 ? 18 : 60, em * 2.9},
      {LL_MAX(grid.m, 1), LL_MAX(grid.n, 1)}};
  if (panel.left > 0) framing.margin.right += width - panel.left;
  else if (panel.top > 0) framing.margin.bottom += height - panel.top;

  const int64_t side = figure.square.a + figure.square.b;
  const double unit = fmin((width - framing.margin.left - framing.margin.right) / (double)framing.size.x,
                           (height - framing.margin.top - framing.margin.bottom) / (double)framing.size.y);
  if (view->chapter == LL_ON_MATRIX) {
    framing.rect = (ll_rect){0, 0, LL_MIN(LL_MAX(side, 5), grid.m), LL_MIN(LL_MAX(side, 5), grid.n)};
    framing.margin.right += 30;
  } else if (side > 0 && unit < 24 && (double)side * unit < LEAST_PIXELS * (figure.showing >= LL_SHOW_HALF ? 2 : 1)) {
    close_in(&framing.rect.x1, &framing.rect.x2, figure.square.x, side);
    close_in(&framing.rect.y1, &framing.rect.y2, figure.square.y, side);
  }
  return framing;
}
