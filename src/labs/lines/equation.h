// Linear equations in x and y, in any arrangement.
#pragma once

#include "labs/lines/codes.h"
#include "read/number.h"

// Reads `left = right`, or an expression that is taken to equal 0, into the a, b and c of left - right.
void ll_read_equation(ll_scanner *scanner, ll_ratio *coefficients);

// Writes an equation that was read without trouble as it was typed, in plain characters and evenly spaced.
// Returns false, having written nothing, if it is long or uses more than such characters can say.
bool ll_write_equation(ll_span typed, ll_text *out);
