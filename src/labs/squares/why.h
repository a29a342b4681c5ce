// What the maths says of a wrong count.
#pragma once

#include "labs/checker.h"
#include "labs/squares/model.h"

ll_phrase ll_squares_explain_size(const void *model, ll_text *json);
ll_phrase ll_squares_explain_slip(const void *model, const ll_slip *slip, ll_text *json);
