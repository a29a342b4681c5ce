// The carpet's picture.
#pragma once

#include "labs/lab.h"

ll_framing ll_carpet_frame(const void *model, const ll_view *view);
void ll_carpet_draw(const void *model, const ll_view *view, ll_scene *scene);
