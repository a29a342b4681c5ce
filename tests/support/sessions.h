// Drives a session as the shell does, and checks what must hold of any session. A check that fails aborts.
#pragma once

#include "host/figure.h"

// An interactive session, with its work done. `input` may be {0}.
ll_session *open_solved(ll_span link, ll_span input);
void finish_work(ll_session *session);

bool same_text(const ll_text *a, const ll_text *b);

// Sizes the frame, and draws it as pixels and as SVG.
void require_picture(ll_session *session, int width, int height, double ratio);

// The status, the chapters and the report are each one balanced JSON value.
void require_json(ll_session *session);

// The session's link opens a figure with the same link, answer and step.
void require_round_trip(ll_session *session);
