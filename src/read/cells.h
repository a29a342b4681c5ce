// Rows of numbers: bare, or as tuples in source code.
#pragma once

#include "read/header.h"
#include "read/ledger.h"

// cells.c: reads one number with its sign, power and type. `thousands` is the mark that may group its digits, or 0.
ll_ratio ll_read_value(ll_scanner *scanner, const ll_format *format, char thousands);

// cells.c: in source code, 010 is eight or ten, by the language.
void ll_refuse_octal(ll_scanner *scanner, ll_span value);

// cells.c: reads `width` numbers with any usual separator, up to a closing bracket or the end.
void ll_read_cells(ll_scanner *scanner, const ll_format *format, int width, ll_ratio *values);

// tuples.c: reads and enters tuples, up to a closing bracket or the end. A `header` gives their order.
void ll_read_tuples(ll_ledger *ledger, ll_scanner *scanner, const ll_header *header);

// tuples.c: whether a name may stand before the next row. One that names a column may only as `b` does on row 2.
bool ll_may_label(const ll_ledger *ledger, const ll_token *name);

// tuples.c: whether a call of this function, or of this method, is known to give back other rows than it gets.
bool ll_function_changes(const ll_token *name);
bool ll_method_changes(const ll_token *name);
