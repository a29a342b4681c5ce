// Reads the keys that every lab shares. Only session/ uses this.
#pragma once

#include "session/session.h"

bool ll_read_layers(ll_session *session); // into the view; true if they are the usual ones
bool ll_read_step(ll_session *session);   // into the view; false if the model has no such step
bool ll_read_rect(const ll_state *state, ll_rect *rect);

// The first that has a value which it cannot have, or NULL.
const char *ll_bad_shared_key(const ll_state *state);
