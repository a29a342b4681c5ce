// The rows of an input as the editor shows them, and where each came from in an earlier version of it.
#pragma once

#include "base/report.h"

// Each of these faults has the row's number, from 1, as its first value.
LL_CODE(LL_UNKNOWN_ROW_COLOUR, "unknown-row-colour");
LL_CODE(LL_NAME_TOO_LONG, "name-too-long"); // limit, length

typedef LL_LIST(ll_span) ll_spans;

// Replaces `parts` with the trimmed stretches between separators; empty text has none. Returns false when memory runs
// out.
bool ll_split(ll_span text, char separator, ll_spans *parts);

// Returns an empty span for an index outside the list.
ll_span ll_part_at(const ll_spans *parts, int index);

// `L1: y = x` has the label `L1` and the body `y = x`.
ll_span ll_row_label(ll_span row);
ll_span ll_row_body(ll_span row);

// Gives each row of `now` its position in `before`, or -1 if it is new. A row that was edited in place is not new.
// The caller frees the result, which is NULL when memory runs out.
int *ll_trace_rows(const ll_spans *before, const ll_spans *now);
