// Pointing at squares and the panel, turning and sliding a square, and dragging the grid's corner.
#pragma once

#include "labs/squares/figure.h"

bool ll_squares_resizable(const ll_squares_model *model, const ll_view *view);
ll_target ll_squares_pointed(const ll_squares_figure *figure, const ll_view *view);
void ll_squares_handle(const void *model, ll_view *view, ll_gesture gesture, ll_state *state);

// The input, with `picked` in place of the picked row.
void ll_squares_write(const ll_squares_model *model, ll_grid picked, ll_destination destination, ll_text *out);
void ll_squares_put_square(ll_square square, ll_state *state);
