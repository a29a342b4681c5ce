// The picked cell's row and column, written digit under digit in the carpet's base.
#pragma once

#include "labs/carpet/figure.h"

ll_phrase ll_carpet_digits(const ll_carpet *carpet, int64_t index);

// The card at the foot of the frame, and the room to leave for it.
ll_area ll_carpet_digits_card(const ll_carpet *carpet, const ll_camera *camera);
double ll_carpet_digits_height(const ll_camera *camera);
void ll_carpet_draw_digits(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene);
