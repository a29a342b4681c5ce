// What the picture holds: the model's own picks, or a step's.
#pragma once

#include "draw/drawing.h"
#include "labs/squares/contents.h"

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
