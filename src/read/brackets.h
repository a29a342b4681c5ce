// Finds tuples, and lists of them, by their brackets alone. One set of rules serves every language.
#pragma once

#include "read/scan.h"

// The `at` of a span is NULL where there is no such thing.
typedef struct ll_brackets {
  ll_span list, second;            // the first two lists
  ll_span first_tuple, late_tuple; // of the tuples with a row's width: the first of all, and the first after the list
  ll_span comprehension;           // the `for` of a comprehension
  bool is_matrix;                  // the list has semicolons between its rows, and no brackets around them
  ll_input_error error;
} ll_brackets;

// A quick test, which may also say yes of a text that has no bracket.
bool ll_has_brackets(ll_span text);

// Whether the text starts as a list does, or has a tuple outside any list.
bool ll_holds_tuple(ll_span text);

ll_brackets ll_find_brackets(ll_span text, int width);
