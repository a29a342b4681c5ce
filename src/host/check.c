// Checking an output, for web/judge/check.
#include "judge/check.h"
#include "host/host.h"
#include "session/session.h"

LL_EXPORT bool bridge_answer_is_spaced(ll_session *session) {
  return ll_answer_is_spaced(ll_session_lab(session), ll_session_model(session));
}

LL_EXPORT ll_text *bridge_check(ll_session *session, const char *output, const char *end, bool exact) {
  ll_text answer = {0};
  if (!ll_session_answer(session, 0, &answer)) return NULL;
  ll_text *reply = ll_fresh_reply();
  reply->failed = answer.failed;
  const ll_attempt attempt = {
      ll_session_lab(session), ll_session_model(session), ll_text_span(&answer), {output, end}, exact};
  ll_highlights wrong = {0};
  if (!answer.failed) ll_check(attempt, &wrong, reply);
  ll_session_set_highlights(session, wrong);
  ll_text_free(&answer);
  return reply;
}

// The same for an output that the shell has put in this memory itself, which saves a copy.
LL_EXPORT ll_text *bridge_check_held(ll_session *session, const void *output, int length, bool exact) {
  return bridge_check(session, output, (const char *)output + length, exact);
}

// The cells that the last check found wrong, for bridge_show_highlights.
LL_EXPORT ll_text *bridge_wrong_cells(ll_session *session) {
  ll_text *reply = ll_fresh_reply();
  ll_highlights_save(ll_session_highlights(session), reply);
  return reply;
}
