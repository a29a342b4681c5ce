// Exact crossings as text.
#pragma once

#include "labs/lines/crossing.h"

// In lowest terms, as "-3/2" or "4".
ll_phrase ll_fraction(int64_t top, int64_t bottom);

// As "(-3/2, 4)". The lines must cross.
ll_phrase ll_crossing_label(ll_crossing crossing);
