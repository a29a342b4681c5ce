// Puts each mark's label in the best place that is left beside it, and never over another label.
#pragma once

#include "marks/shapes.h"

// Call this last in a scene, with the visible part of each mark. Where there is no other room, a label of the lab's is
// removed. A label that still has no place is counted in the scene's `unplaced_count`.
void ll_draw_mark_labels(const ll_marks *marks, const ll_visible_part *visible_parts, const ll_view *view,
                         ll_scene *scene);
