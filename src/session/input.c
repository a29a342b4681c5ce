#include "session/input.h"

#include <math.h>

#include "session/addon.h"

enum { MOUSE_REACH = 10, TOUCH_REACH = 20, TAP_SLACK = 6, KEY_PIXELS = 32, LEAST_SNAP = 8 };

static bool is_live(const ll_session *session) { return session->model && session->framed; }

static void point_at(ll_session *session, ll_view *view, ll_spot spot, int flags) {
  view->pointer = spot;
  view->pointing = true;
  view->reach = flags & LL_TOUCH ? TOUCH_REACH : MOUSE_REACH;
  view->drawing = session->pencil || (flags & LL_SHIFT);
}

static void handle(ll_session *session, ll_view *view, ll_gesture kind) {
  if (!LL_ASK_ADDONS(false, handle, session, view, kind))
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
  // Holding a grip is what keeps the camera still, and a steady lab wants that of a tap too.
  const bool steady = session->lab->steady && session->view.chapter < 0;
  if (steady && kind == LL_DROP) ll_session_move(session, (ll_spot){0}, (ll_spot){0}, 1, false);
  if (steady && kind == LL_TAP) session->view.grip.kind = -1;
  ll_session_refresh(session, LL_BY_USER);
  if (kind == LL_DRAG) return;
  session->view.grip.kind = 0;
  // The pencil lifts once it has drawn, so that the next drag moves what it drew.
  if (kind == LL_DROP && revision != session->model_revision) session->pencil = session->view.drawing = false;
  if (steady && kind == LL_TAP && session->model) session->framing = ll_session_framing(session);
  ll_session_end_edit(session);
}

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
  if (session->finger_count == 2) return;
  let_go(session);
  session->fingers[session->finger_count++] = finger;
  session->moved = session->finger_count == 2;
  session->pressed = finger.at;
  if (session->finger_count == 1) gesture(session, LL_GRAB);
}

static void drag(ll_session *session, int index, ll_spot to, int flags) {
  ll_finger *fingers = session->fingers;
  const ll_spot from = fingers[index].at;
  session->moved |= ll_distance(to, session->pressed) > TAP_SLACK;
  if (!session->moved) return;
  fingers[index].at = to;
  if (session->finger_count == 2) {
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
  session->fingers[index] = session->fingers[--session->finger_count];
  if (session->view.grip.kind && session->moved && !cancelled) gesture(session, LL_DROP);
  const bool tapped = !session->moved && !cancelled;
  let_go(session);
  if (tapped) gesture(session, LL_TAP);
}

void ll_input_pointer(ll_session *session, ll_pointer_action action, ll_finger finger, int flags) {
  ll_view *view = &session->view;
  int index = 0;
  while (index < session->finger_count && session->fingers[index].id != finger.id) index++;
  const bool held = index < session->finger_count;
  if (!is_live(session)) {
    session->finger_count = 0;
    return;
  }
  if (session->aiming) let_go(session);
  session->aiming = false;
  session->dirty = true;
  point_at(session, view, finger.at, flags);
  if (action == LL_DOWN && !held) press(session, finger);
  if (action == LL_MOVE && held) drag(session, index, finger.at, flags);
  if ((action == LL_UP || action == LL_CANCEL) && held) lift(session, index, action == LL_CANCEL);
  const bool panning = session->finger_count > 0 && session->moved;
  view->pointing = view->grip.kind || (action != LL_LEAVE && action != LL_CANCEL && !(flags & LL_TOUCH) && !panning);
  view->drawing &= view->pointing;
}

// Moves the crosshair, which stays in the middle of the frame, onto the lattice and then this many strides on.
static void aim(ll_session *session, int right, int down) {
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
  session->aiming = session->dirty = true;
  point_at(session, &session->view, middle, 0);
}

static void hold(ll_session *session) {
  if (session->view.grip.kind) {
    gesture(session, LL_DROP);
    return;
  }
  gesture(session, LL_GRAB);
  if (session->view.grip.kind) return;
  session->view.drawing = true;
  gesture(session, LL_GRAB);
  session->view.drawing = session->pencil;
}

static void release(ll_session *session) {
  let_go(session);
  for (const ll_key *key = session->lab->keys; key->name; key++)
    if (key->role == LL_PICK && !key->usual) ll_state_clear(&session->state, key->name);
  session->aiming = session->view.pointing = false;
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
    session->fitted = false;
    ll_session_edit(session, ll_span_of("view"), LL_BY_USER);
  } else if (command == LL_RELEASE) {
    release(session);
  } else {
    ll_session_tick(session, 1);
    aim(session, ((command == LL_RIGHT) - (command == LL_LEFT)) * far,
        ((command == LL_DOWNWARD) - (command == LL_UPWARD)) * far);
    if (command == LL_HOLD || (command == LL_CHOOSE && session->view.grip.kind)) hold(session);
    else if (command == LL_CHOOSE) gesture(session, LL_TAP);
    else if (session->view.grip.kind) gesture(session, LL_DRAG);
  }
}
