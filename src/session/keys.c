#include "session/keys.h"

#include "session/access.h"
#include "session/private.h"

static const struct {
  const char *key, *const *values;
} choices[] = {{"lang", LL_NAMES(lang, "ko", "en")},
               {"theme", LL_NAMES(theme, "light", "dark")},
               {"controls", LL_NAMES(controls, "full", "compact", "none")},
               {"mode", LL_NAMES(mode, "explore", "learn", "debug")}};

static const char *const *const parts = LL_NAMES(part, "picture", "input", "answer", "steps", "sentence", "code");

const char *ll_bad_shared_key(const ll_state *state) {
  for (int i = 0; i < LL_COUNT(choices); i++)
    if (ll_state_has(state, choices[i].key) && ll_span_find(ll_state_get(state, choices[i].key), choices[i].values) < 0)
      return choices[i].key;
  if (ll_state_has(state, "view") && !ll_read_rect(state, "view", &(ll_rect){0})) return "view";
  return ll_read_names(state, "parts", parts, &(uint32_t){0}) ? NULL : "parts";
}

bool ll_read_rect(const ll_state *state, const char *key, ll_rect *rect) {
  ll_wide v[4];
  if (ll_state_integers(state, key, v, 4) != 4) return false;
  *rect = ll_rect_union((ll_rect){v[0], v[1], v[0], v[1]}, (ll_rect){v[2], v[3], v[2], v[3]});
  return true;
}

bool ll_read_names(const ll_state *state, const char *key, const char *const *names, uint32_t *listed) {
  bool known = true;
  *listed = 0;
  for (ll_span rest = ll_state_get(state, key); rest.at < rest.end;) {
    while (rest.at < rest.end && *rest.at == ' ') rest.at++;
    const int index = ll_span_find(ll_span_cut(&rest, ','), names);
    known &= index >= 0;
    if (index >= 0) *listed |= 1U << index;
  }
  return known && (*listed || !ll_state_has(state, key));
}

ll_wide ll_chapter_length(const ll_session *session, int chapter) {
  const bool offered = !session->chapters || session->chapters >> chapter & 1;
  return offered ? session->lab->walk->length(session->model, chapter) : 0;
}

// Unknown layers are passed over, like unknown keys: they may be a later release's.
bool ll_read_layers(ll_session *session) {
  ll_view *view = &session->view;
  view->layers_chosen = ll_state_has(&session->state, "show");
  view->layers = session->lab->usual_layers;
  if (view->layers_chosen) ll_read_names(&session->state, "show", session->lab->layers, &view->layers);
  uint32_t unusual = 0, answer = 0;
  for (int layer = 0; session->lab->layers[layer]; layer++) {
    unusual |= (view->layers ^ session->lab->usual_layers) & 1U << layer;
    answer |= (uint32_t)ll_span_is(ll_span_of(session->lab->layers[layer]), "answer") << layer;
  }
  // A reader who only hides the answer has not chosen the other layers.
  view->layers_chosen &= unusual != answer;
  return unusual == 0;
}

bool ll_read_step(ll_session *session) {
  const ll_walk *walk = session->lab->walk;
  ll_span number = ll_state_get(&session->state, "step");
  const bool named = ll_span_has(number, '.');
  int chapter = named ? ll_span_find(ll_span_cut(&number, '.'), walk->chapters) : 0;
  ll_wide step = 1;
  if (!named && ll_span_is(number, "start")) chapter = ll_chapter_length(session, walk->first) ? walk->first : 0;
  else if (chapter < 0 || !ll_span_integers(number, &step, 1) || step < 1) return false;
  // A number with no chapter counts through all the chapters. An old step that an edit has cut off moves to the
  // nearest one that is left.
  for (; walk->chapters[chapter]; chapter++) {
    const ll_wide length = ll_chapter_length(session, chapter);
    if (step <= length || (named && session->step_age == LL_OLD_STEP && length > 0)) {
      session->view.chapter = chapter;
      session->view.step = LL_MIN(step, length);
      break;
    }
    if (named && session->step_age == LL_NEW_STEP) return false;
    step = named ? 1 : step - length;
  }
  if (!walk->chapters[chapter]) return false;
  if (ll_session_solved(session)) {
    ll_text written = {0};
    ll_text_put(&written, walk->chapters[chapter]);
    LL_PRINT(&written, ".#", session->view.step);
    ll_state_adopt(&session->state, "step", &written);
    ll_state_take_change(&session->state, "step");
  }
  return true;
}
