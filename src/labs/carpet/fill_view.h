// What the chapters on the fill add to the carpet: the part not yet painted, the call's block, and the tree of calls.
#pragma once

#include "labs/carpet/figure.h"

// The tree stands in this area, at the right of the frame.
ll_area ll_fill_tree_area(const ll_camera *camera);

// Returns the block to show: the largest around the call in which the call's own blocks can still be told apart.
ll_rect ll_fill_frame(const ll_carpet_figure *figure, const ll_camera *camera);

// This goes over the finished carpet.
void ll_fill_draw_progress(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene);
void ll_fill_draw_tree(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene);

// Returns which of a question's lettered blocks holds the cell, from 1, or else 0.
int ll_fill_choice_at(const ll_carpet_figure *figure, ll_point cell);
