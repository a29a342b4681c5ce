// What Fit shows: the stars, and whatever is picked or being explained.
#pragma once

#include "labs/lab.h"

ll_framing ll_lines_frame(const void *model, const ll_view *view);
