#include "session/input.h"

#include <math.h>

#include "session/addon.h"
#include "session/edit.h"
#include "session/framing.h"
#include "session/private.h"
#include "session/refresh.h"

enum { MOUSE_REACH = 10, TOUCH_REACH = 20, TAP_SLACK = 6, KEY_PIXELS = 32, LEAST_SNAP = 8 };

static bool is_live(const ll_session *session) { return session->model && session->placement != LL_UNPLACED; }

static void point_at(ll_session *session, ll_view *view, ll_spot spot, int flags) {
  view->pointer = spot;
  view->pointing = true;
  view->reach = flags & LL_TOUCH ? TOUCH_REACH : MOUSE_REACH;
  view->drawing = session->pointers.tool == LL_PENCIL || (flags & LL_SHIFT);
}

static void handle(ll_session *session, ll_view *view, ll_gesture kind) {
  for (int i = 0; i < LL_ADDON_COUNT; i++)
    if (session->addons[i]->handle && session->addons[i]->handle(session, view, kind)) return;
  session->lab->handle(session->model, view, kind, &session->state);
}

static void gesture(ll_session *session, ll_gesture kind) {
  // While the input is bad the model may be an old one, and a drag would write over what is being typed.
  if (kind == LL_GRAB && session->report.error.code && session->report.error.code != LL_EMPTY) return;
  const uint32_t revision = session->model_revision;
  handle(session, &session->view, kind);
  if (kind == LL_GRAB) {
    if (session->view.grip.kind) ll_session_end_edit(session);
    return;
  }
  // A tap is an edit of its own, even straight after typing.
  if (kind == LL_TAP) ll_present_history(session)->progress = LL_FINISHED;
  // The camera stays still while there is a grip. A steady lab wants it still for a tap too, so the tap gets a grip.
  const bool steady = session->lab->steady && session->view.chapter < 0;
  if (steady && kind == LL_DROP) ll_session_move(session, (ll_spot){0}, (ll_spot){0}, 1, false);
  if (steady && kind == LL_TAP) session->view.grip.kind = -1;
  ll_session_refresh(session, LL_BY_USER);
  if (kind == LL_DRAG) return;
  session->view.grip.kind = 0;
  // The pencil is put away once it has drawn, so that the next drag moves what it drew.
  if (kind == LL_DROP && revision != session->model_revision) {
    session->pointers.tool = LL_HAND;
    session->view.drawing = false;
  }
  if (steady && kind == LL_TAP && session->model) session->framing = ll_session_framing(session);
  ll_session_end_edit(session);
}

void ll_input_set_pencil(ll_session *session, bool chosen) { session->pointers.tool = chosen ? LL_PENCIL : LL_HAND; }

int ll_input_finger_count(const ll_session *session) { return session->pointers.finger_count; }

bool ll_input_is_dragging(const ll_session *session) { return session->pointers.press == LL_DRAGGING; }

bool ll_input_would_grab(ll_session *session, ll_spot spot, int flags) {
  if (!is_live(session)) return false;
  ll_view view = session->view;
  point_at(session, &view, spot, flags);
  handle(session, &view, LL_GRAB);
  return view.grip.kind != 0;
}

static void let_go(ll_session *session) {
  if (!session->view.grip.kind) return;
  session->view.grip.kind = 0;
  ll_session_end_edit(session);
}

static void press(ll_session *session, ll_finger finger) {
  if (session->pointers.finger_count == 2) return;
  let_go(session);
  session->pointers.fingers[session->pointers.finger_count++] = finger;
  session->pointers.press = session->pointers.finger_count == 2 ? LL_DRAGGING : LL_TAPPING;
  session->pointers.pressed_at = finger.at;
  if (session->pointers.finger_count == 1) gesture(session, LL_GRAB);
}

static void drag(ll_session *session, int index, ll_spot to, int flags) {
  ll_finger *fingers = session->pointers.fingers;
  const ll_spot from = fingers[index].at;
  if (ll_distance(to, session->pointers.pressed_at) > TAP_SLACK) session->pointers.press = LL_DRAGGING;
  if (!ll_input_is_dragging(session)) return;
  fingers[index].at = to;
  if (session->pointers.finger_count == 2) {
    const ll_spot other = fingers[1 - index].at;
    ll_session_move(session, ll_between(from, other, 0.5), ll_between(to, other, 0.5),
                    fmax(ll_distance(to, other), 8) / fmax(ll_distance(from, other), 8), false);
  } else if (session->view.grip.kind) {
    gesture(session, LL_DRAG);
  } else if (!(flags & LL_NO_PAN)) {
    ll_session_move(session, from, to, 1, false);
  }
}

