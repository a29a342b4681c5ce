// Keeps `task`, `seed` and `try` in line with the rest of a session's state.
#include <stdlib.h>

#include "exercise/cover.h"
#include "exercise/exercise.h"
#include "exercise/seed.h"
#include "marks/marks.h"
#include "session/addon.h"

static bool has_changed(const ll_state *state, const char *key) {
  for (const ll_entry *entry = state->entries; entry < state->entries + state->count; entry++)
    if (ll_span_is(ll_span_of(entry->key), key)) return entry->changed;
  return false;
}

static bool problem_has_changed(const ll_session *session) {
  bool changed = false;
  for (const ll_key *key = session->lab->keys; key->name; key++)
    changed |= (key->role == LL_INPUT || key->role == LL_OPTION) && has_changed(&session->state, key->name);
  return changed;
}

static void close_exercise(ll_session *session) {
  free(session->exercise);
  session->exercise = NULL;
}

// A seed gives way to an input that comes with it, and to one that an author set before it.
static void follow_seed(ll_session *session, const ll_exercise *before, bool new_seed, bool by_user) {
  ll_state *state = &session->state;
  const char *input = session->lab->keys[0].name;
  ll_wide seed;
  if (!ll_read_seed(state, &seed)) return;
  const bool switched = before->lab != session->lab;
  const bool replaces = switched || (new_seed && (by_user || before->seeded || ll_shows_example(session)));
  if (!ll_state_has(state, input) || (replaces && !has_changed(state, input)))
    session->lab->exercise->generate(seed, state);
}

static void prepare(ll_session *session, ll_edit how) {
  ll_state *state = &session->state;
  const ll_exercise before = session->exercise ? *session->exercise : (ll_exercise){.lab = session->lab};
  const bool new_task = ll_state_take_change(state, "task"), new_seed = ll_state_take_change(state, "seed"),
             new_try = ll_state_take_change(state, "try");
  const bool by_user = how != LL_BY_PROGRAM && how != LL_BY_AUTHOR, switched = before.lab != session->lab;
  // A reader who turns to another problem has left the exercise, and the seed's input.
  if (by_user && !new_seed && !new_task && (switched || problem_has_changed(session))) {
    ll_state_drop(state, "seed");
    if (switched || !before.covered) ll_state_drop(state, "task");
  }
  // Undo must not bring back, solved, the problem of an exercise that was given up.
  if (before.covered && new_task && !switched && problem_has_changed(session))
    ll_history_free(ll_session_history(session));
  follow_seed(session, &before, new_seed, by_user);
  if (!new_try && (switched || problem_has_changed(session) || (new_task && !ll_state_has(state, "task"))))
    ll_state_drop(state, "try");
  if (!ll_state_has(state, "task") && !ll_state_has(state, "seed")) close_exercise(session);
  else if (!session->exercise) session->exercise = calloc(1, sizeof *session->exercise);
}

static void complain(ll_session *session, const char *key) {
  if (!session->link_error.code) session->link_error = ll_fault_about(LL_BAD_KEY, ll_span_of(key));
}

static void read_sheet(ll_session *session, ll_exercise *exercise) {
  const ll_lab_exercise *rules = session->lab->exercise;
  exercise->sheet = ll_sheet_for(session->model ? rules->question_of(session->model) : (ll_question){.typed = true});
  exercise->posed = ll_session_solved(session) && !exercise->sheet.tried.question.too_large;
  if (!exercise->posed) return;
  if (!ll_sheet_read(&exercise->sheet, session->lab, ll_state_get(&session->state, "try"))) complain(session, "try");
  ll_sheet_grade(&exercise->sheet, rules, session->model);
}

static void read_keys(ll_session *session, bool new_problem) {
  ll_state *state = &session->state;
  ll_exercise *exercise = session->exercise;
  const bool has_task = ll_state_has(state, "task"), has_seed = ll_state_has(state, "seed");
  if (!exercise) {
    state->failed |= has_task || has_seed;
    return;
  }
  if (has_seed && !ll_read_seed(state, &(ll_wide){0})) complain(session, "seed");
  if (has_task && !ll_span_is(ll_state_get(state, "task"), "answer")) complain(session, "task");
  const bool was_covered = exercise->covered;
  *exercise = (ll_exercise){.lab = session->lab, .seeded = ll_shows_seed(session)};
  if (!has_task) return;
  read_sheet(session, exercise);
  if (ll_exercise_is_locked(exercise)) {
    ll_state_drop(state, "step");
    ll_state_drop(state, "mode");
  }
  exercise->covered = !ll_state_has(state, "step") &&
                      (!ll_state_has(state, "mode") || ll_span_is(ll_state_get(state, "mode"), "explore"));
  // All that is asked about must be in sight.
  if (exercise->covered && session->marks) session->marks->clipped = false;
  // Undo must not swap the question for an earlier input.
  if (exercise->covered && (new_problem || !was_covered)) ll_history_free(ll_session_history(session));
}

const ll_addon ll_exercise_addon = {.prepare = prepare,
                                    .read = read_keys,
                                    .frame = ll_cover_frame,
                                    .draw_under = ll_cover_draw,
                                    .handle = ll_cover_handle,
                                    .describe = ll_cover_describe,
                                    .close = close_exercise};
