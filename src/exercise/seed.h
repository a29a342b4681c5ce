// The key `seed`, which stands for an input.
#pragma once

#include "session/session.h"

bool ll_read_seed(const ll_state *state, ll_wide *seed);

// Whether the session's model is of the lab's example.
bool ll_shows_example(const ll_session *session);

// Whether the session's model is of the problem that its seed gives.
bool ll_shows_seed(const ll_session *session);
