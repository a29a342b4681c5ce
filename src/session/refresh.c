// Brings everything else into line with a state that has been edited, in the phases that ll_session_refresh lists.
#include <string.h>

#include "session/addon.h"
#include "session/keys.h"
#include "session/link.h"
#include "session/model.h"

// Enough for the judge's largest input, so that only longer solves show progress.
enum { SLICES_AT_ONCE = 14 };

// What an edit has changed.
typedef struct change {
  ll_edit how;
  bool by_user;
  bool lab, problem, view, step, authored;
  uint32_t keys; // a bit for each of the lab's own
} change;

static void complain(ll_session *session, const char *key) {
  if (key && !session->link_error.code) session->link_error = ll_fault_about(LL_BAD_KEY, ll_span_of(key));
}

// Returns whether the lab is a different one.
static bool choose_lab(ll_session *session) {
  const ll_lab *lab = ll_link_lab(&session->state, &session->link_error);
  if (lab) ll_state_put(&session->state, "lab", lab->name);
  if (lab == session->lab) return false;
  ll_session_drop_model(session);
  ll_report_free(&session->report);
  session->lab = lab;
  session->framed = session->pencil = false;
  session->view.grip = (ll_grip){0};
  session->model_revision++;
  return true;
}

// Takes the change to a key that belongs to one lab's figure, and drops an old value when the lab changes.
static bool take_own_change(ll_state *state, const char *key, bool switched) {
  const bool changed = ll_state_take_change(state, key);
  if (switched && !changed) ll_state_drop(state, key);
  return changed;
}

static change take_changes(ll_session *session, ll_edit how, bool switched) {
  ll_state *state = &session->state;
  change made = {how, .by_user = how != LL_BY_PROGRAM && how != LL_BY_AUTHOR, .lab = switched,
                 .problem = switched || session->report.error.code == LL_OUT_OF_MEMORY};
  made.view = take_own_change(state, "view", switched);
  made.step = take_own_change(state, "step", switched);
  take_own_change(state, "show", switched);
  take_own_change(state, "code", switched);
  for (int i = 0; i < LL_COUNT(ll_authors_keys); i++)
    made.authored |= take_own_change(state, ll_authors_keys[i], switched);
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
// from before the typing, with what those good ones have cost it.
static void fall_back(ll_session *session) {
  if (session->before_typing.count == 0 || session->fell_back) return;
  session->fell_back = true;
  ll_session_show_model_of(session, &session->before_typing);
  for (const ll_key *key = session->lab->keys; key->name; key++)
    if (key->role == LL_PICK) restore_key(session, key->name);
  restore_key(session, "view");
  restore_key(session, "step");
  session->fitted = session->pinned = false;
}

static void renew_model(ll_session *session, change made) {
  if (ll_session_open_model(session, made.how == LL_BY_PASTING || made.how == LL_BY_AUTHOR)) session->fell_back = false;
  else fall_back(session);
}

// A pick that has just been set and does not fit is an error. An old one that an edit has outdated is dropped.
static void read_picks(ll_session *session, change made) {
  const ll_lab *lab = session->lab;
  for (const char *bad; (bad = lab->pick(session->model, &session->state)) && !session->report.error.code;) {
    int index = 0;
    while (strcmp(lab->keys[index].name, bad) != 0) index++;
    if (!(made.problem || made.keys) || made.keys >> index & 1) {
      complain(session, bad);
      return;
    }
    ll_state_drop(&session->state, bad);
  }
}

static void follow_step(ll_session *session) {
  session->view.chapter = -1;
  if (!session->model || session->progress < 1) return;
  if (ll_state_has(&session->state, "step") && !ll_read_step(session) && ll_session_solved(session)) {
    if (session->step_is_new) {
      complain(session, "step");
      return;
    }
    ll_state_drop(&session->state, "step");
  }
  session->step_is_new = false;
}

static void read_shared_keys(ll_session *session, change made) {
  if (ll_read_layers(session) && made.by_user) ll_state_clear(&session->state, "show");
  if (!ll_read_names(&session->state, "chapters", session->lab->walk->chapters, &session->chapters))
    complain(session, "chapters");
  session->lettering = false;
  LL_TELL_ADDONS(read, session, made.problem);
  session->step_is_new = made.step || (session->step_is_new && !made.problem && !made.keys);
  follow_step(session);
  complain(session, ll_bad_shared_key(&session->state));
  if (made.step) session->motion.step = session->view.phase = session->motion.allowed && made.by_user ? 0 : 1;
}

// The user's own pan and zoom give way when they ask for a different figure. One that is edited in place is a
// different figure once it has been emptied, or has left the frame.
static bool outdates_view(const ll_session *session, change made, bool was_in_sight) {
  if (!made.by_user || made.view || session->view.grip.kind) return false;
  if (made.step || !made.problem) return made.step;
  if (!session->lab->steady || made.how == LL_BY_PASTING) return !session->report.error.code;
  return session->report.error.code == LL_EMPTY || (was_in_sight && !ll_session_in_sight(session));
}

static void place_camera(ll_session *session, change made, bool was_in_sight) {
  if (outdates_view(session, made, was_in_sight)) ll_state_clear(&session->state, "view");
  if (ll_state_take_change(&session->state, "view") || made.view) {
    session->framed &= made.by_user;
    session->pinned = false;
    // The camera waits for typing to pause, and then finds that it was placed for no framing.
    session->fitted = session->typing;
    session->framing = (ll_framing){0};
  }
  ll_session_reframe(session, made.by_user);
}

static void record_history(ll_session *session, change made) {
  ll_history *history = ll_session_history(session);
  ll_state *state = &session->state;
  const bool unfinished = session->typing || session->view.grip.kind;
  if (made.problem) state->failed |= !ll_history_record(history, session->lab, state, unfinished);
  else if (made.authored) state->failed |= !ll_history_amend(history, session->lab, state);
}

static void report_lost_memory(ll_session *session) {
  if (!session->state.failed) return;
  ll_report_error(&session->report, LL_FAULT(LL_OUT_OF_MEMORY, 0));
  session->state.failed = false;
  session->model_revision++;
}

void ll_session_refresh(ll_session *session, ll_edit how) {
  session->link_error = (ll_fault){0};
  session->revision++;
  session->dirty = true;
  session->typing = how == LL_BY_TYPING;
  if (!session->typing) ll_state_free(&session->before_typing);
  const bool switched = choose_lab(session);
  if (session->lab) {
    ll_text_free(&session->unread_link);
    LL_TELL_ADDONS(prepare, session, how);
    const change made = take_changes(session, how, switched);
    const bool was_in_sight = made.problem && ll_session_in_sight(session);
    if (made.problem) renew_model(session, made);
    if (session->model) read_picks(session, made);
    for (int i = 0; i < SLICES_AT_ONCE && session->progress < 1; i++) ll_session_work_once(session);
    read_shared_keys(session, made);
    place_camera(session, made, was_in_sight);
    if (session->view.interactive && how != LL_BY_PREVIEW) record_history(session, made);
  }
  report_lost_memory(session);
}

bool ll_session_work(ll_session *session) {
  if (session->progress >= 1) return false;
  ll_session_work_once(session);
  if (session->progress < 1) return true;
  follow_step(session);
  ll_session_reframe(session, false);
  report_lost_memory(session);
  session->dirty = true;
  return false;
}
