// What the picture holds: the model's own picks, or a step's.
#pragma once

#include "draw/drawing.h"
#include "labs/squares/count.h"
#include "labs/squares/model.h"

// The walkthrough's chapters. A reader meets LL_ON_BOXES first.
enum {
  LL_ON_POINTS,
  LL_ON_UPRIGHT,
  LL_ON_TILTED,
  LL_ON_MATRIX,
  LL_ON_MIRROR,
  LL_ON_SUMS,
  LL_ON_FORMULA,
  LL_ON_BOXES,
  LL_ON_OVERFLOW
};

typedef enum ll_showing {
  LL_SHOW_POINTS,
  LL_SHOW_ONE,        // `square`
  LL_SHOW_TRIANGLES,  // `square`, and the four triangles that its box has beyond it
  LL_SHOW_RECTANGLES, // those triangles, sliding together into two rectangles
  LL_SHOW_SLIDING,    // `square`, arriving from the place before
  LL_SHOW_HALF,       // in `square`'s box, those with an odd a
  LL_SHOW_BOX,        // every square in that box
  LL_SHOW_PLACES,     // the same, with a dot for each place of the box, as it crosses the grid to the last one
  LL_SHOW_MIRROR,     // every square in the box, with the mirror images flipping into place
} ll_showing;

// A gallery has the squares of one box side by side.
typedef enum ll_panel { LL_NO_PANEL, LL_CHART, LL_MATRIX, LL_GALLERY } ll_panel;

// What is measured on the picture. A step leaves out whatever its sentences have not yet named.
enum {
  LL_MEASURE_BOX = 1,     // the box, and its side L
  LL_MEASURE_LEGS = 2,    // a and b
  LL_MEASURE_AREA = 4,    // the square's area
  LL_MEASURE_CELLS = 8,   // m and n
  LL_MEASURE_POINTS = 16, // N and M
  LL_MEASURE_TURNS = 32,  // a number for each of the box's squares, under its lowest corner
};

typedef struct ll_squares_figure {
  ll_showing showing;
  ll_panel panel;
  ll_parity parity;
  ll_square square;
  ll_square second; // This is drawn beside `square`, unless its a is 0.
  ll_grid grid;     // This is the model's, unless the step needs one of another size.
  int64_t sizes;    // The chart adds up this many sizes of box.
  unsigned measures;
  bool turns, slides;         // A drag can do this to `square`.
  bool marked;                // `square` stands out among those of its box.
  bool close_up;              // The box is drawn alone, and fills the frame.
  bool no_upright, no_tilted; // These are left out.
} ll_squares_figure;

// What is under the pointer: a square, or all of its box. `square.a` is 0 if there is nothing.
typedef struct ll_target {
  ll_square square;
  bool whole_box;
} ll_target;

// What every kind of panel is drawn from.
typedef struct ll_panel_context {
  const ll_squares_figure *figure;
  const ll_view *view;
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
