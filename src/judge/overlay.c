#include "judge/overlay.h"

#include <stdlib.h>

#include "judge/rows.h"

enum {
  MOST_KEPT = 1 << 21, // the most stars that are compared for a fit, and the most wrong cells that are drawn
  END_STARS = 8,       // this many stars at each end of the two pictures are tried against each other
  SAMPLED = 2000,      // a fit is scored on about this many of the output's stars
};

// Walks a picture's stars in reading order.
typedef struct cursor {
  ll_span rest, row;
  uint32_t star;
  int64_t left;
  ll_point at;
  bool done;
} cursor;

static void advance(cursor *stars) {
  for (;;) {
    while (!ll_is_empty(stars->row)) {
      stars->at.x++;
      if (ll_span_take(&stars->row) == stars->star) return;
    }
    stars->done = ll_is_empty(stars->rest);
    if (stars->done) return;
    stars->row = ll_span_cut(&stars->rest, '\n');
    stars->at = (ll_point){stars->left - 1, stars->at.y + 1};
  }
}

static cursor first_star(ll_span text, uint32_t star, ll_point corner) {
  cursor stars = {.rest = text, .star = star, .left = corner.x, .at.y = corner.y - 1};
  advance(&stars);
  return stars;
}

static int by_reading(const void *first, const void *second) {
  const ll_point *a = first, *b = second;
  return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

typedef LL_LIST(ll_point) points;

static points stars_in(ll_span text, ll_overlay *overlay) {
  points found = {0};
  for (cursor stars = first_star(text, overlay->star, (ll_point){0, 0});
       !stars.done && found.count < MOST_KEPT && !overlay->failed; advance(&stars))
    overlay->failed = !LL_PUSH(&found, stars.at);
  return found;
}

static int agreement(const points *right, const points *printed, ll_point corner) {
  int agreed = 0;
  for (size_t i = 0; i < printed->count; i += printed->count / SAMPLED + 1) {
    const ll_point laid = {printed->items[i].x + corner.x, printed->items[i].y + corner.y};
    agreed += bsearch(&laid, right->items, right->count, sizeof laid, by_reading) != NULL;
  }
  return agreed;
}

// Alternates between the stars at the start of the list and those at its end.
static ll_point end_star(const points *stars, size_t turn) {
  const size_t in = LL_MIN(turn / 2, stars->count - 1);
  return stars->items[turn % 2 ? stars->count - 1 - in : in];
}

// The first of several equal fits wins, so aligning the boxes' corners is tried before aligning stars.
static ll_point best_corner(const points *right, const points *printed, ll_point slack) {
  ll_point best = {0, 0};
  int most = 0;
  for (int turn = -4; turn < 4 * END_STARS * END_STARS; turn++) {
    ll_point corner = {turn & 1 ? slack.x : 0, turn & 2 ? slack.y : 0};
    if (turn >= 0) {
      const ll_point a = end_star(right, (size_t)turn / END_STARS / 2),
                     b = end_star(printed, (size_t)(turn % (2 * END_STARS)));
      corner = (ll_point){a.x - b.x, a.y - b.y};
    }
    const int agreed = agreement(right, printed, corner);
    if (agreed > most) best = corner, most = agreed;
  }
  return best;
}

void ll_overlay_fit(ll_overlay *overlay) {
  const ll_extent ours = ll_extent_of(overlay->answer), theirs = ll_extent_of(overlay->output);
  const points right = stars_in(overlay->answer, overlay), printed = stars_in(overlay->output, overlay);
  if (right.count > 0 && printed.count > 0)
    overlay->corner = best_corner(&right, &printed, (ll_point){ours.columns - theirs.columns, ours.rows - theirs.rows});
  free(right.items);
  free(printed.items);
}

static void keep(ll_overlay *overlay, ll_point at, bool missing, ll_highlights *wrong) {
  if (overlay->missing + overlay->extra == 0)
    overlay->first = (ll_mismatch){.row = at.y, .column = at.x, .missing = missing};
  ++*(missing ? &overlay->missing : &overlay->extra);
  const ll_highlight cell = {
      .row = (int32_t)at.y, .column = (int32_t)at.x, .shape = missing ? LL_FRAMED_CELL : LL_CROSSED_CELL};
  if (cell.row == at.y && cell.column == at.x && wrong->cells.count < MOST_KEPT)
    overlay->failed |= !LL_PUSH(&wrong->cells, cell);
}

void ll_overlay_compare(ll_overlay *overlay, ll_highlights *wrong) {
  cursor right = first_star(overlay->answer, overlay->star, (ll_point){0, 0});
  cursor printed = first_star(overlay->output, overlay->star, overlay->corner);
  while (!(right.done && printed.done) && !overlay->failed) {
    const int order = right.done ? 1 : printed.done ? -1 : by_reading(&right.at, &printed.at);
    if (order) keep(overlay, order < 0 ? right.at : printed.at, order < 0, wrong);
    if (order <= 0) advance(&right);
    if (order >= 0) advance(&printed);
  }
}
