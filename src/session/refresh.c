#include "session/refresh.h"

#include <string.h>

#include "session/access.h"
#include "session/addon.h"
#include "session/framing.h"
#include "session/keys.h"
#include "session/link.h"
#include "session/model.h"
#include "session/private.h"

// This many slices solve any input within the problem's own limits, so only larger ones show progress.
enum { SLICES_AT_ONCE = 14 };

// What an edit has changed.
typedef struct change {
  ll_edit how;
  bool by_user;
  bool lab, problem, view, step, annotated;
  uint32_t keys; // Each of the lab's own keys has a bit.
} change;

// Returns whether the lab is a different one.
static bool choose_lab(ll_session *session) {
  const ll_lab *lab = ll_link_lab(&session->state, &session->link_error);
  if (lab) ll_state_put(&session->state, "lab", lab->name);
  if (lab == session->lab) return false;
  ll_session_drop_model(session);
  ll_report_free(&session->report);
  session->lab = lab;
  session->placement = LL_UNPLACED;
  session->pointers.tool = LL_HAND;
  session->view.grip = (ll_grip){0};
  session->model_revision++;
  return true;
}

// Returns whether a key that belongs to one lab's figure has changed. When the lab changes, an old value is dropped.
static bool take_own_change(ll_state *state, const char *key, bool switched) {
  const bool changed = ll_state_take_change(state, key);
  if (switched && !changed) ll_state_drop(state, key);
  return changed;
}

static change take_changes(ll_session *session, ll_edit how, bool switched) {
  ll_state *state = &session->state;
  change made = {how, .by_user = ll_is_by_user(how), .lab = switched,
                 .problem = switched || session->report.error.code == LL_OUT_OF_MEMORY};
  made.view = take_own_change(state, "view", switched);
  made.step = take_own_change(state, "step", switched);
  take_own_change(state, "show", switched);
  take_own_change(state, "code", switched);
  for (int i = 0; i < LL_COUNT(ll_annotation_keys); i++)
    made.annotated |= take_own_change(state, ll_annotation_keys[i], switched);
  for (int i = 0; session->lab->keys[i].name; i++) {
    if (!ll_state_take_change(state, session->lab->keys[i].name)) continue;
    made.keys |= 1U << i;
    made.problem |= session->lab->keys[i].role != LL_PICK;
  }
  return made;
}

static void restore_key(ll_session *session, const char *key) {
  if (ll_state_has(&session->before_typing, key))
    ll_state_set(&session->state, key, ll_state_get(&session->before_typing, key));
  ll_state_take_change(&session->state, key);
}

// On the way to a bad input, typing may pass good ones, such as 1 on the way to 100. The figure that stays is the one
// from before the typing, and it gets back the picks, the view and the step that those good ones removed.
static void fall_back(ll_session *session) {
  if (session->before_typing.count == 0 || session->model_source == LL_INPUT_BEFORE_TYPING) return;
  session->model_source = LL_INPUT_BEFORE_TYPING;
  ll_session_show_model_of(session, &session->before_typing);
  for (const ll_key *key = session->lab->keys; key->name; key++)
    if (key->role == LL_PICK) restore_key(session, key->name);
  restore_key(session, "view");
  restore_key(session, "step");
  if (session->placement != LL_UNPLACED) session->placement = LL_OUTDATED;
}

static void renew_model(ll_session *session, change made) {
  // The input is the first of a lab's keys.
  const bool of_link = made.how == LL_BY_AUTHOR && (made.keys & 1) && !ll_state_has(&session->state, "typed");
  ll_state_clear(&session->state, "typed");
  if (ll_session_open_model(session, made.how == LL_BY_PASTING || made.how == LL_BY_AUTHOR, of_link))
    session->model_source = LL_LAST_GOOD_INPUT;
  else fall_back(session);
}

// A pick that has just been set and does not fit is an error. An old one that an edit has outdated is dropped.
static void read_picks(ll_session *session, change made) {
  const ll_lab *lab = session->lab;
  for (const char *bad; (bad = lab->pick(session->model, &session->state)) && !session->report.error.code;) {
    int index = 0;
    while (strcmp(lab->keys[index].name, bad) != 0) index++;
    if (!(made.problem || made.keys) || made.keys >> index & 1) {
      ll_session_report_bad_key(session, bad);
      return;
    }
    ll_state_drop(&session->state, bad);
  }
}

static void follow_step(ll_session *session) {
  session->view.chapter = -1;
  if (!session->model || session->progress < 1) return;
  if (ll_state_has(&session->state, "step") && !ll_read_step(session) && ll_session_solved(session)) {
    if (session->step_age == LL_NEW_STEP) {
      ll_session_report_bad_key(session, "step");
      return;
    }
    ll_state_drop(&session->state, "step");
  }
  session->step_age = LL_OLD_STEP;
}

