// The kinds of panel. Each draws itself and, if it can be pointed at, tells what is under the pointer.
#pragma once

#include "labs/squares/figure.h"

// Draws a square on the grid of its own box, within `slot`, and returns the camera that shows it there.
ll_camera ll_draw_thumbnail(ll_scene *scene, ll_area slot, ll_square square, ll_role role, double fill);

// The squares of one small box, side by side.
void ll_draw_gallery(const ll_panel_context *panel, ll_scene *scene);

// The count as a sum of pictures, for a grid with few sizes of box: a row for each L, with its L shapes.
bool ll_shapes_fit(const ll_panel_context *panel);
void ll_draw_shapes(const ll_panel_context *panel, ll_target pointed, ll_scene *scene);
ll_target ll_shapes_target(const ll_panel_context *panel, ll_spot pointer);

// The count by box side as a bar chart, for a grid with many sizes of box.
// `pointed` is a box side, or 0.
void ll_draw_bars(const ll_panel_context *panel, int64_t pointed, ll_scene *scene);
ll_target ll_bars_target(const ll_panel_context *panel, ll_spot pointer);

// The walkthrough's table of L = a + b.
void ll_draw_matrix(const ll_panel_context *panel, ll_scene *scene);
ll_target ll_matrix_target(const ll_panel_context *panel, ll_spot pointer);
