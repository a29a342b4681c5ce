// Compares a solver's output with the answer, and names the mistakes that would have produced it.
#pragma once

#include "session/wrong_cells.h"

// `output` has one row to a line. Spaces at the end of a row and blank rows at the end do not count.
// Writes the JSON that web/check/check.ts reads, and fills `marks`.
void ll_check(const ll_lab *lab, const void *model, ll_span answer, ll_span output, ll_wrong_cells *marks,
              ll_text *json);