static void read_shared_keys(ll_session *session, change made) {
  if (ll_read_layers(session) && made.by_user) ll_state_clear(&session->state, "show");
  if (!ll_read_names(&session->state, "chapters", session->lab->walk->chapters, &session->chapters))
    ll_session_report_bad_key(session, "chapters");
  session->needs_lettering = false;
  for (int i = 0; i < LL_ADDON_COUNT; i++)
    if (session->addons[i]->read) session->addons[i]->read(session, made.problem);
  if (made.step) session->step_age = LL_NEW_STEP;
  else if (made.problem || made.keys) session->step_age = LL_OLD_STEP;
  follow_step(session);
  const char *bad = ll_bad_shared_key(&session->state);
  if (bad) ll_session_report_bad_key(session, bad);
  // The input is the first of a lab's keys.
  const bool new_input = (made.keys & 1) && !made.lab;
  const bool starts = session->view.chapter < 0 ? new_input : made.step;
  if (starts || made.step) ll_session_start_motion(session, starts && made.by_user);
  if (made.step || made.problem) session->view.asking = false;
}

// The user's pan and zoom are dropped when they ask for a different figure. A figure that is edited in place counts as
// different once it has been emptied, or has left the frame.
static bool outdates_view(const ll_session *session, change made, bool was_in_sight) {
  if (!made.by_user || made.view || session->view.grip.kind) return false;
  if (made.step || !made.problem) return made.step;
  if (!session->lab->steady || made.how == LL_BY_PASTING) return !session->report.error.code;
  return session->report.error.code == LL_EMPTY || (was_in_sight && !ll_session_in_sight(session));
}

static void place_camera(ll_session *session, change made, bool was_in_sight) {
  if (outdates_view(session, made, was_in_sight)) ll_state_clear(&session->state, "view");
  if (ll_state_take_change(&session->state, "view") || made.view) {
    // During typing the camera counts as fitted, so that it waits. At the pause, the empty framing makes it move.
    if (!made.by_user) session->placement = LL_UNPLACED;
    else if (session->placement != LL_UNPLACED)
      session->placement = session->typing == LL_CAMERA_WAITING ? LL_FITTED : LL_OUTDATED;
    session->framing = (ll_framing){0};
  }
  ll_session_reframe(session, made.by_user);
}

// The user can undo their own edit of the marks. Marks that a program sets are no step, and come back with their input.
static void record_history(ll_session *session, change made) {
  ll_history *history = ll_present_history(session);
  ll_state *state = &session->state;
  const bool unfinished = session->typing == LL_CAMERA_WAITING || session->view.grip.kind;
  const ll_edit_progress progress = !unfinished ? LL_FINISHED : made.problem ? LL_EDITING_PROBLEM : LL_EDITING_MARKS;
  if (made.problem || (made.annotated && made.by_user))
    state->failed |= !ll_history_record(history, session->lab, state, progress);
  else if (made.annotated) state->failed |= !ll_history_amend(history, session->lab, state);
}

static void report_out_of_memory(ll_session *session) {
  if (!session->state.failed) return;
  ll_report_out_of_memory(&session->report);
  session->state.failed = false;
  session->model_revision++;
}

void ll_session_refresh(ll_session *session, ll_edit how) {
  session->link_error = (ll_fault){0};
  session->revision++;
  session->needs_redraw = true;
  session->typing = how == LL_BY_TYPING ? LL_CAMERA_WAITING : LL_NOT_TYPING;
  if (how != LL_BY_TYPING) ll_state_free(&session->before_typing);
  const bool switched = choose_lab(session);
  if (session->lab) {
    ll_text_free(&session->unread_link);
    for (int i = 0; i < LL_ADDON_COUNT; i++)
      if (session->addons[i]->prepare) session->addons[i]->prepare(session, how);
    const change made = take_changes(session, how, switched);
    const bool was_in_sight = made.problem && ll_session_in_sight(session);
    if (made.problem) renew_model(session, made);
    if (session->model) read_picks(session, made);
    for (int i = 0; i < SLICES_AT_ONCE && session->progress < 1; i++) ll_session_work_once(session);
    read_shared_keys(session, made);
    place_camera(session, made, was_in_sight);
    if (session->view.interactive && how != LL_BY_PREVIEW) record_history(session, made);
  }
  report_out_of_memory(session);
}

bool ll_session_work(ll_session *session) {
  if (session->progress >= 1) return false;
  ll_session_work_once(session);
  if (session->progress < 1) return true;
  follow_step(session);
  ll_session_reframe(session, false);
  report_out_of_memory(session);
  session->needs_redraw = true;
  return false;
}
