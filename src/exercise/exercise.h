// The keys `task`, `seed` and `try`: an add-on that hides a figure's answer until its reader has given it.
#pragma once

#include "exercise/sheet.h"
#include "session/session.h"

// A session has one while it has `task` or `seed`.
typedef struct ll_exercise {
  const ll_lab *lab;
  bool seeded;  // the problem is the one that the seed gives
  bool covered; // the question stands in for the figure
  bool posed;   // the input is good and can be answered by hand
  ll_sheet sheet;
} ll_exercise;

// Whether the solution is still withheld.
bool ll_exercise_is_locked(const ll_exercise *exercise);

typedef enum ll_try_action {
  LL_CHECK_TRY, // the marks, or the count that is given
  LL_ERASE_TRY,
  LL_PEEK, // unlocks the solution without having found it
} ll_try_action;

// Writes what the key `try` becomes. False if there is nothing to answer, or a count is wanted and `typed` is none.
bool ll_exercise_act(const ll_session *session, ll_try_action action, ll_span typed, ll_text *out);
