// The steps of the chapters `fill` and `compare`.
#pragma once

#include "labs/carpet/figure.h"

ll_wide ll_fill_length(const ll_carpet *carpet);
int ll_fill_stops(const ll_carpet *carpet, ll_wide *out);
void ll_fill_explain(const ll_carpet_figure *figure, const ll_view *view, ll_text *json);
