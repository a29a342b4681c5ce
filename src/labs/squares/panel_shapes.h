// The count as a sum of pictures, for a grid with few sizes of box: a row for each L, with its L shapes.
#pragma once

#include "labs/squares/figure.h"

bool ll_shapes_fit(const ll_panel_context *panel);
void ll_draw_shapes(const ll_panel_context *panel, ll_target pointed, ll_scene *scene);
ll_target ll_shapes_target(const ll_panel_context *panel, ll_spot pointer);
