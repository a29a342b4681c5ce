// A session's fields. Only the sources in this folder include this header.
#pragma once

#include "session/highlights.h"
#include "session/history.h"
#include "session/types.h"

// What the camera shows. framing.c places it again when that is no longer what the keys ask for.
typedef enum ll_placement {
  LL_UNPLACED,    // The lab or the frame is new, so nothing is drawn until the camera has jumped into place.
  LL_OUTDATED,    // The camera must glide to a new place, even if the lab asks for the same framing.
  LL_FITTED,      // The camera shows the session's `framing`.
  LL_ON_VIEW_KEY, // The camera shows the rectangle in the key `view`.
} ll_placement;

typedef enum ll_typing {
  LL_NOT_TYPING,    // The last edit is whole, or the typing has paused.
  LL_CAMERA_WAITING // More keys are likely, so the camera stays where it is.
} ll_typing;

// A bad input gives no model, and an earlier one is drawn so that the picture does not vanish.
typedef enum ll_model_source { LL_LAST_GOOD_INPUT, LL_INPUT_BEFORE_TYPING } ll_model_source;

// A step that was just asked for and does not exist is an error. An older one follows edits as far as it can.
typedef enum ll_step_age { LL_OLD_STEP, LL_NEW_STEP } ll_step_age;

// A press is a tap until its finger moves or a second finger comes down.
typedef enum ll_press { LL_TAPPING, LL_DRAGGING } ll_press;

// What points at the figure. The keyboard points with a crosshair in the middle of the frame.
typedef enum ll_pointing_device { LL_MOUSE_OR_FINGER, LL_CROSSHAIR } ll_pointing_device;

// What a drag does where there is nothing to grab.
typedef enum ll_drag_tool { LL_HAND, LL_PENCIL } ll_drag_tool;

typedef struct ll_pointers {
  ll_finger fingers[2];
  int finger_count;
  ll_spot pressed_at;
  ll_press press;
  ll_pointing_device device;
  ll_drag_tool tool;
} ll_pointers;

// The two animations: a glide of the camera, and the motion of a step.
typedef struct ll_motion {
  ll_camera from, to;
  double glide, step; // Each runs from 0 to 1, and rests at 1.
} ll_motion;

struct ll_session {
  // These say how the figure is being looked at.
  ll_view view;
  ll_framing framing;
  ll_motion motion;
  ll_pointers pointers;
  ll_highlights highlights;
  ll_appearance appearance;
  ll_placement placement;
  ll_phrase words; // The view's `words` point here.

  // The keys are the figure. The lab, the model and the report below are worked out from them.
  ll_state state;
  ll_text unread_link; // A link that could not be opened at all is kept whole.
  ll_fault link_error; // This is the first fault in a key other than the input.
  ll_history histories[LL_LAB_COUNT];
  ll_state before_typing; // This is the figure that the present run of typing began from, if that was good.

  const ll_lab *lab; // NULL while the link names no lab that exists.
  void *model;
  double progress; // The lab's work is done at 1.
  ll_report report;
  uint32_t chapters; // Each chapter that the key `chapters` names has a bit. Without that key this is 0.
  ll_model_source model_source;
  ll_step_age step_age;
  ll_typing typing;

  const struct ll_addon *const *addons;
  void *addon_data[LL_ADDON_COUNT];

  uint32_t revision;       // This counts changes to the keys.
  uint32_t model_revision; // This counts changes to the model or the report.
  bool needs_lettering;    // An add-on has a label that the font lacks.
  bool needs_redraw;
};

// Each lab has its own history, so that undoing never changes the lab.
static inline ll_history *ll_present_history(ll_session *session) {
  return &session->histories[session->lab ? ll_lab_index(session->lab) : 0];
}
