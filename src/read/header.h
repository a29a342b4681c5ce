// A line of names for the columns.
#pragma once

#include "read/format.h"

typedef struct ll_header {
  char separator;           // ' ' stands for any run of spaces
  int cells, filled;        // the number of cells up to the last that is not blank, and of those that are not blank
  int places[LL_MAX_WIDTH]; // the cell that holds each column, found by its name or else by its order
  int named;                // how many columns it names
  bool moved;               // the columns are not in their usual order
  bool numbered;            // its names are 0, 1, 2, as a data frame's are at first
  bool is_recognised;       // enough of its words are known for it to be a header even with only spaces between them
  bool all_unknown;         // none of its words is known
  ll_input_error error;     // why it cannot be the header of these rows
} ll_header;

// Returns false if the line holds data.
bool ll_read_header(const ll_format *format, ll_span line, ll_header *header);

// A spreadsheet that has a whole line of CSV in one cell saves it between quotes. This removes them, and returns any
// other line as it is.
ll_span ll_unquoted(ll_span line);

// Removes the first cell from a raw line. Separators between double quotes do not count.
ll_span ll_take_cell(ll_span *line, char separator);

// Moves values from the header's order into the usual one. It does nothing if the header has other columns too.
void ll_reorder(const ll_format *format, const ll_header *header, ll_ratio *values);
