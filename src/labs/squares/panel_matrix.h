// The walkthrough's table of L = a + b.
#pragma once

#include "labs/squares/figure.h"

void ll_draw_matrix(const ll_panel_context *panel, ll_scene *scene);
ll_target ll_matrix_target(const ll_panel_context *panel, ll_spot pointer);
