// The lengths, areas and handles that are drawn on the squares' figure.
#pragma once

#include "labs/squares/figure.h"

// Tries a label with `number` in place of the pattern's #, on a plate. `across` and `down` are as in ll_style.
bool ll_try_number(ll_scene *scene, double x, double y, int across, int down, ll_role role, const char *pattern,
                   int64_t number);

// Draws a line with a tick at each end along one side of `area`, and its length beyond it. `across` and `down` point
// from the area to that side, as in ll_style.
void ll_draw_dimension(ll_scene *scene, ll_area area, int across, int down, ll_role role, const char *pattern,
                       int64_t length);

// Labels a square, as `camera` sees it, with those of its box's side, legs and area that `measures` names.
void ll_draw_measures(ll_scene *scene, const ll_view *view, const ll_camera *camera, ll_square square,
                      unsigned measures);

// Draws the rings and arrows that show how the figure's square can be dragged.
void ll_draw_handles(ll_scene *scene, const ll_camera *camera, const ll_squares_figure *figure);

// A slanting arrow shows that the grid's corner can be dragged.
void ll_draw_resizer(ll_scene *scene, ll_spot corner);
