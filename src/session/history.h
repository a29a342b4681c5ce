// Undo and redo. A history is a list of snapshots, each written as a link: a lab's input, options and styles, and what
// an author has said about them.
#pragma once

#include "labs/lab.h"

// The keys in which an author annotates one input. They are undone with it, and dropped when the lab changes.
extern const char *const ll_annotation_keys[3];

// Typing and dragging change the keys many times, and are undone in one step. While such an edit is unfinished, its
// next snapshot replaces its last one.
typedef enum ll_edit_progress { LL_FINISHED, LL_EDITING_PROBLEM, LL_EDITING_MARKS } ll_edit_progress;

// A history starts as {0}.
typedef struct ll_history {
  LL_LIST(ll_text) snapshots;
  size_t position;           // This many snapshots lead up to the present, counting the present one.
  ll_edit_progress progress; // This is the state of the edit that made the present snapshot.
} ll_history;

void ll_history_free(ll_history *history);

// Adds a snapshot of the keys, unless it equals the present one. Returns false when memory runs out.
bool ll_history_record(ll_history *history, const ll_lab *lab, const ll_state *state, ll_edit_progress progress);

// Brings the present snapshot up to date, and adds no step. Returns false when memory runs out.
bool ll_history_amend(ll_history *history, const ll_lab *lab, const ll_state *state);

// Returns the snapshot one step back (-1) or forward (+1), or NULL if there is none.
const ll_text *ll_history_peek(const ll_history *history, int direction);

// Returns the same snapshot as ll_history_peek, and makes it the present one.
const ll_text *ll_history_move(ll_history *history, int direction);
