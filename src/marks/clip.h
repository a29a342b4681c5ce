// The key `clip`. The lab draws as it always does, with its labels kept inside; then the rest is cut away.
#pragma once

#include "marks/marks.h"

// Call this before the lab draws.
void ll_clip_begin(const ll_marks *marks, const ll_camera *camera, ll_scene *scene);

// Call this after the lab has drawn, once the raised shapes have been taken out of the scene.
void ll_clip_cut(const ll_marks *marks, const ll_camera *camera, ll_scene *scene);

// Frames the clip, with room for the rulers beside it.
void ll_clip_frame(const ll_session *session, ll_framing *framing);
