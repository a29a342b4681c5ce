// What Fit shows: the whole grid, or the part around a square too small to see in it.
#pragma once

#include "labs/lab.h"

ll_framing ll_squares_frame(const void *model, const ll_view *view);
