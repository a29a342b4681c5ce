// What the picture holds: the model's own picks, or a step's.
#pragma once

#include "draw/drawing.h"
#include "labs/squares/count.h"
#include "labs/squares/model.h"

// The walkthrough's chapters.
enum { LL_ON_POINTS, LL_ON_UPRIGHT, LL_ON_TILTED, LL_ON_MATRIX, LL_ON_MIRROR, LL_ON_SUMS, LL_ON_FORMULA };

typedef enum ll_showing {
  LL_SHOW_POINTS,
  LL_SHOW_ONE,     // `square`, with its measures
  LL_SHOW_SLIDING, // `square`, arriving from the place before
  LL_SHOW_HALF,    // in `square`'s box, those with an odd a
  LL_SHOW_BOX,     // every square in that box
  LL_SHOW_MIRROR,  // the same, with the mirror images flipping into place
} ll_showing;

typedef enum ll_panel { LL_NO_PANEL, LL_CHART, LL_MATRIX } ll_panel;

typedef struct ll_squares_figure {
  ll_showing showing;
  ll_panel panel;
  ll_parity parity;
  ll_square square;
  bool marked;                // `square` stands out among those of its box
  bool triangles;             // the corners that its box has beyond it are shaded
  bool no_upright, no_tilted; // these are left out
} ll_squares_figure;

// What is under the pointer: a square, or all of its box. `square.a` is 0 if there is nothing.
typedef struct ll_target {
  ll_square square;
  bool whole_box;
} ll_target;

// What every kind of panel is drawn from.
typedef struct ll_panel_context {
  ll_grid grid;
  const ll_squares_figure *figure;
  ll_area area;
  int64_t sizes; // of box that fit
  bool counts;   // may be shown: they add up to the answer
} ll_panel_context;

ll_squares_figure ll_squares_figure_of(const ll_squares_model *model, const ll_view *view);
int ll_squares_stages(const void *model);

// The same shape, in the place nearest to (x, y) where it fits the grid.
ll_square ll_square_moved(ll_square square, ll_grid grid, ll_wide x, ll_wide y);

// How many of a box's squares the figure counts.
int64_t ll_squares_counted(const ll_squares_figure *figure, int64_t box_side);

// One square, as a camera sees it.
ll_role ll_square_colour(ll_square square);
ll_area ll_square_box(const ll_camera *camera, ll_square square);
void ll_square_spots(const ll_camera *camera, ll_square square, ll_spot *spots);

// `fill` is an opacity. An outline wider than 2 has dots at its corners.
void ll_draw_square(ll_scene *scene, const ll_camera *camera, ll_square square, ll_role role, double fill,
                    double width);
