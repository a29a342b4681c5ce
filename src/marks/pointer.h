// What taps and drags do while a tool is in hand, and the handles that show it.
#pragma once

#include "marks/marks.h"

void ll_marks_handle(ll_session *session, ll_view *view, ll_gesture gesture);
void ll_marks_draw_handles(const ll_marks *marks, const ll_view *view, ll_scene *scene);
