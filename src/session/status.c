#include "session/status.h"

#include "session/access.h"
#include "session/addon.h"
#include "session/input.h"
#include "session/keys.h"
#include "session/link.h"
#include "session/picture.h"
#include "session/private.h"

static void write_keys(const ll_session *session, ll_text *json) {
  ll_json_open(json, "keys", '{');
  for (int i = 1; session->lab && session->lab->keys[i].name; i++) {
    const char *key = session->lab->keys[i].name;
    if (ll_state_has(&session->state, key)) ll_json_span(json, key, ll_state_get(&session->state, key));
  }
  for (const char *const *key = ll_shared_keys; *key; key++)
    if (ll_state_has(&session->state, *key)) ll_json_span(json, *key, ll_state_get(&session->state, *key));
  ll_text_char(json, '}');
}

static void write_figure(ll_session *session, ll_text *json) {
  const ll_lab *lab = session->lab;
  const ll_view *view = &session->view;
  ll_view seen = *view;
  if (session->placement == LL_UNPLACED) seen.camera = (ll_camera){.unit = 1, .y_sign = 1}, seen.pointing = false;
  bool withheld = false;
  for (int i = 0; i < LL_ADDON_COUNT; i++)
    if (session->addons[i]->describe) withheld |= session->addons[i]->describe(session, &seen, json);
  if (withheld) return;
  if (ll_session_solved(session)) {
    const ll_extent size = lab->measure(session->model);
    ll_fault refusal = {0};
    ll_text_fits(size, &refusal);
    ll_fault_write(&refusal, "refusal", json);
    ll_json_open(json, "size", '{');
    LL_RECORD(json, size, LL_INT(rows, size.rows), LL_INT(columns, size.columns));
    ll_text_char(json, '}');
  }
  ll_json_number(json, "stages", lab->stages(session->model));
  lab->describe(session->model, &seen, json);
  if (view->chapter < 0) return;
  ll_json_open(json, "step", '{');
  LL_RECORD(json, place, LL_WORD(chapter, lab->walk->chapters[view->chapter]), LL_INT(k, view->step));
  ll_json_bool(json, "asking", view->asking);
  ll_json_number(json, "guess", view->guess);
  lab->walk->explain(session->model, view, json);
  ll_text_char(json, '}');
}

// The colour 0 stands for a hidden row, so black is written as 1.
static void write_colours(const ll_view *view, const ll_palette *palette, ll_text *json) {
  for (const ll_row_style *style = view->styles; style < view->styles + view->style_count; style++)
    ll_json_number(json, NULL, style->hidden ? 0 : LL_MAX(palette->colours[style->role], 1));
}

void ll_session_status(ll_session *session, ll_text *json) {
  const ll_view *view = &session->view;
  const ll_palette palette = ll_session_palette(session);
  ll_json_open(json, NULL, '{');
  ll_json_number(json, "revision", session->revision);
  ll_json_number(json, "modelRevision", session->model_revision);
  ll_json_number(json, "percent", (int)(session->progress * 100));
  ll_json_bool(json, "canUndo", ll_history_peek(ll_present_history(session), -1));
  ll_json_bool(json, "canRedo", ll_history_peek(ll_present_history(session), 1));
  ll_json_bool(json, "pencil", session->pointers.tool == LL_PENCIL);
  ll_json_bool(json, "pointing", view->pointing);
  ll_json_bool(json, "grabs", view->pointing && ll_input_would_grab(session, view->pointer, 0));
  ll_fault_write(&session->link_error, "linkError", json);
  ll_json_open(json, "series", '[');
  if (view->styles && ll_state_has(&session->state, "colours")) write_colours(view, &palette, json);
  else
    for (int i = 0; i < LL_SERIES_COUNT; i++) ll_json_number(json, NULL, palette.colours[LL_SERIES + i]);
  ll_text_char(json, ']');
  if (ll_session_needs_lettering(session)) ll_json_bool(json, "lettering", true);
  write_keys(session, json);
  if (session->lab) {
    ll_json_string(json, "lab", session->lab->name);
    ll_json_names(json, "layers", session->lab->layers, ~0U);
    ll_json_names(json, "shown", session->lab->layers, view->layers);
  }
  if (session->lab && session->model) write_figure(session, json);
  ll_text_char(json, '}');
}

void ll_session_chapters(ll_session *session, ll_text *json) {
  ll_json_open(json, NULL, '[');
  for (int chapter = 0; session->model && session->progress >= 1 && session->lab->walk->chapters[chapter]; chapter++) {
    const ll_walk *walk = session->lab->walk;
    const ll_wide length = ll_chapter_length(session, chapter);
    if (length == 0) continue;
    ll_wide stops[LL_MAX_STOPS];
    const bool chosen = length > LL_SHORT_CHAPTER || walk->sparse >> chapter & 1;
    const int count = chosen ? walk->stops(session->model, chapter, stops) : 0;
    ll_json_open(json, NULL, '{');
    LL_RECORD(json, chapter, LL_WORD(name, walk->chapters[chapter]), LL_INT(length, length));
    ll_json_open(json, "stops", '[');
    for (int i = 0; i < (count ? count : LL_MIN(length, LL_MAX_STOPS)); i++)
      ll_json_integer(json, NULL, count ? stops[i] : i + 1 < LL_MAX_STOPS ? i + 1 : length);
    ll_text_put(json, "]}");
  }
  ll_text_char(json, ']');
}
