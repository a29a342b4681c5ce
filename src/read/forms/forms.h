// The forms. Each has two functions: one says whether the input looks like its own, and one accounts for all of it.
#pragma once

#include "read/cells.h"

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

// Titles and a header are looked for only this far in, so that a file of prose is soon refused.
enum { LL_HEADING_BYTES = 1 << 16 };

// What a form that goes line by line carries from one to the next.
typedef struct ll_page {
  ll_ledger *ledger;
  ll_span title;     // the first
  ll_span announced; // a count of the rows, standing above them
  int64_t count;
  int numbered;  // rows that start with a list's number
  int counted;   // rows whose label has a number in it
  uint64_t sum;  // of a table's numbers so far
  int minuses;   // rows that start with "- " as a sign
  bool bulleted; // some row's "- " can only be a bullet
  ll_span first_minus;
} ll_page;

// rows.c. A line keeps its leading tabs, which are empty cells, and loses a comment at its end.
ll_span ll_take_line(ll_span *rest);
bool ll_is_blank(ll_span line);
bool ll_heads_page(const ll_ledger *ledger, ll_span line);
void ll_read_line(ll_page *page, ll_span line);
void ll_close_page(const ll_page *page);

// marker.c: enters the bullet, number and label that a row starts with, and returns the rest.
ll_span ll_take_marker(ll_page *page, ll_span text, bool starts_line);

// marker.c: under rows that are numbered, whether this one is named instead, as their total would be.
bool ll_is_odd_label(ll_page *page, ll_span label);

// marker.c: consumes what may follow a formula.
void ll_skip_ending(ll_scanner *scanner);

// list.c
bool ll_holds_tuple(ll_span text);

// code.c: the first thing in the code around a list that may change its rows.
ll_trouble ll_find_change(ll_span code, ll_span list);

// prose.c: refuses or notes the words around a list that are not code.
void ll_vet_prose(ll_ledger *ledger, ll_span list);

// plain_fast.c: takes leading rows that are only digits, spaces and minus signs, and returns where they end.
const char *ll_read_plain_rows(ll_ledger *ledger, const char *at);
