#include "session/history.h"

#include <stdlib.h>
#include <string.h>

#include "session/link.h"

enum { MOST_SNAPSHOTS = 200, MOST_BYTES = 16 << 20 };

const char *const ll_annotation_keys[] = {"chapters", "marks", "clip"};

static void keep_first(ll_history *history, size_t count) {
  while (history->snapshots.count > count) ll_text_free(&history->snapshots.items[--history->snapshots.count]);
  history->position = count;
}

void ll_history_free(ll_history *history) {
  keep_first(history, 0);
  free(history->snapshots.items);
  *history = (ll_history){0};
}

// The last step can always be undone, however large it is.
static void forget_oldest(ll_history *history) {
  ll_text *snapshots = history->snapshots.items;
  size_t bytes = 0;
  for (size_t i = 0; i < history->position; i++) bytes += snapshots[i].count;
  while (history->position > 2 && (history->position > MOST_SNAPSHOTS || bytes > MOST_BYTES)) {
    bytes -= snapshots[0].count;
    ll_text_free(&snapshots[0]);
    history->snapshots.count = --history->position;
    memmove(snapshots, snapshots + 1, history->position * sizeof *snapshots);
  }
}

// The history takes over the snapshot.
static bool add(ll_history *history, ll_text snapshot, ll_edit_progress progress) {
  const bool stored = !snapshot.failed && LL_RESERVE(&history->snapshots, 1) && history->snapshots.items;
  const ll_text *present = ll_history_peek(history, 0);
  if (!stored || (present && ll_span_equals(ll_text_span(present), ll_text_span(&snapshot)))) {
    ll_text_free(&snapshot);
    return stored;
  }
  const bool continues = progress != LL_FINISHED && progress == history->progress;
  keep_first(history, history->position - continues);
  history->snapshots.items[history->snapshots.count++] = snapshot;
  history->position++;
  history->progress = progress;
  forget_oldest(history);
  return true;
}

static ll_text snapshot_of(const ll_lab *lab, const ll_state *state) {
  ll_text snapshot = {0};
  ll_link_add(&snapshot, "lab", ll_span_of(lab->name));
  for (const ll_key *key = lab->keys; key->name; key++)
    if (key->role != LL_PICK) ll_link_add_change(&snapshot, state, key->name);
  for (int i = 0; i < LL_COUNT(ll_annotation_keys); i++) ll_link_add_change(&snapshot, state, ll_annotation_keys[i]);
  return snapshot;
}

bool ll_history_record(ll_history *history, const ll_lab *lab, const ll_state *state, ll_edit_progress progress) {
  return add(history, snapshot_of(lab, state), progress);
}

bool ll_history_amend(ll_history *history, const ll_lab *lab, const ll_state *state) {
  if (history->position == 0) return true;
  ll_text snapshot = snapshot_of(lab, state), *present = &history->snapshots.items[history->position - 1];
  const bool stored = !snapshot.failed;
  ll_text_free(stored ? present : &snapshot);
  if (stored) *present = snapshot;
  return stored;
}

const ll_text *ll_history_move(ll_history *history, int direction) {
  const ll_text *snapshot = ll_history_peek(history, direction);
  if (!snapshot) return NULL;
  history->position = (size_t)((int64_t)history->position + direction);
  history->progress = LL_FINISHED;
  return snapshot;
}

const ll_text *ll_history_peek(const ll_history *history, int direction) {
  const int64_t index = (int64_t)history->position - 1 + direction;
  return index >= 0 && index < (int64_t)history->snapshots.count ? &history->snapshots.items[index] : NULL;
}
