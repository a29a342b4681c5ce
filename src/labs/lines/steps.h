// The lines' argument: pair by pair, then the bounds, the move from plane to array, and the rows.
#pragma once

#include "labs/lab.h"

extern const ll_walk ll_lines_walk;
