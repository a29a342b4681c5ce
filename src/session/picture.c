// The whole picture: the lab's figure, a check's wrong cells, the add-ons, and the keyboard's crosshair.
#include "draw/lettering.h"
#include "session/addon.h"

ll_palette ll_session_palette(const ll_session *session) {
  const ll_span theme = ll_state_get(&session->state, "theme");
  return ll_palette_of(ll_span_is(theme, "dark") || (session->dark && !ll_span_is(theme, "light")), session->colours);
}

static void draw_crosshair(ll_scene *scene, ll_spot at) {
  for (int arm = 0; arm < 4; arm++) {
    const ll_spot out = {(arm == 0) - (arm == 1), (arm == 2) - (arm == 3)};
    const ll_spot from = {at.x + out.x * 7, at.y + out.y * 7}, to = {at.x + out.x * 18, at.y + out.y * 18};
    ll_draw_segment(scene, from, to, 4, LL_SOLID(LL_PAPER));
    ll_draw_segment(scene, from, to, 2, LL_SOLID(LL_TEXT));
  }
}

void ll_session_draw(const ll_session *session, ll_scene *scene) {
  ll_view seen = session->view, *view = &seen;
  ll_scene_begin(scene, view->camera.width, view->camera.height, ll_session_palette(session));
  if (!session->model || !session->framed) return;
  const bool drawn = LL_ASK_ADDONS(true, draw_under, session, view, scene);
  ll_spot first;
  const bool by_cell = !drawn && session->lab->first_cell && session->lab->first_cell(session->model, view, &first);
  if (by_cell) ll_wrong_cells_reserve(&session->wrong_cells, first, view->camera.unit, scene);
  if (!drawn) session->lab->draw(session->model, view, scene);
  if (by_cell) ll_wrong_cells_draw(&session->wrong_cells, first, view->camera.unit, scene);
  LL_TELL_ADDONS(draw_over, session, view, scene);
  if (session->lettering) ll_find_lettering(scene);
  if (session->aiming) draw_crosshair(scene, view->pointer);
}
