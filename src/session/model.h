// Opens the lab's model from the keys, and runs its work. Only the sources in this folder use this.
#pragma once

#include "session/types.h"

void ll_session_drop_model(ll_session *session);

// Reads the input afresh, and with `tidy` rewrites it as the editor shows it. If that gives nothing to draw, it
// returns false and the earlier model stays. An input `of_link` is read as read/reader.h says.
bool ll_session_open_model(ll_session *session, bool tidy, bool of_link);

// Opens the model of other keys, to be drawn while the session's own input is bad.
void ll_session_show_model_of(ll_session *session, const ll_state *state);

void ll_session_work_once(ll_session *session);
