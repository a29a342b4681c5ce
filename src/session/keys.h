// Reads the keys that every lab shares. Only the session and its add-ons use this.
#pragma once

#include "session/types.h"

// Reads `show` into the view, and returns whether the layers are the usual ones.
bool ll_read_layers(ll_session *session);

// Reads `step` into the view, and returns whether the model has such a step.
bool ll_read_step(ll_session *session);

bool ll_read_rect(const ll_state *state, const char *key, ll_rect *rect);

// Sets a bit for each of `names` that the key lists. Returns false if the key lists another name, or is present and
// lists none.
bool ll_read_names(const ll_state *state, const char *key, const char *const *names, uint32_t *listed);

// Returns 0 for a chapter that the author has left out.
ll_wide ll_chapter_length(const ll_session *session, int chapter);

// Returns the first shared key whose value is not allowed, or NULL.
const char *ll_bad_shared_key(const ll_state *state);
