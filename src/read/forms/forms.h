// A form is one way to write rows. Each has two functions: one says whether the input looks like that form, and the
// other reads it and accounts for all of it.
#pragma once

#include "read/header.h"
#include "read/ledger.h"

// What the forms found while they looked at the input, kept for the one that reads it.
typedef struct ll_findings {
  ll_span columns[LL_MAX_WIDTH]; // the numbers of each column
  ll_span list;                  // `at` is NULL if there is none
  bool is_matrix;
  ll_input_error list_error;
  ll_span stray_tuple; // a row outside the list
  ll_span header_line; // `at` is NULL if there is none
  ll_header header;
} ll_findings;

// `m = [3, 5]` and `n = [4, 6]`
bool ll_looks_like_columns(const ll_ledger *ledger, ll_findings *findings);
void ll_read_columns(ll_ledger *ledger, const ll_findings *findings);

// `line = [[1, 0, -1], [0, 1, -2]]`, in any language
bool ll_looks_like_list(const ll_ledger *ledger, ll_findings *findings);
void ll_read_list(ll_ledger *ledger, const ll_findings *findings);

// A header with cells under it
bool ll_looks_like_table(const ll_ledger *ledger, ll_findings *findings);
void ll_read_table(ll_ledger *ledger, const ll_findings *findings);

// Rows one to a line, or joined by semicolons
bool ll_looks_like_rows(const ll_ledger *ledger, ll_findings *findings);
void ll_read_rows(ll_ledger *ledger, const ll_findings *findings);
