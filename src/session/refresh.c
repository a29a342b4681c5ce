// Keeps the model in step with the state.
#include <string.h>

#include "session/link.h"
#include "session/session.h"

// Enough for the judge's largest input, so that only longer solves show progress.
enum { SLICES_AT_ONCE = 14 };

void ll_session_drop_model(ll_session *session) {
  if (session->model) session->lab->close(session->model);
  session->model = NULL;
  session->view.chapter = -1;
  session->progress = 1;
}

static void complain(ll_session *session, const char *key) {
  if (key && !session->link_error.code) session->link_error = ll_fault_about(LL_BAD_KEY, ll_span_of(key));
}

// A bad input that came joined by semicolons is put one row to a line, so that the editor can mark the row.
static void unfold_rows(ll_state *state, const char *key) {
  const ll_span input = ll_state_get(state, key);
  if (!ll_span_has(input, ';') || ll_span_has(input, '\n') || ll_span_has(input, '[') || ll_span_has(input, '{'))
    return;
  ll_text rows = {0};
  for (const char *at = input.at; at < input.end; at++) ll_text_char(&rows, *at == ';' ? '\n' : *at);
  ll_state_adopt(state, key, &rows);
}

static void *read_model(ll_session *session) {
  ll_report_free(&session->report);
  void *model = session->lab->open(&session->state, &session->report);
  if (model) session->lab->pick(model, &session->state);
  return model;
}

static void *read_again(ll_session *session, void *model) {
  if (model) session->lab->close(model);
  return read_model(session);
}

static void reopen_model(ll_session *session, bool tidy) {
  const ll_lab *lab = session->lab;
  ll_state *state = &session->state;
  const char *input = lab->keys[0].name;
  if (!ll_state_has(state, input)) ll_state_put(state, input, lab->example(state).text);
  if (session->progress < 1) ll_session_drop_model(session);
  void *model = read_model(session);
  tidy &= session->view.interactive;
  if (tidy && !session->report.error.code) {
    // The notes stay, to say what the rewriting left out.
    ll_text written = {0};
    lab->write_input(model, LL_FOR_EDITOR, &written);
    ll_state_adopt(state, input, &written);
    session->report.runs.count = LL_MIN(session->report.runs.count, 1);
    if (session->report.runs.count) session->report.runs.items[0].line = 1;
  } else if (tidy && session->report.error.row > 0 && session->report.runs.count > 1) {
    ll_text joined = {0};
    ll_text_add(&joined, ll_state_get(state, input));
    unfold_rows(state, input);
    model = read_again(session, model);
    // On a line of its own, a bad row may pass for a title.
    if (!session->report.error.code) {
      ll_state_adopt(state, input, &joined);
      model = read_again(session, model);
    }
    ll_text_free(&joined);
  }
  ll_state_take_change(state, input);
  if (model) {
    ll_session_drop_model(session);
    session->model = model;
    session->progress = lab->work ? 0 : 1;
  }
  ll_wrong_cells_free(&session->wrong_cells);
  session->model_revision++;
}

// A pick that has just been set and does not fit is an error. An old one that an edit has outdated is dropped.
static void read_picks(ll_session *session, uint32_t new_keys, bool edited) {
  const ll_lab *lab = session->lab;
  for (const char *bad; (bad = lab->pick(session->model, &session->state)) && !session->report.error.code;) {
    int index = 0;
    while (strcmp(lab->keys[index].name, bad) != 0) index++;
    if (!edited || new_keys >> index & 1) {
      complain(session, bad);
      return;
    }
    ll_state_clear(&session->state, bad);
    ll_state_take_change(&session->state, bad);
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
    ll_state_clear(&session->state, "step");
    ll_state_take_change(&session->state, "step");
  }
  session->step_is_new = false;
}

static void report_lost_memory(ll_session *session) {
  if (!session->state.failed) return;
  ll_report_error(&session->report, LL_FAULT(LL_OUT_OF_MEMORY, 0));
  session->state.failed = false;
  session->model_revision++;
}

static void work_once(ll_session *session) {
  session->progress = session->lab->work(session->model, &session->report);
  session->model_revision += session->progress >= 1;
}

bool ll_session_work(ll_session *session) {
  if (session->progress >= 1) return false;
  work_once(session);
  if (session->progress < 1) return true;
  follow_step(session);
  ll_session_reframe(session, false);
  report_lost_memory(session);
  session->dirty = true;
  return false;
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

// Takes the changes to the lab's keys: returns a bit for each, and says whether the problem itself has changed.
static uint32_t take_changes(ll_session *session, bool *problem) {
  uint32_t changed = 0;
  for (int i = 0; session->lab->keys[i].name; i++) {
    if (!ll_state_take_change(&session->state, session->lab->keys[i].name)) continue;
    changed |= 1U << i;
    *problem |= session->lab->keys[i].role != LL_PICK;
  }
  return changed;
}

// Takes the change to a key that belongs to one lab's figure, and drops an old value when the lab changes.
static bool take_own_change(ll_state *state, const char *key, bool switched) {
  const bool changed = ll_state_take_change(state, key);
  if (switched && !changed) ll_state_clear(state, key);
  ll_state_take_change(state, key);
  return changed;
}

void ll_session_refresh(ll_session *session, ll_edit how) {
  ll_state *state = &session->state;
  session->link_error = (ll_fault){0};
  session->revision++;
  session->dirty = true;
  const bool switched = choose_lab(session);
  const ll_lab *lab = session->lab;
  if (!lab) {
    report_lost_memory(session);
    return;
  }
  ll_text_free(&session->unread_link);
  const bool by_user = how != LL_BY_PROGRAM && how != LL_BY_DEFAULT;
  const bool new_view = take_own_change(state, "view", switched), new_step = take_own_change(state, "step", switched);
  take_own_change(state, "show", switched);
  bool new_problem = switched || session->report.error.code == LL_OUT_OF_MEMORY;
  const uint32_t new_keys = take_changes(session, &new_problem);
  session->typing = how == LL_BY_TYPING;
  session->step_is_new = new_step || (session->step_is_new && !new_problem && !new_keys);

  const bool example = !ll_state_has(state, lab->keys[0].name);
  if (new_problem) reopen_model(session, how == LL_BY_PASTING || how == LL_BY_DEFAULT || example);
  if (session->model) read_picks(session, new_keys, new_problem || new_keys);
  for (int i = 0; i < SLICES_AT_ONCE && session->progress < 1; i++) work_once(session);
  if (ll_read_layers(session) && by_user) ll_state_clear(state, "show");
  follow_step(session);
  complain(session, ll_bad_shared_key(state));
  if (new_step) session->motion.step = session->view.phase = session->motion.allowed && by_user ? 0 : 1;

  // The user's own pan and zoom give way when they ask for a different figure.
  const bool another_figure =
      new_step || (new_problem && !session->report.error.code && (!lab->steady || how == LL_BY_PASTING));
  if (by_user && another_figure && !new_view && !session->view.grip.kind) ll_state_clear(state, "view");
  if (ll_state_take_change(state, "view") || new_view) {
    session->framed &= by_user;
    session->fitted = session->pinned = false;
  }
  ll_session_reframe(session, by_user);

  const bool unfinished = session->typing || session->view.grip.kind;
  if (new_problem && session->view.interactive)
    state->failed |= !ll_history_record(&session->history, lab, state, unfinished);
  report_lost_memory(session);
}
