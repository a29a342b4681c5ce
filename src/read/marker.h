// A marker stands beside a row and is no part of it: a bullet, the row's number, or a label.
#pragma once

#include "read/ledger.h"

// What the markers of the rows so far have been.
typedef struct ll_markers {
  int numbered;  // rows that start with a list's number
  int counted;   // rows whose label has a number in it
  int minuses;   // rows that start with "- " as a sign
  bool bulleted; // some row's "- " can only be a bullet
  ll_span first_minus;
} ll_markers;

// Enters the bullet, number and label that a row starts with, and returns the rest of the row.
ll_span ll_take_marker(ll_ledger *ledger, ll_markers *seen, ll_span text, bool starts_line);

// Whether this row has a name where the rows above it have numbers, as their total would.
bool ll_breaks_numbering(ll_markers *seen, ll_span label);

// Consumes what may follow a formula: a textbook's `… (1)` or `①`, or one full stop.
void ll_skip_ending(ll_scanner *scanner);
