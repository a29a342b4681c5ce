#include "support/figures.h"

#include <stdio.h>
#include <string.h>

ll_session *open_framed(const char *link, const char *input, double width, double height) {
  ll_session *session = open_solved(ll_span_of(link), input ? ll_span_of(input) : (ll_span){0});
  ll_session_resize(session, width, height);
  return session;
}

ll_spot spot_of(const ll_session *session, ll_wide x, ll_wide y) {
  return ll_camera_spot(&ll_session_view(session)->camera, x, y);
}

bool status_has(ll_session *session, const char *key, const char *value) {
  char field[100];
  snprintf(field, sizeof field, "\"%s\":\"%s\"", key, value);
  ll_text json = {0};
  ll_session_status(session, &json);
  ll_text_char(&json, '\0');
  const bool found = strstr(json.items, field) != NULL;
  ll_text_free(&json);
  return found;
}
