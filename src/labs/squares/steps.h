// The squares' argument, for the judge's question of odd areas: the upright squares, the tilted ones by their
// boxes, and the two sums in closed form.
#pragma once

#include "labs/lab.h"

extern const ll_walk ll_squares_walk;
