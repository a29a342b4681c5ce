// The carpet's argument: a tile, a tiling, substitution, and then the recursive test of one cell.
#pragma once

#include "labs/lab.h"

extern const ll_walk ll_carpet_walk;
