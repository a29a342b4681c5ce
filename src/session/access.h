// Reads a session. A pointer that is returned is valid until the session is next edited.
#pragma once

#include "session/types.h"

// Returns NULL while the link names no lab that exists.
const ll_lab *ll_session_lab(const ll_session *session);

// Returns NULL if there is nothing to draw. While the input is bad, the model may be that of an earlier input.
const void *ll_session_model(const ll_session *session);

const ll_state *ll_session_keys(const ll_session *session);
const ll_view *ll_session_view(const ll_session *session);

// The report is about the input, and the link's error is about any other key.
const ll_report *ll_session_report(const ll_session *session);
ll_fault ll_session_link_error(const ll_session *session);

// Whether the model is of the present input, which is good and solved.
bool ll_session_solved(const ll_session *session);

void ll_session_link(const ll_session *session, ll_text *out);

// Writes the answer as text, cut to `most` rows and columns unless that is 0. Returns false if there is no answer, or
// if it is too long.
bool ll_session_answer(const ll_session *session, int most, ll_text *out);
