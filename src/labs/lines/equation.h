// Lines and crossings as text: reads a linear equation in x and y, in any arrangement, and writes exact numbers.
#pragma once

#include "labs/lines/crossing.h"
#include "read/number.h"

// Reads `left = right`, or an expression that is taken to equal 0, into the a, b and c of left - right.
void ll_read_equation(ll_scanner *scanner, ll_ratio *coefficients);

// Writes an equation that was read without an error as it was typed, in plain characters and evenly spaced.
// Returns false, having written nothing, if it is long or uses more than such characters can say.
bool ll_write_equation(ll_span typed, ll_text *out);

// Returns the fraction in lowest terms, as "-3/2" or "4".
ll_phrase ll_fraction(int64_t top, int64_t bottom);

// Returns the point as "(-3/2, 4)". The lines must cross.
ll_phrase ll_crossing_label(ll_crossing crossing);

// Returns the equation as "2x - y + 4 = 0".
ll_phrase ll_line_equation(ll_line line);
