// The ledger accounts for every part of the input in one reading. A form enters stretches of the input in order, each
// with its role. Between two entries may stand only separators, brackets and comments. Anything else is an error, so
// that nothing is dropped by oversight.
#pragma once

#include "read/format.h"

typedef enum ll_text_role {
  LL_VALUE,  // numbers that went into a row, or the text of a bad row
  LL_SYNTAX, // text that gives the numbers their meaning: a header, a count or a ruled line
  // Text with any of the roles below is skipped. The report lists it, and ledger.c says when it also brings a note.
  LL_COMMENT,
  LL_MARKER, // a bullet, a number or a label
  LL_OTHER_COLUMN,
  LL_TITLE,
  LL_CODE_AROUND,
  LL_OUTPUT,
  LL_AFTER_END,
} ll_text_role;

// A line and column that have been counted. The counting of a later position starts from here.
typedef struct ll_position {
  const char *at;
  int line, column;
} ll_position;

// What the start of each line is taken to be, where it could be part of the row or not.
typedef enum ll_reading {
  LL_AS_WRITTEN,
  LL_AS_NUMBERED, // the 1, 2, 3 at the starts of the lines number the rows, even without a stop and a space
  LL_AS_BULLETED, // the dash and space at the start of each line are a bullet
} ll_reading;

typedef struct ll_ledger {
  const ll_format *format;
  void *context;
  ll_report *report;   // NULL in a trial reading, which reports nothing and stops at the first error
  ll_span whole;       // the input, with its emphasis masked
  const char *typed;   // the start of the input before the masking
  ll_span input;       // the part of `whole` that the forms read
  const char *entered; // all the text before this has been entered
  ll_span label;       // the label of the row that is being read
  ll_reading reading;
  bool of_link; // see reader.h
  bool in_code; // comments are the program's own, and need no note
  ll_position position, note_position;
  struct {
    const char *at;
    int offset;
  } skipped_to;       // the end of the last skipped stretch
  int rows, row_line; // the number of rows so far, and the line of the last one
  uint64_t rows_hash; // a hash of a trial reading's rows
  int marked;         // how many lines have started as `reading` requires
  ll_span first_row;
  ll_row last_row;
  int barred;         // how many rows have a bar before their last number only
  bool has_constant;  // some row is a list of numbers whose last is not 0
  ll_span right_side; // the first comment that puts that number on the right of the `=`
  bool failed;        // there has been an error
  bool stopped;       // no more rows are read
  bool terminated;    // a row of zeros has ended the input
} ll_ledger;

// Once the reading has stopped, nothing more is entered until ll_close_ledger.
void ll_enter(ll_ledger *ledger, const ll_span *text, ll_text_role role);

// Enters the text from the last entry up to `end`.
void ll_enter_to(ll_ledger *ledger, const char *end, ll_text_role role);

// Gives the lab a row whose text has been entered.
void ll_give_row(ll_ledger *ledger, ll_row *row);

// Accounts for the rest of `input`, and makes the checks that need all the rows.
void ll_close_ledger(ll_ledger *ledger);

void ll_refuse(ll_ledger *ledger, ll_input_error error);
void ll_refuse_text(ll_ledger *ledger, ll_code code, const ll_span *text);

// Refuses with LL_UNEXPECTED and a reason.
void ll_refuse_because(ll_ledger *ledger, const char *reason, const ll_span *text);

// Refuses text that can be read, but may have been meant otherwise. A link is never doubted: see reader.h.
void ll_doubt(ll_ledger *ledger, ll_code code, const char *reason, const ll_span *text);

void ll_note(ll_ledger *ledger, ll_code code, const ll_span *text);

// Counts the lines and columns up to `at`.
void ll_count_position(const ll_ledger *ledger, ll_position *position, const char *at);
