// The exports that web/judge needs to step through a learner's program on the figure.
#include <math.h>

#include "host/host.h"
#include "judge/judge.h"
#include "session/session.h"

// Returns the integers of a solved session's input, with a space after each.
LL_EXPORT ll_text *bridge_numbers(ll_session *session) {
  ll_text *reply = ll_fresh_reply();
  ll_judge_of(ll_session_lab(session))->inputs->write_model(ll_session_model(session), reply);
  return reply;
}

// Returns the lattice point of the answer's first cell, as JSON, or NULL if its cells are not lattice points.
LL_EXPORT ll_text *bridge_first_point(ll_session *session) {
  const ll_lab *lab = ll_session_lab(session);
  if (!ll_session_solved(session) || !lab->first_cell) return NULL;
  ll_view view = *ll_session_view(session);
  const ll_rect rect = lab->frame(ll_session_model(session), &view).rect;
  view.camera = (ll_camera){.anchor = {(int64_t)rect.x1, (int64_t)rect.y1}, .unit = 1, .y_sign = lab->y_sign};
  ll_spot centre;
  if (!lab->first_cell(ll_session_model(session), &view, &centre) || centre.x != floor(centre.x)) return NULL;
  const ll_point point = ll_camera_nearest(&view.camera, centre);
  ll_text *json = ll_fresh_reply();
  LL_PRINT(json, "[\"#\",\"#\"]", point.x, point.y);
  return json;
}
