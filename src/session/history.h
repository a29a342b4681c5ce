// Undo and redo: a list of snapshots, each a link of a lab's input and options, with what an author has said of them.
#pragma once

#include "labs/lab.h"

extern const char *const ll_authors_keys[3];

// Starts at {0}.
typedef struct ll_history {
  LL_LIST(ll_text) snapshots;
  size_t position; // how many of them lead up to the present, that one included
  bool open;       // the present one is an unfinished edit, which the next replaces
} ll_history;

void ll_history_free(ll_history *history);

// Takes the snapshot, and drops it if it equals the present one. False when memory runs out.
bool ll_history_add(ll_history *history, ll_text snapshot, bool unfinished);

// Adds a snapshot of the lab's keys.
bool ll_history_record(ll_history *history, const ll_lab *lab, const ll_state *state, bool unfinished);

// Brings the present snapshot up to date. An author's key is no step of its own, but comes back with its input.
bool ll_history_amend(ll_history *history, const ll_lab *lab, const ll_state *state);

// The snapshot one back (-1) or forward (+1), or NULL.
const ll_text *ll_history_peek(const ll_history *history, int direction);

// The same, which becomes the present one.
const ll_text *ll_history_move(ll_history *history, int direction);
