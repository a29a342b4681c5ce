#include "exercise/seed.h"

#include "labs/exercise.h"

bool ll_read_seed(const ll_state *state, ll_wide *seed) { return ll_state_integers(state, "seed", seed, 1) == 1; }

static bool has_input(const ll_session *session, ll_span input) {
  if (!ll_session_model(session) || ll_session_report(session)->error.code) return false;
  ll_text written = {0};
  ll_session_lab(session)->write_input(ll_session_model(session), LL_FOR_LINK, &written);
  const bool same = ll_span_equals(ll_text_span(&written), input);
  ll_text_free(&written);
  return same;
}

bool ll_shows_example(const ll_session *session) {
  const ll_phrase example = ll_session_lab(session)->example(ll_session_keys(session));
  return has_input(session, ll_span_of(example.text));
}

bool ll_shows_seed(const ll_session *session) {
  const ll_state *state = ll_session_keys(session);
  const ll_key *keys = ll_session_lab(session)->keys;
  ll_wide seed;
  if (!ll_read_seed(state, &seed)) return false;
  ll_state seeded = {0};
  for (const ll_key *key = keys; key->name; key++)
    if (key->role == LL_OPTION && ll_state_has(state, key->name))
      ll_state_set(&seeded, key->name, ll_state_get(state, key->name));
  ll_session_lab(session)->exercise->generate(seed, &seeded);
  bool same = has_input(session, ll_state_get(&seeded, keys[0].name));
  for (const ll_key *key = keys; key->name; key++)
    same &= key->role != LL_OPTION || ll_span_equals(ll_state_get(state, key->name), ll_state_get(&seeded, key->name));
  ll_state_free(&seeded);
  return same;
}
