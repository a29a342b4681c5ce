// Where a mark is in the frame, and how it is drawn.
#pragma once

#include "marks/marks.h"

// The part of a mark that shows in the frame.
typedef struct ll_visible_part {
  bool seen;
  ll_mark_kind kind;
  ll_area area;     // This surrounds the mark, and is cut off a little outside the frame.
  ll_spot from, to; // The ends of an arrow or a segment are cut off in the same way.
  bool head;        // The mark is an arrow, and its head has not been cut off.
  bool cut[4];      // The clip has cut off a box's left, top, right or bottom side.
} ll_visible_part;

ll_visible_part ll_visible_part_of(const ll_marks *marks, const ll_mark *mark, const ll_camera *camera);
ll_role ll_mark_role(const ll_mark *mark);
void ll_draw_mark(ll_scene *scene, const ll_visible_part *visible, ll_role role);
