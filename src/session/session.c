#include "session/session.h"

#include <stdlib.h>

#include "session/model.h"
#include "session/private.h"

ll_session *ll_session_new(bool interactive, const ll_addon *const addons[LL_ADDON_COUNT]) {
  ll_session *session = malloc(sizeof *session);
  if (!session) return NULL;
  *session = (ll_session){.progress = 1,
                          .view = {.camera.unit = 1, .chapter = -1, .phase = 1, .interactive = interactive},
                          .motion = {.glide = 1, .step = 1},
                          .appearance.colours = {-1, -1, -1, -1, -1},
                          .addons = addons};
  for (int i = 0; i < LL_ADDON_COUNT; i++) {
    session->addon_data[i] = addons[i]->open();
    if (session->addon_data[i]) continue;
    ll_session_free(session);
    return NULL;
  }
  return session;
}

void ll_session_free(ll_session *session) {
  if (!session) return;
  for (int i = 0; i < LL_ADDON_COUNT && session->addon_data[i]; i++) session->addons[i]->close(session->addon_data[i]);
  ll_session_drop_model(session);
  ll_state_free(&session->state);
  ll_report_free(&session->report);
  ll_text_free(&session->unread_link);
  ll_state_free(&session->before_typing);
  for (int i = 0; i < LL_LAB_COUNT; i++) ll_history_free(&session->histories[i]);
  ll_highlights_free(&session->highlights);
  free(session);
}
