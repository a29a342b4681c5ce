// What the maths says of a wrong plot.
#pragma once

#include "labs/checker.h"
#include "labs/lines/model.h"

ll_phrase ll_lines_explain_size(const void *model, ll_text *json);
ll_phrase ll_lines_explain_slip(const void *model, const ll_slip *slip, ll_text *json);

ll_point ll_lines_point_of(const ll_lines_model *model, const ll_slip *slip);

// Link keys for the step about a pair of positions in `rows`.
ll_phrase ll_lines_see_pair(const ll_lines_model *model, const int *pair);