static void lift(ll_session *session, int index, bool cancelled) {
  session->pointers.fingers[index] = session->pointers.fingers[--session->pointers.finger_count];
  if (session->view.grip.kind && ll_input_is_dragging(session) && !cancelled) gesture(session, LL_DROP);
  const bool tapped = !ll_input_is_dragging(session) && !cancelled;
  let_go(session);
  if (tapped) gesture(session, LL_TAP);
}

void ll_input_pointer(ll_session *session, ll_pointer_action action, ll_finger finger, int flags) {
  ll_view *view = &session->view;
  int index = 0;
  while (index < session->pointers.finger_count && session->pointers.fingers[index].id != finger.id) index++;
  const bool held = index < session->pointers.finger_count;
  if (!is_live(session)) {
    session->pointers.finger_count = 0;
    return;
  }
  if (session->pointers.device == LL_CROSSHAIR) let_go(session);
  session->pointers.device = LL_MOUSE_OR_FINGER;
  session->needs_redraw = true;
  point_at(session, view, finger.at, flags);
  if (action == LL_DOWN && !held) press(session, finger);
  if (action == LL_MOVE && held) drag(session, index, finger.at, flags);
  if ((action == LL_UP || action == LL_CANCEL) && held) lift(session, index, action == LL_CANCEL);
  const bool panning = session->pointers.finger_count > 0 && ll_input_is_dragging(session);
  view->pointing = view->grip.kind || (action != LL_LEAVE && action != LL_CANCEL && !(flags & LL_TOUCH) && !panning);
  view->drawing &= view->pointing;
}

// Moves the crosshair by this many strides, and onto the lattice. It stays in the middle while the picture moves.
static void move_crosshair(ll_session *session, int right, int down) {
  const ll_camera *camera = &session->view.camera;
  const ll_spot middle = {camera->width / 2, camera->height / 2};
  const double stride = camera->unit >= LEAST_SNAP ? camera->unit : KEY_PIXELS;
  ll_spot target = {middle.x + right * stride, middle.y + down * stride};
  if (camera->unit >= LEAST_SNAP) {
    const bool cells = session->lab->picks_cells;
    const ll_point point = cells ? ll_camera_cell(camera, target) : ll_camera_nearest(camera, target);
    target = ll_between(ll_camera_spot(camera, point.x, point.y),
                        ll_camera_spot(camera, (ll_wide)point.x + cells, (ll_wide)point.y + cells), 0.5);
  }
  if (ll_distance(target, middle) > 0.01) ll_session_move(session, target, middle, 1, false);
  session->pointers.device = LL_CROSSHAIR;
  session->needs_redraw = true;
  point_at(session, &session->view, middle, 0);
}

static void start_or_end_drag(ll_session *session) {
  if (session->view.grip.kind) {
    gesture(session, LL_DROP);
    return;
  }
  gesture(session, LL_GRAB);
  if (session->view.grip.kind) return;
  session->view.drawing = true;
  gesture(session, LL_GRAB);
  session->view.drawing = session->pointers.tool == LL_PENCIL;
}

static void clear_picks(ll_session *session) {
  let_go(session);
  for (const ll_key *key = session->lab->keys; key->name; key++)
    if (key->role == LL_PICK && !key->usual) ll_state_clear(&session->state, key->name);
  session->pointers.device = LL_MOUSE_OR_FINGER;
  session->view.pointing = false;
  ll_session_refresh(session, LL_BY_USER);
}

void ll_input_command(ll_session *session, ll_command command, bool shift) {
  if (!is_live(session)) return;
  const ll_spot middle = {session->view.camera.width / 2, session->view.camera.height / 2};
  const int far = shift ? 5 : 1;
  if (command == LL_ZOOM_IN || command == LL_ZOOM_OUT) {
    const double factor = shift ? 27 : 2;
    ll_session_move(session, middle, middle, command == LL_ZOOM_IN ? factor : 1 / factor, true);
  } else if (command == LL_FIT) {
    session->placement = LL_OUTDATED;
    ll_session_edit(session, ll_span_of("view"), LL_BY_USER);
  } else if (command == LL_RELEASE) {
    clear_picks(session);
  } else {
    ll_session_tick(session, 1);
    move_crosshair(session, ((command == LL_RIGHT) - (command == LL_LEFT)) * far,
                   ((command == LL_DOWNWARD) - (command == LL_UPWARD)) * far);
    if (command == LL_HOLD || (command == LL_CHOOSE && session->view.grip.kind)) start_or_end_drag(session);
    else if (command == LL_CHOOSE) gesture(session, LL_TAP);
    else if (session->view.grip.kind) gesture(session, LL_DRAG);
  }
}
