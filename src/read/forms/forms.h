// The forms. Each has two functions: one says whether the input looks like its own, and one accounts for all of it.
#pragma once

#include "read/header.h"
#include "read/ledger.h"

// What the forms found when they claimed the input.
typedef struct ll_claims {
  ll_span columns[LL_MAX_WIDTH]; // the numbers of each
  ll_span list;                  // `at` is NULL if there is none
  ll_trouble list_trouble;
  ll_span stray_tuple; // a row outside the list
  ll_span header_line; // `at` is NULL if there is none
  ll_header header;
} ll_claims;

// `m = [3, 5]` and `n = [4, 6]`
bool ll_claims_columns(const ll_ledger *ledger, ll_claims *claims);
void ll_read_columns(ll_ledger *ledger, const ll_claims *claims);

// `line = [[1, 0, -1], [0, 1, -2]]`, in any language
bool ll_claims_list(const ll_ledger *ledger, ll_claims *claims);
void ll_read_list(ll_ledger *ledger, const ll_claims *claims);

// A header, and cells under it
bool ll_claims_table(const ll_ledger *ledger, ll_claims *claims);
void ll_read_table(ll_ledger *ledger, const ll_claims *claims);

// One to a line, or joined by semicolons
bool ll_claims_rows(const ll_ledger *ledger, ll_claims *claims);
void ll_read_rows(ll_ledger *ledger, const ll_claims *claims);
