// Works out everything else from a session's keys.
#pragma once

#include "session/types.h"

// Brings the model, the view and the history into line with keys that have been edited.
void ll_session_refresh(ll_session *session, ll_edit how);

// Does a slice of the lab's work, and returns whether there is more.
bool ll_session_work(ll_session *session);
