// Reads rows of numbers however they were pasted. docs/input.md lists the forms.
//
// A lab declares what it reads, and receives the rows one by one:
//
//   static bool take_point(void *context, ll_row *row) {
//     if (!row->trouble.code) ...row->values[0], row->values[1]...;
//     return true;
//   }
//   static const ll_format format = {.width = 2, .symbols = "xy", .columns = {"x across", "y up"},
//                                    .max_rows = 1000, .batch = true, .take = take_point};
//
//   bool whole = ll_read(input, &format, &model, &report);
//
// Inside, each file in forms/ recognises one way to write rows, and enters every token in a ledger (ledger.h) as a
// value, as syntax, or as skipped for a reason. What a form leaves out is an error, and so are two forms that both
// account for the input and find different rows. To add a form, write its two functions and list them in reader.c.
#pragma once

#include "read/format.h"

// Errors, notes and what was skipped go to `report`. Returns false if the rows taken are not the whole input's.
bool ll_read(ll_span input, const ll_format *format, void *context, ll_report *report);
