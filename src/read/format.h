// What a lab tells the reader about its input, and the rows that it gets back.
#pragma once

#include "read/number.h"

enum { LL_MAX_WIDTH = 3 };

typedef struct ll_row {
  ll_ratio values[LL_MAX_WIDTH];
  ll_span text;
  ll_span label; // its name, which stands before it and a colon, or empty
  bool is_formula;
  ll_trouble trouble; // when set, the values mean nothing
} ll_row;

// Lists of words are in lower case and joined by spaces. Any but `columns` may be NULL.
typedef struct ll_format {
  int width;                         // numbers to a row
  const char *symbols;               // a letter for each column, by which messages name it
  const char *columns[LL_MAX_WIDTH]; // for each, the words that name it
  const char *others;                // words for things that are not columns, and could be taken for them
  const char *titles;                // words of the problem's own name, which make a title of a line with a number
  const char *nouns;                 // words for any row or all of them, which as a label name none
  const char *legend;                // a formula that only explains the columns, without its spaces
  const char *letters;               // letters that belong in a row, so that a short word with one is a slip
  int max_rows;
  bool batch;      // rows come many at a time: in a list, as named columns, under a count, or with labels of any name
  bool sizes;      // the numbers are whole sizes, which × may join and no minus leads
  bool terminated; // a row of zeros ends the input

  // Optional. Reads a row that holds one of the `variables`.
  void (*read_formula)(ll_scanner *scanner, ll_ratio *values);
  const char *variables;

  // Receives every row, bad ones too, and may set its trouble. Returns false when memory runs out.
  bool (*take)(void *context, ll_row *row);
} ll_format;
