// The panel beside or under the lattice: the count by box side, as shapes or as bars; one box's squares; or the matrix
// of (a, b).
#pragma once

#include "labs/squares/figure.h"

// With no grid to stand beside, the matrix has the frame to itself.
bool ll_squares_matrix_alone(const ll_view *view);

// Empty if there is no panel.
ll_area ll_squares_panel_area(const ll_squares_figure *figure, const ll_view *view);
void ll_squares_draw_panel(const ll_squares_figure *figure, const ll_view *view, ll_target pointed, ll_scene *scene);

// The pointer must be in the panel's area.
ll_target ll_squares_in_panel(const ll_squares_figure *figure, const ll_view *view);
