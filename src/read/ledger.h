// The account of one reading. A form enters stretches of the input in order, each with its fate. Between two entries
// may stand only separators, brackets and comments: anything else is an error, so nothing is dropped by oversight.
#pragma once

#include "read/format.h"

typedef enum ll_fate {
  LL_VALUE,  // numbers that went into a row, or the text of a bad row
  LL_SYNTAX, // what gives them their meaning: a header, a count, a rule
  // The reasons to skip. All are listed in the report, and ledger.c says which of them also bring a note.
  LL_COMMENT,
  LL_MARKER, // a bullet, a number or a label
  LL_OTHER_COLUMN,
  LL_TITLE,
  LL_CODE_AROUND,
  LL_OUTPUT,
  LL_AFTER_END,
} ll_fate;

// The last place that was looked up, from which later ones are counted.
typedef struct ll_place {
  const char *at;
  int line, column;
} ll_place;

typedef struct ll_ledger {
  const ll_format *format;
  void *context;
  ll_report *report;   // NULL in a trial, which tells nobody and stops at the first error
  ll_span whole;       // the input, with its emphasis masked
  const char *typed;   // the same as it was typed
  ll_span input;       // the part of `whole` that the forms read
  const char *entered; // all before this is accounted for
  ll_span label;       // of the row that is being read
  bool in_code;        // comments are the program's own, and need no note
  ll_place place, note_place;
  struct {
    const char *at;
    int offset;
  } dimmed;           // the end of the last skipped stretch
  int rows, row_line; // how many so far, and the line of the last
  uint64_t digest;    // of a trial's rows
  bool failed, stopped, terminated;
} ll_ledger;

// Once the reading has stopped, nothing more is entered until ll_close_ledger.
void ll_enter(ll_ledger *ledger, const ll_span *text, ll_fate fate);

// Enters all from the last entry up to `end`.
void ll_enter_to(ll_ledger *ledger, const char *end, ll_fate fate);

// Hands the lab a row whose text has been entered.
void ll_hand_row(ll_ledger *ledger, ll_row *row);

// Accounts for the rest of `input`.
void ll_close_ledger(ll_ledger *ledger);

void ll_refuse(ll_ledger *ledger, ll_trouble trouble);
void ll_refuse_text(ll_ledger *ledger, ll_code code, const ll_span *text);
void ll_note(ll_ledger *ledger, ll_code code, const ll_span *text);
void ll_move(const ll_ledger *ledger, ll_place *place, const char *at);
