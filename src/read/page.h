// A page is an input that is read line by line, as plain rows and tables are.
#pragma once

#include "read/marker.h"

// Titles and a header are looked for only this far in, so that a file of prose is soon refused.
enum { LL_HEADING_BYTES = 1 << 16 };

// What is carried from one line to the next.
typedef struct ll_page {
  ll_ledger *ledger;
  ll_markers markers;
  ll_span title;     // the first title that was skipped
  ll_span announced; // the text of a count of the rows, which stands above them
  int64_t count;     // the value of that count
  uint64_t sum;      // a hash of the totals of a table's columns so far
} ll_page;

// Whether a line is a title above the rows.
bool ll_heads_page(const ll_ledger *ledger, ll_span line);

// Reads the row, the several rows or the count that a line holds.
void ll_read_line(ll_page *page, ll_span line);

// Makes the checks that need all the rows, such as that of the count.
void ll_close_page(const ll_page *page);
