#include "labs/state.h"

#include <string.h>

#include "read/scan.h"

static int find(const ll_state *state, const char *key) {
  int index = 0;
  while (index < state->count && strcmp(state->entries[index].key, key) != 0) index++;
  return index;
}

void ll_state_free(ll_state *state) {
  for (int i = 0; i < state->count; i++) ll_text_free(&state->entries[i].value);
  memset(state, 0, sizeof *state);
}

bool ll_state_has(const ll_state *state, const char *key) {
  int index = find(state, key);
  return index < state->count && state->entries[index].present;
}

ll_span ll_state_get(const ll_state *state, const char *key) {
  return ll_state_has(state, key) ? ll_text_span(&state->entries[find(state, key)].value) : ll_span_of("");
}

bool ll_state_is(const ll_state *state, const char *key, const char *value) {
  return ll_span_is(ll_state_get(state, key), value);
}

int ll_state_integers(const ll_state *state, const char *key, ll_wide *values, int most) {
  ll_scanner scanner = ll_scan(ll_state_get(state, key));
  const ll_token opener = scanner.token;
  const bool bracketed = ll_accept(&scanner, LL_OPENERS);
  int count = 0;
  do {
    const bool negative = ll_accept(&scanner, "-");
    if (count == most || !ll_accept(&scanner, "0") || !ll_span_integers(scanner.previous.text, &values[count], 1))
      return 0;
    if (negative) values[count] = -values[count];
    count++;
    // `4 -13` is two numbers, but `4 - 13` is not.
  } while (ll_accept(&scanner, ",") ||
           (scanner.token.spaced && ll_at(&scanner, ll_next_is_spaced(&scanner) ? "0" : "0-")));
  if (bracketed) ll_close(&scanner, &opener);
  return scanner.token.kind == LL_END && !scanner.error.code ? count : 0;
}

void ll_state_adopt(ll_state *state, const char *key, ll_text *value) {
  int index = find(state, key);
  if (value->failed || index == LL_MAX_KEYS) {
    state->failed = true;
  } else if (!ll_state_has(state, key) || !ll_span_equals(ll_state_get(state, key), ll_text_span(value))) {
    ll_text_free(&state->entries[index].value);
    state->entries[index] = (ll_entry){key, *value, true, true};
    state->count = LL_MAX(state->count, index + 1);
    *value = (ll_text){0};
  }
  ll_text_free(value);
}

void ll_state_set(ll_state *state, const char *key, ll_span value) {
  ll_text copy = {0};
  ll_text_add(&copy, value);
  ll_state_adopt(state, key, &copy);
}

void ll_state_put(ll_state *state, const char *key, const char *value) { ll_state_set(state, key, ll_span_of(value)); }

void ll_state_clear(ll_state *state, const char *key) {
  if (!ll_state_has(state, key)) return;
  ll_entry *entry = &state->entries[find(state, key)];
  ll_text_free(&entry->value);
  entry->present = false;
  entry->changed = true;
}

bool ll_state_has_changed(const ll_state *state, const char *key) {
  int index = find(state, key);
  return index < state->count && state->entries[index].changed;
}

bool ll_state_take_change(ll_state *state, const char *key) {
  if (!ll_state_has_changed(state, key)) return false;
  state->entries[find(state, key)].changed = false;
  return true;
}

void ll_state_drop(ll_state *state, const char *key) {
  ll_state_clear(state, key);
  ll_state_take_change(state, key);
}
