// The count by box side as a bar chart, for a grid with many sizes of box.
#pragma once

#include "labs/squares/figure.h"

// `pointed` is a box side, or 0.
void ll_draw_bars(const ll_panel_context *panel, int64_t pointed, ll_scene *scene);
ll_target ll_bars_target(const ll_panel_context *panel, ll_spot pointer);
