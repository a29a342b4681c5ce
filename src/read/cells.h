// One row of numbers, with any usual separator between them.
#pragma once

#include "read/format.h"

// Reads one number with its sign, power and type suffix. `thousands` is the mark that may group its digits, or 0.
ll_ratio ll_read_value(ll_scanner *scanner, const ll_format *format, char thousands);

// Fails on a number such as 010, which in source code is eight or ten, depending on the language.
void ll_refuse_octal(ll_scanner *scanner, ll_span value);

// Fails on the name of something that is no column, such as `depth` for a side.
void ll_refuse_other_name(ll_scanner *scanner, const ll_format *format, const ll_span *name);

// Reads `width` numbers, up to a closing bracket or the end.
void ll_read_cells(ll_scanner *scanner, const ll_format *format, int width, ll_ratio *values);
