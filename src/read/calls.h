// Code is not run, so a function that receives rows is known by its name alone. It is passed over if its name says that
// it only makes a list, or that it solves, prints or tests. Any other function may change the rows, and is refused.
#pragma once

#include "read/ledger.h"

// Whether a function only makes a list of what it is given, as `np.array` and `intArrayOf` do. A link knows fewer
// names, so that it is read as it always was: see reader.h.
bool ll_makes_list(const ll_token *name, bool of_link);

// Whether a function takes the rows as its input, as `solution`, `len` and `assertEquals` do.
bool ll_uses_rows(const ll_token *name);

// Whether a function is known to give back other rows. Such a name is refused in a link too, and without brackets.
bool ll_function_changes(const ll_token *name);

// Whether a method may change its object or give back other rows.
bool ll_method_changes(const ll_token *name);

// Consumes a name, with any digits in it.
ll_token ll_take_name(ll_scanner *scanner);

// Doubts the first call in `code` that is not known to keep the rows, to use them, or to add a row to a list.
void ll_doubt_calls(ll_ledger *ledger, ll_span code);
