// Checking an output, for web/judge/check.
#include "judge/check.h"
#include "host/host.h"
#include "session/session.h"

LL_EXPORT bool bridge_answer_is_spaced(ll_session *session) {
  return ll_answer_is_spaced(session->lab, session->model);
}

LL_EXPORT ll_text *bridge_check(ll_session *session, const char *output, const char *end, bool exact) {
  ll_text answer = {0};
  if (!ll_session_answer(session, 0, &answer)) return NULL;
  ll_text *reply = ll_fresh_reply();
  reply->failed = answer.failed;
  const ll_attempt attempt = {session->lab, session->model, ll_text_span(&answer), {output, end}, exact};
  if (!answer.failed) ll_check(attempt, &session->wrong_cells, reply);
  ll_text_free(&answer);
  return reply;
}

// The same for an output that the shell has put in this memory itself, which saves a copy.
LL_EXPORT ll_text *bridge_check_held(ll_session *session, const void *output, int length, bool exact) {
  return bridge_check(session, output, (const char *)output + length, exact);
}

// The cells that the last check found wrong, for bridge_show_wrong_cells.
LL_EXPORT ll_text *bridge_wrong_cells(ll_session *session) {
  ll_text *reply = ll_fresh_reply();
  ll_wrong_cells_save(&session->wrong_cells, reply);
  return reply;
}
