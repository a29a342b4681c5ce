// A reader's try at an exercise, for web/app/exercise.
#include "exercise/exercise.h"
#include "host/host.h"

// Gives what the key `try` becomes, or NULL if the action is not possible.
LL_EXPORT ll_text *bridge_try(ll_session *session, ll_try_action action, const char *typed, const char *end) {
  ll_text *reply = ll_fresh_reply();
  return ll_exercise_act(session, action, (ll_span){typed, end}, reply) ? reply : NULL;
}
