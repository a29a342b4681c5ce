// The lattice and its squares.
#pragma once

#include "labs/lab.h"

void ll_squares_draw(const void *model, const ll_view *view, ll_scene *scene);
