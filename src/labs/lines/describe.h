// The figure's facts and the readout, for the shell to word.
#pragma once

#include "labs/lab.h"

void ll_lines_describe(const void *model, const ll_view *view, ll_text *json);
