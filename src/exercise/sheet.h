// A reader's answer sheet, and its text, which is the key `try`. That is items joined by `;`, in any order:
//
//   4,1        a marked place: x,y, or a cell's row,col
//   28         the count
//   checks=2   how often it has been checked; once if absent, unless it is a draft
//   draft      it has changed since it was last checked
//   peeked     the solution was opened before it was right
#pragma once

#include "labs/exercise.h"

typedef struct ll_sheet {
  ll_try tried;
  int checks;
  bool draft, peeked;
} ll_sheet;

// Returns an empty sheet.
ll_sheet ll_sheet_for(ll_question question);

// Fills in an empty sheet. If the text is no answer to its question, this returns false and leaves the sheet alone.
bool ll_sheet_read(ll_sheet *sheet, const ll_lab *lab, ll_span text);
void ll_sheet_write(const ll_sheet *sheet, const ll_lab *lab, ll_text *out);

// Finds the error of a sheet that is no draft. A wrong mark comes before a missing one.
void ll_sheet_grade(ll_sheet *sheet, const ll_lab_exercise *rules, const void *model);
bool ll_sheet_is_right(const ll_sheet *sheet);
