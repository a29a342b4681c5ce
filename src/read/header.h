// A line of names for the columns.
#pragma once

#include "read/format.h"

typedef struct ll_header {
  char separator;           // ' ' stands for any run of spaces
  int cells, filled;        // up to the last one that is not blank; those that are not
  int places[LL_MAX_WIDTH]; // the cell that holds each column: by its name, or else in order
  int named;                // how many columns it names
  bool moved;               // one of them is not where it usually is
  bool numbered;            // its names are 0, 1, 2, as a data frame's are at first
  bool telling;             // its words are names, even with only spaces between them
  bool foreign;             // none of its words is known
  ll_trouble trouble;       // why it cannot be the header of these rows
} ll_header;

// Returns false if the line holds data.
bool ll_read_header(const ll_format *format, ll_span line, ll_header *header);

// A spreadsheet that has a whole line of CSV in one cell saves it between quotes. Any other line is given back as it
// is.
ll_span ll_unquoted(ll_span line);

// Removes the first cell from a raw line. Separators between double quotes do not count.
ll_span ll_take_cell(ll_span *line, char separator);

// Puts values that were read in the order of a header with no other cells into their columns.
void ll_reorder(const ll_format *format, const ll_header *header, ll_ratio *values);
