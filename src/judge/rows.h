// Reads a text as rows, ignoring the blanks at the end of each.
#pragma once

#include "labs/lab.h"

bool ll_is_empty(ll_span text);
ll_span ll_trimmed(ll_span text); // without the blanks at its end
ll_span ll_take_row(ll_span *rest);

// Returns the number of rows, and the length of the longest in characters.
ll_extent ll_extent_of(ll_span text);

// Whether every row that differs is one that `explains` accounts for; without it, whether none differs.
bool ll_rows_agree(ll_span right, ll_span wrong, bool (*explains)(ll_span, ll_span));

// Whether each row has the same visible characters, with gaps that have all changed in the same way.
bool ll_only_blanks_differ(ll_span right, ll_span wrong);
