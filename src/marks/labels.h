// The marks' labels, each in the best place that is left, and none over another label.
#pragma once

#include "marks/shapes.h"

// Whether the mark has a label that this view can show.
bool ll_shows_label(const ll_marks *marks, const ll_mark *mark, const ll_view *view);

// Comes last in a scene, with a sight for each mark. A label of the lab's gives way where there is no other room.
void ll_draw_mark_labels(const ll_marks *marks, const ll_sight *sights, const ll_view *view, ll_scene *scene);
