// Places the camera: on the key `view` if there is one, and otherwise on what the lab asks to show.
#pragma once

#include "session/types.h"

// Returns what Fit shows. The session must have a model.
ll_framing ll_session_framing(const ll_session *session);

// Whether any of what Fit shows is in the frame.
bool ll_session_in_sight(const ll_session *session);

void ll_session_resize(ll_session *session, double width, double height);

// Moves the camera if it no longer shows what it should.
void ll_session_reframe(ll_session *session, bool glide);

// Zooms by this factor and takes what was at `from` to `to`. The key `view` records where that leaves the camera.
void ll_session_move(ll_session *session, ll_spot from, ll_spot to, double zoom, bool glide);

// Starts the motion of the step that is shown or, outside the walkthrough, the growth of a figure that grows. Without
// `animate`, or where motion is turned off, it shows their end. A figure grows only where the camera leaps to it: a
// glide ends the growth.
void ll_session_start_motion(ll_session *session, bool animate);

// Advances the animations, and returns whether one is still running.
bool ll_session_tick(ll_session *session, double seconds);
bool ll_session_is_animating(const ll_session *session);
