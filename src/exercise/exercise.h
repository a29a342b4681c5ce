// The keys `task`, `seed` and `try`: an add-on that hides a figure's answer until its reader has given it.
#pragma once

#include "exercise/sheet.h"
#include "session/session.h"

// This is all zeros while the session has neither `task` nor `seed`.
typedef struct ll_exercise {
  const ll_lab *lab;
  bool seeded;       // The problem is the one that the seed gives.
  bool asking;       // The question is shown in place of the figure.
  bool answerable;   // The input is good, and small enough to be answered by hand.
  bool new_question; // The edit that is being refreshed changes the input or an option.
  ll_sheet sheet;
} ll_exercise;

ll_exercise *ll_exercise_of(const ll_session *session);

// Whether the solution is still withheld.
bool ll_exercise_is_locked(const ll_exercise *exercise);

typedef enum ll_try_action {
  LL_CHECK_TRY, // This checks the marked places, or the count that is typed.
  LL_TYPE_TRY,  // This makes what is typed a draft, with no count if it is not one.
  LL_ERASE_TRY,
  LL_PEEK, // This unlocks the solution although the reader has not found it.
} ll_try_action;

// Writes what the key `try` becomes. Returns false if there is nothing to answer, or if a count is to be checked and
// `typed` is not one. Checking an answer that has not changed since its last check does not count.
bool ll_exercise_act(const ll_session *session, ll_try_action action, ll_span typed, ll_text *out);
