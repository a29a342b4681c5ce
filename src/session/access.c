#include "session/access.h"

#include "session/link.h"
#include "session/private.h"

const ll_lab *ll_session_lab(const ll_session *session) { return session->lab; }
const void *ll_session_model(const ll_session *session) { return session->model; }
const ll_state *ll_session_keys(const ll_session *session) { return &session->state; }
const ll_view *ll_session_view(const ll_session *session) { return &session->view; }
const ll_report *ll_session_report(const ll_session *session) { return &session->report; }
ll_fault ll_session_link_error(const ll_session *session) { return session->link_error; }

bool ll_session_solved(const ll_session *session) {
  return session->model && session->progress >= 1 && !session->report.error.code;
}

bool ll_session_answer(const ll_session *session, int most, ll_text *out) {
  if (!ll_session_solved(session)) return false;
  ll_extent part = session->lab->measure(session->model);
  if (most) part = (ll_extent){LL_MIN(part.rows, most), LL_MIN(part.columns, most)};
  if (!ll_text_fits(part, &(ll_fault){0})) return false;
  session->lab->write_answer(session->model, part, out);
  return true;
}

void ll_session_link(const ll_session *session, ll_text *out) {
  if (session->lab) {
    ll_link_write(session->lab, session->report.error.code ? NULL : session->model, &session->state, out);
    // Typed text may be refused for having two readings, and whoever opens its link must not silently get one of them.
    if (session->report.error.code && !session->report.of_link) ll_link_add(out, "typed", ll_span_of("1"));
  } else if (session->unread_link.count > 0) {
    ll_text_add(out, ll_text_span(&session->unread_link));
  } else {
    for (const ll_entry *entry = session->state.entries; entry < session->state.entries + session->state.count; entry++)
      if (entry->present) ll_link_add(out, entry->key, ll_text_span(&entry->value));
  }
}
