// The author's layer over a figure: the keys `marks` and `clip`, and the tool that edits them by pointing.
// It joins a session as ll_marks_addon, in addon.c.
#pragma once

#include "marks/list.h"
#include "session/session.h"

// The tools before LL_MOVE_TOOL add a mark, in the order of ll_mark_kind.
typedef enum ll_tool {
  LL_POINT_TOOL,
  LL_CELL_TOOL,
  LL_TEXT_TOOL,
  LL_BOX_TOOL,
  LL_ARROW_TOOL,
  LL_SEGMENT_TOOL,
  LL_MOVE_TOOL,
  LL_CLIP_TOOL,
  LL_NO_TOOL,
} ll_tool;

typedef struct ll_marks {
  ll_rect clip;
  ll_rect kept_frame; // Fit showed this when the tool was chosen.
  ll_mark_list list;

  ll_point first_tap; // A mark with two points can be made with two taps.
  ll_fault refusal;   // This says why the last edit was not made.
  ll_tool tool;
  int colour;      // New marks get this colour.
  int chosen;      // This is a position in the list, or -1.
  int typed_label; // This is the position of the mark whose label was last typed, or -1.

  bool has_clip, has_first_tap;
  bool keeps_frame; // Fit shows `kept_frame`, so that the camera does not chase the marks while they are edited.
} ll_marks;

ll_marks *ll_marks_of(const ll_session *session);

// Whether the present step draws something that the marks and the clip are not about.
bool ll_step_hides_marks(const ll_session *session);

// Whether the figure is cut to the clip. While the clip is being drawn, all of the figure shows.
bool ll_marks_clipping(const ll_marks *marks);
