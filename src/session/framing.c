#include "session/framing.h"

#include <math.h>

#include "session/access.h"
#include "session/addon.h"
#include "session/keys.h"
#include "session/private.h"

static const double GLIDE_SECONDS = 0.3, STEP_SECONDS = 0.8, GROWTH_SECONDS = 0.6;

static double closest_unit(const ll_camera *camera) { return fmax(fmin(camera->width, camera->height) / 3, 1); }

// The camera glides only over a short way, because a long glide is a blur.
static bool is_near(const ll_camera *from, const ll_camera *to) {
  const ll_camera *wider = from->unit < to->unit ? from : to, *closer = wider == from ? to : from;
  const ll_spot centre = ll_camera_spot(wider, closer->anchor.x, closer->anchor.y);
  return closer->unit / wider->unit < 3000 && ll_distance(centre, (ll_spot){wider->width / 2, wider->height / 2}) <
                                                  2 * (wider->width + wider->height) + wider->unit;
}

static void go_to(ll_session *session, ll_camera camera, ll_placement placement, bool glide) {
  ll_motion *motion = &session->motion;
  glide = glide && session->placement != LL_UNPLACED && session->appearance.animated &&
          is_near(&session->view.camera, &camera);
  motion->from = session->view.camera;
  motion->to = camera;
  motion->glide = glide ? 0 : 1;
  if (!glide) session->view.camera = camera;
  // A glide leads from the old figure to the new one, so the new one is whole from the start.
  else if (session->view.chapter < 0) ll_session_start_motion(session, false);
  session->placement = placement;
  session->needs_redraw = true;
}

static bool same_framing(const ll_framing *a, const ll_framing *b) {
  return a->rect.x1 == b->rect.x1 && a->rect.y1 == b->rect.y1 && a->rect.x2 == b->rect.x2 && a->rect.y2 == b->rect.y2 &&
         a->margin.left == b->margin.left && a->margin.top == b->margin.top && a->margin.right == b->margin.right &&
         a->margin.bottom == b->margin.bottom;
}

ll_framing ll_session_framing(const ll_session *session) {
  ll_framing framing = session->lab->frame(session->model, &session->view);
  ll_highlights_frame(&session->highlights, session->lab, session->model, session->view, &framing.rect);
  for (int i = 0; i < LL_ADDON_COUNT; i++)
    if (session->addons[i]->frame) session->addons[i]->frame(session, &framing);
  return framing;
}

void ll_session_reframe(ll_session *session, bool glide) {
  ll_camera camera = session->view.camera;
  if (!session->model || camera.width <= 0 || camera.height <= 0) return;
  camera.y_sign = session->lab->y_sign;
  ll_area room = {0, 0, camera.width, camera.height};
  ll_rect rect;
  if (ll_read_rect(&session->state, "view", &rect)) {
    if (session->placement == LL_ON_VIEW_KEY) return;
    ll_camera_fit(&camera, rect, room, INFINITY);
    go_to(session, camera, LL_ON_VIEW_KEY, glide);
    return;
  }
  const bool mid_edit = session->typing == LL_CAMERA_WAITING || session->view.grip.kind || !ll_session_solved(session);
  if (session->placement == LL_FITTED && mid_edit) return;
  const ll_framing framing = ll_session_framing(session);
  if (session->placement == LL_FITTED && same_framing(&framing, &session->framing)) return;
  // In a tiny frame the margins shrink, to leave the figure a quarter of it.
  const double squeeze = fmin(1, 0.75 * fmin(camera.width / (framing.margin.left + framing.margin.right),
                                             camera.height / (framing.margin.top + framing.margin.bottom)));
  room = (ll_area){framing.margin.left * squeeze, framing.margin.top * squeeze,
                   camera.width - framing.margin.right * squeeze, camera.height - framing.margin.bottom * squeeze};
  ll_camera_fit(&camera, framing.rect, room, closest_unit(&camera));
  go_to(session, camera, LL_FITTED, glide);
  session->framing = framing;
}

