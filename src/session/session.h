// A session is one figure: its keys as text, the lab's model of them, the camera and the undo history. It is opaque
// outside this folder, and this header brings in all that can be done with it.
//
//   ll_session *session = ll_session_new(false, addons);
//   ll_session_open(session, ll_span_of("lab=lines&lines=y=1;x=1"), (ll_span){0});
//   while (ll_session_work(session)) {}
//   ll_session_answer(session, 0, &text);
//   ll_session_free(session);
//
// Only ll_session_new can fail outright. Later errors, running out of memory among them, appear in the report.
#pragma once

#include "session/access.h"
#include "session/addon.h"
#include "session/edit.h"
#include "session/framing.h"
#include "session/input.h"
#include "session/picture.h"
#include "session/refresh.h"
#include "session/status.h"

// Returns NULL when memory runs out. An interactive session keeps a history and draws handles. The list of add-ons
// must outlive the session; host/figure.h has the one that the product uses.
ll_session *ll_session_new(bool interactive, const ll_addon *const addons[LL_ADDON_COUNT]);
void ll_session_free(ll_session *session);
