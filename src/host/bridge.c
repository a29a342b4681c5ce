// Sessions, for web/core/session.ts. These exports are private, and change with the shell.
// One that replies returns an ll_text, or NULL if there is nothing to give.
#include "host/host.h"
#include "session/session.h"

static ll_text reply;

LL_EXPORT void bridge_free_reply(void) { ll_text_free(&reply); }

ll_text *ll_fresh_reply(void) {
  bridge_free_reply();
  return &reply;
}

LL_EXPORT ll_session *bridge_new(bool interactive) { return ll_session_new(interactive); }
LL_EXPORT void bridge_free(ll_session *session) { ll_session_free(session); }
LL_EXPORT bool bridge_work(ll_session *session) { return ll_session_work(session); }
LL_EXPORT void bridge_pause_typing(ll_session *session) { ll_session_pause_typing(session); }
LL_EXPORT void bridge_end_edit(ll_session *session) { ll_session_end_edit(session); }
LL_EXPORT void bridge_undo(ll_session *session) { ll_session_undo(session); }
LL_EXPORT void bridge_redo(ll_session *session) { ll_session_redo(session); }
LL_EXPORT void bridge_pencil(ll_session *session, bool chosen) { session->pencil = chosen; }

LL_EXPORT void bridge_open(ll_session *session, const char *link, const char *link_end, const char *input,
                           const char *input_end) {
  ll_session_open_input(session, (ll_span){link, link_end}, (ll_span){input, input_end});
}

LL_EXPORT void bridge_edit(ll_session *session, const char *changes, const char *end, ll_edit how) {
  ll_session_edit(session, (ll_span){changes, end}, how);
}

LL_EXPORT void bridge_pick_item(ll_session *session, const char *digits, const char *end) {
  ll_wide index;
  if (ll_span_integers((ll_span){digits, end}, &index, 1)) ll_session_pick_item(session, index);
}

LL_EXPORT void bridge_style(ll_session *session, bool dark, bool motion, int paper, int text, int ink, int accent,
                            int star) {
  const int32_t colours[] = {paper, text, ink, accent, star};
  session->dirty |= dark != session->dark;
  session->dark = dark;
  session->motion.allowed = motion;
  for (int i = 0; i < LL_COUNT(colours); i++) {
    session->dirty |= colours[i] != session->colours[i];
    session->colours[i] = colours[i];
  }
}

LL_EXPORT ll_text *bridge_status(ll_session *session) {
  ll_session_status(session, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_chapters(ll_session *session) {
  ll_session_chapters(session, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_report(ll_session *session) {
  ll_text_char(ll_fresh_reply(), '{');
  ll_report_write(&session->report, &reply);
  ll_text_char(&reply, '}');
  return &reply;
}

LL_EXPORT ll_text *bridge_input(ll_session *session) {
  if (!session->lab) return NULL;
  ll_text_add(ll_fresh_reply(), ll_state_get(&session->state, session->lab->keys[0].name));
  return &reply;
}

// A good input, one row to a line.
LL_EXPORT ll_text *bridge_tidy_input(ll_session *session) {
  if (!session->model || session->report.error.code) return NULL;
  session->lab->write_input(session->model, LL_FOR_EDITOR, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_link(ll_session *session) {
  ll_session_link(session, ll_fresh_reply());
  return &reply;
}

LL_EXPORT ll_text *bridge_answer(ll_session *session, int most) {
  return ll_session_answer(session, most, ll_fresh_reply()) ? &reply : NULL;
}

// Shows the cells that bridge_wrong_cells gave, perhaps in another instance, in place of any others.
LL_EXPORT void bridge_show_wrong_cells(ll_session *session, const char *cells, const char *end) {
  if (!ll_wrong_cells_load(&session->wrong_cells, (ll_span){cells, end}))
    session->link_error = LL_FAULT(LL_OUT_OF_MEMORY, 0);
  ll_session_reframe(session, true);
  session->dirty = true;
}
