// Link format 1, which docs/links.md defines: key=value pairs joined by &, percent-encoded.
#pragma once

#include "labs/lab.h"

// The keys that every lab has, in the order that a link gives them after the lab's own. Those of the group
// `authorKey` are what an author says about one input.
extern const char *const *const ll_shared_keys; // NULL-ended

LL_CODE(LL_CUT_LINK, "cut-link");
LL_CODE(LL_KEY_WITHOUT_VALUE, "key-without-value");

// Returns a fault if the link has been cut short or mangled. Share starts a link with `to=end`, which promises that
// `end=1` follows.
ll_fault ll_link_damage(ll_span link);

// Sets the keys that the link has and passes over unknown ones. A key without `=` is removed.
// A bad escape is kept as it stands, and returned as a fault.
ll_fault ll_link_read(ll_span link, ll_state *state);

// Appends one pair, after a `&` unless it is the first.
void ll_link_add(ll_text *link, const char *key, ll_span value);

// Appends what sets a key as it is in the state, or removes it.
void ll_link_add_change(ll_text *link, const ll_state *state, const char *key);

// Given the model of a good input, this writes the input in its short form. Given NULL, it writes it as it stands.
void ll_link_write(const ll_lab *lab, const void *model, const ll_state *state, ll_text *link);

// Returns the lab that the keys name, or else the one whose input they hold, or else the first. If the link cannot be
// opened, it sets `fault` and returns NULL.
const ll_lab *ll_link_lab(const ll_state *state, ll_fault *fault);
