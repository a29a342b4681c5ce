// Picking with a tap, dragging a line's handles, and drawing a new line.
#pragma once

#include "labs/lines/model.h"

enum { LL_GRIP_HANDLE = 1, LL_GRIP_PENCIL };

// The two rings on the picked line, or the ends of a drag. False if there are none to draw.
bool ll_lines_handles(const ll_lines_model *model, const ll_view *view, ll_point *handles);

// Tells whether the current drag, or the last one, asks for a line whose coefficients would pass the limit.
bool ll_lines_drag_passes_limit(const ll_view *view);

void ll_lines_handle(const void *model, ll_view *view, ll_gesture gesture, ll_state *state);
