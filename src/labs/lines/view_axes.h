// The grid and the axes, which go under the figure, and their numbers, which go over it.
#pragma once

#include "labs/lab.h"

void ll_lines_draw_plane(const ll_view *view, ll_scene *scene);
void ll_lines_draw_numbers(const ll_view *view, ll_scene *scene);
