#include "session/picture.h"

#include <string.h>

#include "draw/lettering.h"
#include "session/addon.h"
#include "session/framing.h"
#include "session/private.h"

bool ll_session_needs_redraw(const ll_session *session) { return session->needs_redraw; }
void ll_session_request_redraw(ll_session *session) { session->needs_redraw = true; }
void ll_session_note_drawn(ll_session *session) { session->needs_redraw = false; }

void ll_session_set_appearance(ll_session *session, ll_appearance appearance) {
  session->needs_redraw |= appearance.dark != session->appearance.dark ||
                           memcmp(appearance.colours, session->appearance.colours, sizeof appearance.colours) != 0;
  session->appearance = appearance;
  if (!appearance.animated) ll_session_start_motion(session, false);
}

ll_palette ll_session_palette(const ll_session *session) {
  const ll_span theme = ll_state_get(&session->state, "theme");
  const bool dark = ll_span_is(theme, "dark") || (session->appearance.dark && !ll_span_is(theme, "light"));
  return ll_palette_of(dark, session->appearance.colours);
}

void ll_session_set_words(ll_session *session, ll_span words) {
  session->words = (ll_phrase){""};
  if (ll_span_length(words) < sizeof session->words.text) memcpy(session->words.text, words.at, ll_span_length(words));
  session->view.words = session->words.text;
  session->needs_redraw = true;
}

bool ll_session_needs_lettering(const ll_session *session) {
  bool lacking = session->needs_lettering;
  for (ll_span rest = ll_span_of(session->words.text); rest.at < rest.end;) lacking |= ll_span_take(&rest) > '~';
  return lacking;
}

void ll_session_set_stage(ll_session *session, int stage, double phase) {
  session->view.stage = stage;
  session->view.phase = phase;
}

void ll_session_set_highlights(ll_session *session, ll_highlights highlights) {
  ll_highlights_free(&session->highlights);
  session->highlights = highlights;
  if (highlights.failed) session->link_error = LL_FAULT(LL_OUT_OF_MEMORY, 0);
  ll_session_reframe(session, true);
  session->needs_redraw = true;
}

void ll_session_add_highlight(ll_session *session, ll_highlight cell) {
  if (!LL_PUSH(&session->highlights.cells, cell)) session->link_error = LL_FAULT(LL_OUT_OF_MEMORY, 0);
  session->needs_redraw = true;
}

const ll_highlights *ll_session_highlights(const ll_session *session) { return &session->highlights; }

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
  if (!session->model || session->placement == LL_UNPLACED) return;
  bool drawn = false;
  for (int i = 0; i < LL_ADDON_COUNT; i++)
    if (session->addons[i]->draw_under) drawn |= session->addons[i]->draw_under(session, view, scene);
  ll_spot first;
  const bool by_cell = !drawn && session->lab->first_cell && session->lab->first_cell(session->model, view, &first);
  if (by_cell) ll_highlights_reserve(&session->highlights, first, view->camera.unit, scene);
  if (!drawn) session->lab->draw(session->model, view, scene);
  if (by_cell) ll_highlights_draw(&session->highlights, first, view->camera.unit, scene);
  for (int i = 0; i < LL_ADDON_COUNT; i++)
    if (session->addons[i]->draw_over) session->addons[i]->draw_over(session, view, scene);
  if (ll_session_needs_lettering(session)) ll_find_lettering(scene);
  if (session->pointers.device == LL_CROSSHAIR) draw_crosshair(scene, view->pointer);
}

void ll_session_draw_through(ll_session *session, ll_camera camera, ll_scene *scene) {
  const ll_camera own = session->view.camera;
  session->view.camera = camera;
  ll_session_draw(session, scene);
  session->view.camera = own;
}
