// The hooks by which a question stands in for the figure. They do nothing while the figure is not covered.
#pragma once

#include "session/session.h"

void ll_cover_frame(const ll_session *session, ll_framing *framing);
bool ll_cover_draw(const ll_session *session, ll_view *view, ll_scene *scene);
bool ll_cover_handle(ll_session *session, ll_view *view, ll_gesture gesture);

// Writes the status's "task". web/core/task.ts has its type.
bool ll_cover_describe(const ll_session *session, ll_view *view, ll_text *json);
