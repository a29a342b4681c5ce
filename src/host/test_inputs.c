// The exports that give web/judge/search its test inputs. An input is passed as int32s, row after row. `lab` is the
// position in LL_LABS of a lab that has a judge.
#include "host/host.h"
#include "judge/judge.h"

static const ll_input_rules *rules_of(int lab) { return ll_judge_of(ll_labs[lab])->inputs; }

static ll_test_input input_in(int lab, int32_t *cells, const int32_t *end) {
  return (ll_test_input){cells, rules_of(lab)->width, (int)(end - cells) / rules_of(lab)->width};
}

static size_t size_of(int lab, int rows) { return (size_t)(rows * rules_of(lab)->width) * sizeof(int32_t); }

LL_EXPORT ll_text *bridge_input_rules(int lab) {
  ll_text *json = ll_fresh_reply();
  ll_text_char(json, '{');
  ll_json_number(json, "width", rules_of(lab)->width);
  ll_json_number(json, "tellingLargest", rules_of(lab)->telling_largest);
  ll_json_number(json, "growth", rules_of(lab)->growth);
  ll_text_char(json, '}');
  return json;
}

// The input's cells are in the reply, and are NULL if memory has run out.
static ll_test_input empty_input(int lab, ll_text *reply) {
  return (ll_test_input){(int32_t *)ll_text_extend(reply, size_of(lab, rules_of(lab)->most_rows)), rules_of(lab)->width,
                         0};
}

// Returns NULL if there are no more inputs of this kind.
LL_EXPORT ll_text *bridge_test_input(int lab, ll_test_kind kind, int index, int64_t seed) {
  ll_text *reply = ll_fresh_reply();
  ll_test_input input = empty_input(lab, reply);
  if (!input.cells) return reply;
  if (!ll_test_input_make(rules_of(lab), kind, index, (uint64_t)seed, &input)) return NULL;
  reply->count = size_of(lab, input.rows);
  return reply;
}

// Returns NULL if there are no more inputs at this value, which is within 2^53 of 0. The input may be illegal.
LL_EXPORT ll_text *bridge_test_input_at(int lab, int64_t value, int index) {
  ll_text *reply = ll_fresh_reply();
  ll_test_input input = empty_input(lab, reply);
  if (!input.cells) return reply;
  if (!rules_of(lab)->make_at || !rules_of(lab)->make_at(value, index, &input)) return NULL;
  reply->count = size_of(lab, input.rows);
  return reply;
}

LL_EXPORT bool bridge_test_input_legal(int lab, int32_t *cells, int32_t *end) {
  const ll_test_input input = input_in(lab, cells, end);
  return ll_test_input_legal(rules_of(lab), &input);
}

// This function and those below it take only legal inputs.
LL_EXPORT ll_text *bridge_test_input_text(int lab, int32_t *cells, int32_t *end, bool plain) {
  const ll_test_input input = input_in(lab, cells, end);
  ll_text *reply = ll_fresh_reply();
  rules_of(lab)->write(&input, plain, reply);
  return reply;
}

LL_EXPORT ll_text *bridge_test_input_traits(int lab, int32_t *cells, int32_t *end) {
  const ll_test_input input = input_in(lab, cells, end);
  ll_text *json = ll_fresh_reply();
  ll_text_char(json, '{');
  rules_of(lab)->describe(&input, json);
  ll_text_char(json, '}');
  return json;
}

// Returns NULL if the input has no more neighbours.
LL_EXPORT ll_text *bridge_test_input_neighbour(int lab, int32_t *cells, int32_t *end, int index) {
  ll_test_input input = input_in(lab, cells, end);
  if (!rules_of(lab)->vary(index, &input)) return NULL;
  ll_text *reply = ll_fresh_reply();
  ll_text_add(reply, (ll_span){(const char *)cells, (const char *)cells + size_of(lab, input.rows)});
  return reply;
}
