// The code around a list is not run, so the reader must know that it leaves the rows as they are written.
#pragma once

#include "read/scan.h"

// Returns the first thing in `code` that may change the rows of `list`. The search follows the list out through the
// calls around it, into the names that it is given, and on to every later use of those names. In a link (see
// reader.h) it refuses only what is known to change them.
ll_input_error ll_find_change(ll_span code, ll_span list, bool of_link);
