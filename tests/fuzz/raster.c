// Extreme figures in odd frames, under any camera that links and gestures can reach.
#include "support/actions.h"
#include "support/sessions.h"

enum { MOST_ACTIONS = 12 };

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  ll_span bytes = {data, data + size};
  ll_session *session = open_solved(ll_span_of(take_figure(&bytes)), (ll_span){0});
  const int width = take_byte(&bytes) + 1, height = take_byte(&bytes) / 2 + 1;
  const double ratio = (const double[]){0.5, 0.5, 1, 1.25, 2, 3, 8}[take_byte(&bytes) % 7];
  const int stage = take_byte(&bytes);
  ll_session_resize(session, width / ratio, height / ratio);
  for (int i = 0; i < MOST_ACTIONS && bytes.at < bytes.end; i++) take_action(&bytes, session);
  if (ll_session_model(session) && stage <= ll_session_lab(session)->stages(ll_session_model(session)))
    ll_session_set_stage(session, stage, ll_session_view(session)->phase);
  require_picture(session, width, height, ratio);
  require_json(session);
  ll_session_free(session);
  return 0;
}
