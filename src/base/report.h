// Errors and notes. C gives a code, a place and values; the shell puts them into the reader's language.
#pragma once

#include "base/list.h"
#include "base/text.h"

// A code is its public name, and is compared by its address.
typedef const char *ll_code;
#define LL_OK ((ll_code)NULL)

// Declares a code, with its values in a comment. The definition is weak, so the linker keeps one for all files.
// A lab declares its own beside its maths.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name that is declared
#define LL_CODE(constant, name) __attribute__((weak)) const char(constant)[] = name

LL_CODE(LL_OUT_OF_MEMORY, "out-of-memory");
LL_CODE(LL_EMPTY, "empty");
LL_CODE(LL_INPUT_TOO_LONG, "input-too-long"); // limit
LL_CODE(LL_TOO_DEEP, "too-deep");             // limit
LL_CODE(LL_UNEXPECTED, "unexpected");
LL_CODE(LL_UNFINISHED, "unfinished");
LL_CODE(LL_UNCLOSED, "unclosed");
LL_CODE(LL_TWO_LISTS, "two-lists");
LL_CODE(LL_MIXED_FORMS, "mixed-forms");
LL_CODE(LL_WRONG_COUNT, "wrong-count");         // found, wanted
LL_CODE(LL_COUNT_DISAGREES, "count-disagrees"); // announced, found
LL_CODE(LL_AMBIGUOUS_NUMBER, "ambiguous-number");
LL_CODE(LL_BAD_HEADER, "bad-header");
LL_CODE(LL_NUMBER_TOO_LARGE, "number-too-large"); // limit
LL_CODE(LL_NOT_INTEGER, "not-integer");
LL_CODE(LL_DIVISION_BY_ZERO, "division-by-zero");
LL_CODE(LL_TOO_MANY_ROWS, "too-many-rows");     // limit
LL_CODE(LL_OUTPUT_TOO_LONG, "output-too-long"); // width, height, limit
LL_CODE(LL_UNKNOWN_LAB, "unknown-lab");
LL_CODE(LL_NEWER_LINK, "newer-link");
LL_CODE(LL_BAD_ESCAPE, "bad-escape");
LL_CODE(LL_BAD_KEY, "bad-key");
LL_CODE(LL_NOT_A_LINK, "not-a-link");
LL_CODE(LL_BAD_SIZE, "bad-size"); // limit
LL_CODE(LL_SKIPPED_TITLE, "skipped-title");
LL_CODE(LL_SKIPPED_COLUMNS, "skipped-columns");
LL_CODE(LL_LEADING_MINUS, "leading-minus");
LL_CODE(LL_AFTER_TERMINATOR, "after-terminator");
LL_CODE(LL_PAST_JUDGE, "past-judge");
LL_CODE(LL_SKIPPED_COMMENT, "skipped-comment");
LL_CODE(LL_AMBIGUOUS_MARKER, "ambiguous-marker");
LL_CODE(LL_AMBIGUOUS_FORM, "ambiguous-form");
LL_CODE(LL_LONE_COLUMN, "lone-column");
LL_CODE(LL_MAKES_ROWS, "makes-rows");
LL_CODE(LL_LEADING_ZERO, "leading-zero");
LL_CODE(LL_SKIPPED_ROW, "skipped-row");
LL_CODE(LL_UNREAD_WORDS, "unread-words"); // an error or a note

typedef struct ll_fault {
  ll_code code;
  int line, column, row; // from 1; 0 when there is no such place. A row is an item of the input, wherever it stands.
  char text[64];         // the start of the offending text
  int64_t values[3];
  const char *reason; // one of read/reasons.h, or NULL
} ll_fault;

// From this row on, until the next run, each row of the input stands on the line after the one before.
typedef struct ll_run {
  int row, line;
} ll_run;

// Part of the input, in UTF-16 units, as an editor counts.
typedef struct ll_stretch {
  int start, end;
} ll_stretch;

// This starts as {0}. Adding to it cannot fail: a note for which memory runs out becomes an error.
typedef struct ll_report {
  ll_fault error; // the first error; LL_OK if there is none
  LL_LIST(ll_fault) more_errors;
  LL_LIST(ll_fault) notes;
  LL_LIST(ll_run) runs;
  LL_LIST(ll_stretch) skipped; // in order, neighbours merged; the first LL_MAX_SKIPPED
  bool of_link;                // set by the caller when the input comes from a link: see read/reader.h
} ll_report;

enum { LL_MAX_ERRORS = 200, LL_MAX_SKIPPED = 2000 };

#define LL_FAULT(fault_code, ...) ((ll_fault){.code = (fault_code), .values = {__VA_ARGS__}})

// Returns a fault that quotes `text`.
ll_fault ll_fault_about(ll_code code, ll_span text);
void ll_fault_write(const ll_fault *fault, const char *key, ll_text *json);

void ll_report_free(ll_report *report);
void ll_report_error(ll_report *report, ll_fault fault);
void ll_report_out_of_memory(ll_report *report);
void ll_report_note(ll_report *report, ll_fault note);

// Writes the fields "errors", "notes", "runs" and "skipped".
void ll_report_write(const ll_report *report, ll_text *json);
