// The plane: grid, lines, crossings, stars and the answer's box.
#pragma once

#include "labs/lab.h"

void ll_lines_draw(const void *model, const ll_view *view, ll_scene *scene);

// What Fit shows: the stars, and whatever is picked or being explained.
ll_framing ll_lines_frame(const void *model, const ll_view *view);
