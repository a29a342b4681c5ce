// A figure as its user meets it: in a frame, drawn, pointed at, and described.
#pragma once

#include "support/sessions.h"

// `input` may be NULL.
ll_session *open_framed(const char *link, const char *input, double width, double height);
ll_spot spot_of(const ll_session *session, ll_wide x, ll_wide y);

// Whether the status has "key":"value".
bool status_has(ll_session *session, const char *key, const char *value);
