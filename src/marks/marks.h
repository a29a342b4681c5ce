// The author's layer over a figure: the keys `marks` and `clip`, and the tool that edits them by pointing.
// It joins a session as ll_marks_addon, in addon.c.
#pragma once

#include "marks/list.h"
#include "session/session.h"

// The first four add a mark, in the order of ll_mark_kind.
typedef enum ll_tool {
  LL_POINT_TOOL,
  LL_CELL_TOOL,
  LL_BOX_TOOL,
  LL_ARROW_TOOL,
  LL_MOVE_TOOL,
  LL_CLIP_TOOL,
  LL_NO_TOOL,
} ll_tool;

typedef struct ll_marks {
  ll_rect clip;
  ll_rect held; // what Fit showed when the tool was taken up
  ll_mark_list list;

  ll_point start;   // of a mark that is made with two taps
  ll_fault refusal; // of the last edit
  ll_history history;
  ll_tool tool;
  int colour; // of new marks, as in ll_mark
  int chosen; // a position in the list, or -1
  int typing; // the mark whose label the history's open edit is of, or -1

  bool naming;  // or that edit is of a row's name
  bool clipped; // `clip` is set
  bool started; // `start` is set
  bool holding; // Fit keeps to `held` and not to the marks, which are being edited
} ll_marks;

// The session's, made if need be. NULL when memory runs out.
ll_marks *ll_marks_of(ll_session *session);
void ll_marks_free(ll_session *session);

// Whether the present step draws something that the marks and the clip are not about.
bool ll_marks_aside(const ll_session *session);

// The clip that is in force. While it is being drawn, all of the figure shows.
bool ll_marks_clip(const ll_marks *marks);

ll_rect ll_rect_between(ll_point a, ll_point b);
