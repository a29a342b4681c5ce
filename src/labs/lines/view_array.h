// The walkthrough's last two chapters: the box slides to the origin, flips, and becomes an array.
// The view's camera looks at the moved plane; the stars are drawn through a camera shifted back to their own.
#pragma once

#include "labs/lines/model.h"

// In those chapters: the box has come to rest as the array.
bool ll_lines_shows_array(const ll_view *view);

ll_rect ll_lines_array_rect(const ll_lines_model *model, const ll_view *view);
void ll_lines_draw_array(const ll_lines_model *model, const ll_view *view, ll_scene *scene);
