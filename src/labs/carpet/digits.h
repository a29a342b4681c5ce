// The picked cell's row and column, written digit under digit in the carpet's base.
#pragma once

#include "labs/carpet/figure.h"

enum { LL_DIGITS_HEIGHT = 66 };

ll_phrase ll_carpet_digits(const ll_carpet *carpet, int64_t index);
ll_area ll_carpet_digits_card(const ll_carpet *carpet, const ll_scene *scene);
void ll_carpet_draw_digits(const ll_carpet_figure *figure, ll_scene *scene);
