// The lattice and its squares.
#pragma once

#include "labs/lab.h"

void ll_squares_draw(const void *model, const ll_view *view, ll_scene *scene);

// What Fit shows: the whole grid, or the part around a square too small to see in it.
ll_framing ll_squares_frame(const void *model, const ll_view *view);
