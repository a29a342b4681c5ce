// Turns pointer and key events into pans, zooms, taps and drags.
#pragma once

#include "session/types.h"

typedef enum ll_pointer_action { LL_DOWN, LL_MOVE, LL_UP, LL_CANCEL, LL_LEAVE } ll_pointer_action;

typedef enum ll_pointer_flag {
  LL_TOUCH = 1,  // The pointer is a finger, which does not hover and needs more reach.
  LL_NO_PAN = 2, // One finger scrolls the page around the figure.
  LL_SHIFT = 4,
} ll_pointer_flag;

typedef enum ll_command {
  LL_LEFT,
  LL_RIGHT,
  LL_UPWARD,
  LL_DOWNWARD,
  LL_ZOOM_IN,
  LL_ZOOM_OUT,
  LL_FIT,
  LL_CHOOSE,  // This taps under the crosshair.
  LL_HOLD,    // This starts or ends a drag under the crosshair.
  LL_RELEASE, // This clears the picks.
} ll_command;

void ll_input_pointer(ll_session *session, ll_pointer_action action, ll_finger finger, int flags);
void ll_input_command(ll_session *session, ll_command command, bool shift);

// With the pencil, a drag draws something new where it would otherwise pan.
void ll_input_set_pencil(ll_session *session, bool chosen);

// Returns how many fingers are down. A mouse whose button is held counts as one.
int ll_input_finger_count(const ll_session *session);

// Whether the present press is a drag or a pinch, and no longer a tap.
bool ll_input_is_dragging(const ll_session *session);

// Whether a press here would drag something.
bool ll_input_would_grab(ll_session *session, ll_spot spot, int flags);
