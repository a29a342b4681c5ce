#include "exercise/addon.h"

#include <stdlib.h>

#include "exercise/exercise.h"
#include "exercise/question.h"
#include "exercise/seed.h"
#include "marks/marks.h"

static bool problem_has_changed(const ll_session *session) {
  bool changed = false;
  for (const ll_key *key = ll_session_lab(session)->keys; key->name; key++)
    changed |=
        (key->role == LL_INPUT || key->role == LL_OPTION) && ll_state_has_changed(ll_session_keys(session), key->name);
  return changed;
}

static void *open_exercise(void) { return calloc(1, sizeof(ll_exercise)); }

// A seed sets the input, unless an input comes in the same edit or an author has set one before.
static void follow_seed(ll_session *session, const ll_exercise *before, bool new_seed, bool by_user) {
  ll_state *state = ll_session_editable_keys(session);
  const char *input = ll_session_lab(session)->keys[0].name;
  ll_wide seed;
  if (!ll_session_lab(session)->exercise || !ll_read_seed(state, &seed)) return;
  const bool switched = before->lab != ll_session_lab(session);
  const bool replaces = switched || (new_seed && (by_user || before->seeded || ll_shows_example(session)));
  if (!ll_state_has(state, input) || (replaces && !ll_state_has_changed(state, input)))
    ll_session_lab(session)->exercise->generate(seed, state);
}

static void prepare(ll_session *session, ll_edit how) {
  ll_state *state = ll_session_editable_keys(session);
  ll_exercise *exercise = ll_exercise_of(session);
  const ll_exercise before = exercise->lab ? *exercise : (ll_exercise){.lab = ll_session_lab(session)};
  const bool new_task = ll_state_take_change(state, "task"), new_seed = ll_state_take_change(state, "seed"),
             new_try = ll_state_take_change(state, "try");
  const bool by_user = ll_is_by_user(how), switched = before.lab != ll_session_lab(session);
  // A reader who turns to another problem has left the exercise, and the seed's input.
  if (by_user && !new_seed && !new_task && (switched || problem_has_changed(session))) {
    ll_state_drop(state, "seed");
    if (switched || !before.asking) ll_state_drop(state, "task");
  }
  // Undo must not bring back, solved, the problem of an exercise that was given up.
  if (before.asking && new_task && !switched && problem_has_changed(session)) ll_session_clear_history(session);
  follow_seed(session, &before, new_seed, by_user);
  exercise->new_question = switched || problem_has_changed(session);
  if (!new_try && (exercise->new_question || (new_task && !ll_state_has(state, "task")))) ll_state_drop(state, "try");
}

static void read_sheet(ll_session *session, ll_exercise *exercise) {
  const ll_lab_exercise *rules = ll_session_lab(session)->exercise;
  const void *model = ll_session_model(session);
  exercise->sheet = ll_sheet_for(model ? rules->question_of(model) : (ll_question){.typed = true});
  exercise->answerable = ll_session_solved(session) && !exercise->sheet.tried.question.too_large;
  if (!exercise->answerable) return;
  if (!ll_sheet_read(&exercise->sheet, ll_session_lab(session), ll_state_get(ll_session_keys(session), "try")))
    ll_session_report_bad_key(session, "try");
  ll_sheet_grade(&exercise->sheet, rules, model);
}

static void read_keys(ll_session *session, bool new_problem) {
  ll_state *state = ll_session_editable_keys(session);
  ll_exercise *exercise = ll_exercise_of(session);
  const bool has_task = ll_state_has(state, "task"), has_seed = ll_state_has(state, "seed");
  const bool offered = ll_session_lab(session)->exercise != NULL;
  if (!offered && (has_task || has_seed)) ll_session_report_bad_key(session, has_task ? "task" : "seed");
  if (!offered || (!has_task && !has_seed)) {
    *exercise = (ll_exercise){0};
    return;
  }
  if (has_seed && !ll_read_seed(state, &(ll_wide){0})) ll_session_report_bad_key(session, "seed");
  if (has_task && !ll_state_is(state, "task", "answer")) ll_session_report_bad_key(session, "task");
  const bool was_asking = exercise->asking, new_question = new_problem && exercise->new_question;
  *exercise = (ll_exercise){.lab = ll_session_lab(session), .seeded = ll_shows_seed(session)};
  if (!has_task) return;
  read_sheet(session, exercise);
  if (ll_exercise_is_locked(exercise)) {
    ll_state_drop(state, "step");
    ll_state_drop(state, "mode");
  }
  exercise->asking =
      !ll_state_has(state, "step") && (!ll_state_has(state, "mode") || ll_state_is(state, "mode", "explore"));
  // The clip is ignored, because all that the question asks about must be in sight.
  if (exercise->asking) ll_marks_of(session)->has_clip = false;
  // Undo must not swap the question for an earlier input.
  if (exercise->asking && (new_question || !was_asking)) ll_session_clear_history(session);
}

const ll_addon ll_exercise_addon = {.open = open_exercise,
                                    .close = free,
                                    .prepare = prepare,
                                    .read = read_keys,
                                    .frame = ll_question_frame,
                                    .draw_under = ll_question_draw,
                                    .handle = ll_question_handle,
                                    .describe = ll_question_describe};
