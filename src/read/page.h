// A page is an input that is read line by line, as plain rows and tables are.
#pragma once

#include "read/marker.h"

// Titles and a header are looked for only this far in, so that a file of prose is soon refused.
enum { LL_HEADING_BYTES = 1 << 16 };

// What is carried from one line to the next.
typedef struct ll_page {
  ll_ledger *ledger;
  ll_markers markers;
  ll_span title;         // the first title that was skipped
  ll_span remark;        // the first sentence below the rows, unless more rows have followed it
  ll_span lone_variable; // the first line that is only `x` or `y`
  bool has_equation;     // some row has an `=`
  bool was_labelled;     // a table's last row had a label before its numbers
  ll_span announced;     // the text of a count of the rows, which stands above them
  int64_t count;         // the value of that count
  uint64_t sum;          // a hash of the totals of a table's columns so far
} ll_page;

// Whether a line is a title above the rows.
bool ll_is_title_above_rows(const ll_ledger *ledger, ll_span line);

// Skips a sentence with no maths in it below the rows, and returns whether the line was one. If a row follows such a
// sentence it may be another test or an answer, so the sentence is then refused.
bool ll_skip_remark(ll_page *page, ll_span line);

// Reads the row, the several rows or the count that a line holds.
void ll_read_line(ll_page *page, ll_span line);

// Makes the checks that need all the rows, such as that of the count.
void ll_close_page(const ll_page *page);
