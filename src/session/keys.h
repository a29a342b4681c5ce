// Reads the keys that every lab shares. Only session/ and its add-ons use this.
#pragma once

#include "session/session.h"

bool ll_read_layers(ll_session *session); // into the view; true if they are the usual ones
bool ll_read_step(ll_session *session);   // into the view; false if the model has no such step
bool ll_read_rect(const ll_state *state, const char *key, ll_rect *rect);

// Sets a bit for each of `names` that the key lists. False if it lists another, or is there and lists none.
bool ll_read_names(const ll_state *state, const char *key, const char *const *names, uint32_t *listed);

// 0 for a chapter that is not on offer.
ll_wide ll_chapter_length(const ll_session *session, int chapter);

// The first that has a value which it cannot have, or NULL.
const char *ll_bad_shared_key(const ll_state *state);
