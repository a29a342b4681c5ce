// These hooks show the question in place of the figure. They do nothing while no question is being asked.
#pragma once

#include "session/session.h"

void ll_question_frame(const ll_session *session, ll_framing *framing);
bool ll_question_draw(const ll_session *session, ll_view *view, ll_scene *scene);
bool ll_question_handle(ll_session *session, ll_view *view, ll_gesture gesture);

// Writes the status's "task". web/core/task.ts has its type.
bool ll_question_describe(const ll_session *session, ll_view *view, ll_text *json);
