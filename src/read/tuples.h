// A tuple is a row of numbers in brackets, with the types, calls and name that a language puts around it.
#pragma once

#include "read/header.h"
#include "read/ledger.h"

// Reads tuples and enters them in the ledger, up to a closing bracket or the end. A `header` gives the columns' order.
void ll_read_tuples(ll_ledger *ledger, ll_scanner *scanner, const ll_header *header);

// Whether a name may be the label of the next row. A column's name may only where it continues a, b, c down the rows.
bool ll_may_label(const ll_ledger *ledger, const ll_token *name);
