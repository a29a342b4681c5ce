// Finds the stars of a set of lines: plainly in search.c, and quickly in search_fast.c.
#pragma once

#include "labs/lines/crossing.h"
#include "labs/lines/stars.h"

// Adds every crossing that is a lattice point to `stars`, unsorted.
ll_code ll_find_stars(const ll_line *lines, int count, ll_stars *stars);

// The quick search works in slices, so that the page stays responsive.
typedef struct ll_search {
  ll_stars stars;
  bool done;              // `stars` is sorted and whole, or empty after an error
  ll_line *lines;         // in lowest terms; only those that hold a lattice point, each once
  struct ll_batch *sieve; // the same lines as floats, to rule out most pairs cheaply
  int count, next;
} ll_search;

// Entries with a = b = 0 are passed over. Notes each line that repeats an earlier one.
void ll_search_begin(ll_search *search, const ll_line *lines, int count, ll_report *report);

// Returns the part done, which is 1 only when `done`.
double ll_search_work(ll_search *search, ll_report *report);
void ll_search_free(ll_search *search);
