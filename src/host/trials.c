// A lab's test inputs, for web/judge/search. They cross as int32s, row after row; `lab` is a position in LL_LABS.
#include "host/host.h"
#include "labs/tester.h"

#define TESTER(name) &ll_##name##_tester,
static const ll_tester *const testers[] = {LL_LABS(TESTER)};

static ll_trial trial_in(int lab, int32_t *cells, const int32_t *end) {
  return (ll_trial){cells, testers[lab]->width, (int)(end - cells) / testers[lab]->width};
}

static size_t size_of(int lab, int rows) { return (size_t)(rows * testers[lab]->width) * sizeof(int32_t); }

LL_EXPORT ll_text *bridge_tester(int lab) {
  ll_text *json = ll_fresh_reply();
  ll_text_char(json, '{');
  ll_json_number(json, "width", testers[lab]->width);
  ll_json_number(json, "tellingLargest", testers[lab]->telling_largest);
  ll_json_number(json, "growth", testers[lab]->growth);
  ll_text_char(json, '}');
  return json;
}

// NULL past the last of its kind.
LL_EXPORT ll_text *bridge_trial(int lab, ll_trial_kind kind, int index, int64_t seed) {
  ll_text *reply = ll_fresh_reply();
  ll_trial trial = {(int32_t *)ll_text_extend(reply, size_of(lab, testers[lab]->most_rows)), testers[lab]->width, 0};
  if (!trial.cells) return reply;
  if (!ll_trial_make(testers[lab], kind, index, (uint64_t)seed, &trial)) return NULL;
  reply->count = size_of(lab, trial.rows);
  return reply;
}

LL_EXPORT bool bridge_trial_legal(int lab, int32_t *cells, int32_t *end) {
  const ll_trial trial = trial_in(lab, cells, end);
  return ll_trial_legal(testers[lab], &trial);
}

// This and the rest take only legal inputs.
LL_EXPORT ll_text *bridge_trial_text(int lab, int32_t *cells, int32_t *end, bool plain) {
  const ll_trial trial = trial_in(lab, cells, end);
  ll_text *reply = ll_fresh_reply();
  testers[lab]->write(&trial, plain, reply);
  return reply;
}

LL_EXPORT ll_text *bridge_trial_traits(int lab, int32_t *cells, int32_t *end) {
  const ll_trial trial = trial_in(lab, cells, end);
  ll_text *json = ll_fresh_reply();
  ll_text_char(json, '{');
  testers[lab]->describe(&trial, json);
  ll_text_char(json, '}');
  return json;
}

// NULL past the last neighbour.
LL_EXPORT ll_text *bridge_trial_neighbour(int lab, int32_t *cells, int32_t *end, int index) {
  ll_trial trial = trial_in(lab, cells, end);
  if (!testers[lab]->vary(index, &trial)) return NULL;
  ll_text *reply = ll_fresh_reply();
  ll_text_add(reply, (ll_span){(const char *)cells, (const char *)cells + size_of(lab, trial.rows)});
  return reply;
}
