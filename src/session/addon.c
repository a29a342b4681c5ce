#include "session/addon.h"

#include "draw/font.h"
#include "session/private.h"

void *ll_session_addon_data(const ll_session *session, ll_addon_id id) { return session->addon_data[id]; }

ll_state *ll_session_editable_keys(ll_session *session) { return &session->state; }

void ll_session_report_fault(ll_session *session, ll_fault fault) {
  if (!session->link_error.code) session->link_error = fault;
}

void ll_session_report_bad_key(ll_session *session, const char *key) {
  ll_session_report_fault(session, ll_fault_about(LL_BAD_KEY, ll_span_of(key)));
}

void ll_session_clear_history(ll_session *session) { ll_history_free(ll_present_history(session)); }

void ll_session_clear_grip(ll_session *session) { session->view.grip = (ll_grip){0}; }

void ll_session_set_row_styles(ll_session *session, const ll_row_style *styles, int count) {
  session->view.styles = styles;
  session->view.style_count = count;
}

void ll_session_note_label(ll_session *session, const char *label) { session->needs_lettering |= !ll_font_has(label); }
