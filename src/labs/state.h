// A figure's state is text: the keys of its link and their values. So undo, links and attributes need no lab's help.
#pragma once

#include "base/text.h"

typedef struct ll_entry {
  const char *key; // a string that outlives the state
  ll_text value;
  bool present, changed;
} ll_entry;

enum { LL_MAX_KEYS = 48 };

// Starts at {0}. Running out of memory sets `failed` and leaves the old value.
typedef struct ll_state {
  ll_entry entries[LL_MAX_KEYS];
  int count;
  bool failed;
} ll_state;

void ll_state_free(ll_state *state);
bool ll_state_has(const ll_state *state, const char *key);

// Returns the key's value, which is empty if the key is absent. The span is valid until the key is next set.
ll_span ll_state_get(const ll_state *state, const char *key);
bool ll_state_is(const ll_state *state, const char *key, const char *value);

// Reads the key's value as up to `most` integers, written as `4,13`, `4 13` or `(4, 13)`. Returns how many there are,
// or 0 if the value is anything else.
int ll_state_integers(const ll_state *state, const char *key, ll_wide *values, int most);

void ll_state_set(ll_state *state, const char *key, ll_span value);
void ll_state_put(ll_state *state, const char *key, const char *value);

// Takes over `value`, which is left empty.
void ll_state_adopt(ll_state *state, const char *key, ll_text *value);
void ll_state_clear(ll_state *state, const char *key);

// Both tell whether the key has changed since its last change was taken. The second takes this one.
bool ll_state_has_changed(const ll_state *state, const char *key);
bool ll_state_take_change(ll_state *state, const char *key);

// Clears the key, and leaves no change to take.
void ll_state_drop(ll_state *state, const char *key);
