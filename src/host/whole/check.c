// Checking an output, for web/check.
#include "check/check.h"
#include "host/host.h"
#include "session/session.h"

LL_EXPORT ll_text *bridge_check(ll_session *session, const char *output, const char *end) {
  ll_text answer = {0};
  if (!ll_session_answer(session, 0, &answer)) return NULL;
  ll_text *reply = ll_fresh_reply();
  reply->failed = answer.failed;
  if (!answer.failed)
    ll_check(session->lab, session->model, ll_text_span(&answer), (ll_span){output, end}, &session->wrong_cells, reply);
  ll_text_free(&answer);
  return reply;
}

// The cells that the last check found wrong, for bridge_show_wrong_cells.
LL_EXPORT ll_text *bridge_wrong_cells(ll_session *session) {
  const ll_wrong_cell *cells = session->wrong_cells.cells.items;
  ll_text *reply = ll_fresh_reply();
  if (cells)
    ll_text_add(reply, (ll_span){(const char *)cells, (const char *)(cells + session->wrong_cells.cells.count)});
  return reply;
}
