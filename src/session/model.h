// The life of a session's model. Only session/ uses this.
#pragma once

#include "session/session.h"

void ll_session_drop_model(ll_session *session);

// Reads the input afresh, and with `tidy` rewrites it as the editor shows it. If that gives nothing to draw, it
// returns false and the earlier model stays.
bool ll_session_open_model(ll_session *session, bool tidy);

// Draws another state's input in place of the session's own, which is bad.
void ll_session_show_model_of(ll_session *session, const ll_state *state);

void ll_session_work_once(ll_session *session);
