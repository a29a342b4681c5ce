#include "session/edit.h"

#include "session/access.h"
#include "session/framing.h"
#include "session/link.h"
#include "session/model.h"
#include "session/private.h"
#include "session/refresh.h"

void ll_session_pause_typing(ll_session *session) {
  session->typing = LL_NOT_TYPING;
  ll_session_reframe(session, true);
}

void ll_session_end_edit(ll_session *session) {
  ll_present_history(session)->progress = LL_FINISHED;
  ll_state_free(&session->before_typing);
  ll_session_pause_typing(session);
}

static void refuse_link(ll_session *session, ll_span link, ll_fault fault) {
  ll_session_drop_model(session);
  ll_report_free(&session->report);
  ll_text_free(&session->unread_link);
  ll_text_add(&session->unread_link, link);
  session->lab = NULL;
  session->link_error = session->unread_link.failed ? LL_FAULT(LL_OUT_OF_MEMORY, 0) : fault;
  session->revision++;
  session->model_revision++;
  session->needs_redraw = true;
}

void ll_session_open(ll_session *session, ll_span link, ll_span input) {
  ll_state fresh = {0}, *state = &session->state;
  ll_fault fault = ll_link_read(link, &fresh);
  const ll_lab *lab = ll_link_lab(&fresh, &fault);
  const ll_fault damage = ll_link_damage(link);
  if (damage.code) fault = damage, lab = NULL;
  if (lab && input.at) ll_state_set(&fresh, lab->keys[0].name, input);
  if (fresh.failed) fault = LL_FAULT(LL_OUT_OF_MEMORY, 0), lab = NULL;

  for (const char *const *key = ll_shared_keys; *key; key++) ll_state_clear(state, *key);
  ll_state_clear(state, "v");
  for (int i = 0; lab && lab->keys[i].name; i++) ll_state_clear(state, lab->keys[i].name);
  // A refused link gives only its shared keys, such as the language, because its input may have been cut short.
  for (int i = 0; i < fresh.count; i++)
    if (fresh.entries[i].present && (lab || ll_span_find(ll_span_of(fresh.entries[i].key), ll_shared_keys) >= 0))
      ll_state_adopt(state, fresh.entries[i].key, &fresh.entries[i].value);
  ll_state_free(&fresh);
  if (!lab) {
    refuse_link(session, link, fault);
    return;
  }
  ll_session_drop_model(session);
  session->lab = NULL;
  ll_state_put(state, "lab", lab->name);
  ll_session_refresh(session, input.at ? LL_BY_PROGRAM : LL_BY_AUTHOR);
  if (fault.code) session->link_error = fault;
}

static void begin_typing(ll_session *session) {
  if (session->before_typing.count > 0 || !ll_session_solved(session)) return;
  const ll_state *state = &session->state;
  for (const ll_entry *entry = state->entries; entry < state->entries + state->count; entry++)
    if (entry->present) ll_state_set(&session->before_typing, entry->key, ll_text_span(&entry->value));
  if (session->before_typing.failed) ll_state_free(&session->before_typing);
}

void ll_session_edit(ll_session *session, ll_span changes, ll_edit how) {
  if (how == LL_BY_TYPING) begin_typing(session);
  ll_link_read(changes, &session->state);
  // A new language or theme must not turn a link that could not be read into the first example.
  bool only_shared = session->unread_link.count > 0;
  for (ll_span rest = changes; only_shared && rest.at < rest.end;) {
    ll_span pair = ll_span_cut(&rest, '&');
    only_shared = ll_span_find(ll_span_cut(&pair, '='), ll_shared_keys) >= 0;
  }
  session->needs_redraw = true;
  if (!only_shared) ll_session_refresh(session, how);
  else if (session->state.failed) session->link_error = LL_FAULT(LL_OUT_OF_MEMORY, 0);
  session->state.failed = false;
}

static void move_in_history(ll_session *session, int direction) {
  const ll_text *snapshot = session->lab ? ll_history_move(ll_present_history(session), direction) : NULL;
  if (!snapshot) return;
  ll_state_clear(&session->state, "v");
  ll_session_edit(session, ll_text_span(snapshot), LL_BY_UNDO);
}

void ll_session_undo(ll_session *session) { move_in_history(session, -1); }
void ll_session_redo(ll_session *session) { move_in_history(session, 1); }

void ll_session_ask(ll_session *session, bool asking) {
  session->view.asking = asking;
  session->view.guess = 0;
  session->motion.step = session->view.phase = session->appearance.animated && !asking ? 0 : 1;
  session->needs_redraw = true;
  ll_session_reframe(session, true);
}

void ll_session_pick_item(ll_session *session, ll_wide index) {
  if (!session->model || !session->lab->pick_item) return;
  session->lab->pick_item(session->model, index, &session->state);
  ll_state_clear(&session->state, "view");
  ll_session_refresh(session, LL_BY_USER);
}
