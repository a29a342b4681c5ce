// What a lab tells the reader about its input, and the rows that it gets back.
#pragma once

#include "read/number.h"

enum { LL_MAX_WIDTH = 3 };

typedef struct ll_row {
  ll_ratio values[LL_MAX_WIDTH];
  ll_span text;
  ll_span label; // the row's name, which stood before a colon; empty if it has none
  bool is_formula;
  ll_input_error error; // when set, the values mean nothing
} ll_row;

// Lists of words are in lower case and joined by spaces. Any but `columns` may be NULL.
typedef struct ll_format {
  int width;                         // how many numbers a row has
  const char *symbols;               // a letter for each column, by which messages name it
  const char *columns[LL_MAX_WIDTH]; // for each column, the words that name it
  const char *any_column; // words that name a column without saying which, so that a header of them is taken in order
  const char *others;     // words for things that are not columns, and could be taken for them
  const char *titles;     // words of the problem's own name, which make a line a title even if it has a number
  const char *nouns;      // words for a row in general, which are no row's name when they stand as its label
  // These two list phrases, each written without its spaces.
  const char *captions;   // a line that holds one is about the problem, although it has maths in it
  const char *right_side; // a text that holds one has the last column on the right of the `=`
  const char *letters;    // letters that belong in a row, so that a short word with one is a typo and not prose
  int max_rows;
  bool batch;      // rows come many at a time: in a list, as named columns, under a count, or with labels of any name
  bool sizes;      // the numbers are whole sizes, so × may join them, and a dash before one is a bullet
  bool terminated; // a row of zeros ends the input

  // This is optional. It reads a row that holds one of the `variables`.
  void (*read_formula)(ll_scanner *scanner, ll_ratio *values);
  const char *variables;

  // Receives every row, bad ones too, and may set its error. Returns false when memory runs out.
  bool (*take)(void *context, ll_row *row);
} ll_format;
