// The carpet's ink, and what is written in its cells.
#pragma once

#include "labs/carpet/figure.h"

// Returns the stripes of the gap's rows and columns at one scale.
ll_hole_grid ll_carpet_hole_grid(const ll_carpet *carpet, const ll_camera *camera, int64_t scale);

// Draws the first `levels` of holes, from the largest down. A fraction of a level has its holes that far open.
// `detail`, from 0 to 1, fades in the lines between the cells.
void ll_carpet_draw_ink(ll_scene *scene, const ll_camera *camera, const ll_carpet *carpet, double levels,
                        double detail);

// Draws a `*` in each star, if the cells are large enough. `detail` fades them in.
void ll_carpet_draw_characters(ll_scene *scene, const ll_camera *camera, const ll_carpet_figure *figure, double detail);

// Writes the row and column in each cell, or in each blank, if the view asks for them and the cells are large enough.
void ll_carpet_label_cells(ll_scene *scene, const ll_view *view, const ll_carpet_figure *figure);
