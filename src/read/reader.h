// Reads rows of numbers however they were pasted. docs/input.md lists the forms.
//
// A lab declares what it reads, and receives the rows one by one:
//
//   static bool take_point(void *context, ll_row *row) {
//     if (!row->error.code) ...row->values[0], row->values[1]...;
//     return true;
//   }
//   static const ll_format format = {.width = 2, .symbols = "xy", .columns = {"x across", "y up"},
//                                    .max_rows = 1000, .batch = true, .take = take_point};
//
//   bool whole = ll_read(input, &format, &model, &report);
//
// Some text can be read, but may have been meant otherwise: a dash before every equation may be a minus or a bullet.
// Such text is refused, unless the report says that it comes from a link. A link must keep the meaning that it had when
// it was made, so there every line that can be read as a row is one. A new rule that would refuse or skip text which
// used to be read as a row must therefore go through ll_doubt, or test `of_link`.
//
// Inside, each file in forms/ recognises one way to write rows, and enters every token in a ledger (ledger.h) as a
// value, as syntax, or as skipped for a reason. It is an error if a form leaves anything out, or if two forms both
// account for the input and find different rows. To add a form, write its two functions and list them in reader.c.
#pragma once

#include "read/format.h"

// Errors, notes and what was skipped go to `report`. Returns false if the reading stopped before the last row.
bool ll_read(ll_span input, const ll_format *format, void *context, ll_report *report);
