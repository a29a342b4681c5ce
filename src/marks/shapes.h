// Where a mark is in the frame, and how it is drawn.
#pragma once

#include "marks/marks.h"

// What shows of a mark.
typedef struct ll_sight {
  bool seen;
  ll_mark_kind kind;
  ll_area area;     // around it, cut off a little outside the frame
  ll_spot from, to; // an arrow's ends, likewise
  bool head;        // `to` is the arrow's own
  bool cut[4];      // the clip has taken a box's left, top, right or bottom side
} ll_sight;

ll_sight ll_sight_of(const ll_marks *marks, const ll_mark *mark, const ll_camera *camera);
ll_role ll_mark_role(const ll_mark *mark);
void ll_draw_mark(ll_scene *scene, const ll_sight *sight, ll_role role);