// Returns the smallest lattice rectangle that holds the whole frame, to within half a pixel.
static ll_rect rect_around_frame(const ll_camera *camera) {
  ll_rect rect = ll_camera_rect(camera);
  const ll_area area = ll_camera_area(camera, rect);
  const bool top = area.top > 0.5, bottom = area.bottom < camera->height - 0.5;
  rect.x1 -= area.left > 0.5;
  rect.x2 += area.right < camera->width - 0.5;
  rect.y1 -= camera->y_sign > 0 ? top : bottom;
  rect.y2 += camera->y_sign > 0 ? bottom : top;
  return rect;
}

bool ll_session_in_sight(const ll_session *session) {
  if (!session->model || session->placement == LL_UNPLACED) return false;
  const ll_rect seen = rect_around_frame(&session->view.camera);
  const ll_rect figure = ll_session_framing(session).rect;
  return figure.x1 <= seen.x2 && seen.x1 <= figure.x2 && figure.y1 <= seen.y2 && seen.y1 <= figure.y2;
}

void ll_session_resize(ll_session *session, double width, double height) {
  if (width == session->view.camera.width && height == session->view.camera.height) return;
  session->view.camera.width = width;
  session->view.camera.height = height;
  session->placement = LL_UNPLACED;
  session->needs_redraw = true;
  ll_session_reframe(session, false);
}

// Keeps some of a bounded figure in the frame.
static void keep_in_sight(ll_camera *camera, ll_point size) {
  const ll_area figure = ll_camera_area(camera, (ll_rect){0, 0, size.x, size.y});
  const double least = fmin(camera->width, camera->height) / 5;
  ll_camera_pan(camera, fmax(least - figure.right, 0) - fmax(figure.left - camera->width + least, 0),
                fmax(least - figure.bottom, 0) - fmax(figure.top - camera->height + least, 0));
}

void ll_session_move(ll_session *session, ll_spot from, ll_spot to, double zoom, bool glide) {
  if (!session->model || session->placement == LL_UNPLACED) return;
  ll_camera camera = glide && session->motion.glide < 1 ? session->motion.to : session->view.camera;
  const ll_point size = session->lab->frame(session->model, &session->view).size;
  const double span = size.x ? 4 * (double)LL_MAX(size.x, size.y) : 0x1p62;
  const double farthest = fmin(fmin(camera.width, camera.height) / span, camera.unit);
  ll_camera_zoom(&camera, from, fmax(farthest, fmin(camera.unit * zoom, fmax(closest_unit(&camera), camera.unit))));
  ll_camera_pan(&camera, to.x - from.x, to.y - from.y);
  if (size.x) keep_in_sight(&camera, size);
  go_to(session, camera, LL_ON_VIEW_KEY, glide);

  const ll_rect rect = rect_around_frame(&camera);
  ll_state_put(&session->state, "view", LL_PHRASE("#,#,#,#", rect.x1, rect.y1, rect.x2, rect.y2).text);
  // The key holds whole units, so most frames of a pan leave the link as it is, and give the shell nothing to do.
  session->revision += ll_state_take_change(&session->state, "view");
}

void ll_session_start_motion(ll_session *session, bool animate) {
  // While the camera waits for the typing to pause, it may show only a corner of the figure.
  const bool grows = ll_session_solved(session) && session->lab->grows && session->typing != LL_CAMERA_WAITING;
  const bool moves = session->view.chapter >= 0 || grows;
  session->motion.step = session->view.phase = animate && moves && session->appearance.animated ? 0 : 1;
}

static double eased(double part) { return part * part * (3 - 2 * part); }

bool ll_session_tick(ll_session *session, double seconds) {
  ll_motion *motion = &session->motion;
  if (motion->glide < 1) {
    motion->glide = fmin(motion->glide + seconds / GLIDE_SECONDS, 1);
    session->view.camera =
        motion->glide < 1 ? ll_camera_between(&motion->from, &motion->to, eased(motion->glide)) : motion->to;
    session->needs_redraw = true;
  }
  if (motion->step < 1) {
    motion->step = fmin(motion->step + seconds / (session->view.chapter < 0 ? GROWTH_SECONDS : STEP_SECONDS), 1);
    session->view.phase = eased(motion->step);
    session->needs_redraw = true;
  }
  return ll_session_is_animating(session);
}

bool ll_session_is_animating(const ll_session *session) {
  return session->motion.glide < 1 || session->motion.step < 1;
}
