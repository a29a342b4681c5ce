// The chapter `boxes`, which counts with one idea: a box of side L holds L squares, whose areas are odd just when L is.
#pragma once

#include "labs/squares/contents.h"

// These serve ll_squares_walk, whose contract is in labs/lab.h.
int64_t ll_boxes_length(const ll_squares_model *model);
int ll_boxes_stops(const ll_squares_model *model, ll_wide *out);
void ll_boxes_explain(const ll_squares_model *model, const ll_view *view, ll_text *json);
bool ll_boxes_departs(const ll_squares_model *model, const ll_view *view);

ll_squares_figure ll_boxes_figure(const ll_squares_model *model, const ll_view *view);
