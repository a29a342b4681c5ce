// The plane: grid, lines, crossings, stars and the answer's box.
#pragma once

#include "labs/lab.h"

void ll_lines_draw(const void *model, const ll_view *view, ll_scene *scene);
