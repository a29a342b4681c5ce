// A set of stars. Duplicates are dropped as they arrive, so memory follows the answer and not the pairs.
#pragma once

#include "base/list.h"
#include "labs/lines/crossing.h"

// Stars less than this far from the first, along both axes, are told apart by a bitmap. That takes in any answer of
// the judge's, whose box is at most 1,000 × 1,000. Stars further out go through a hash table.
enum { LL_NEAR = 1024 };

// Starts at {0}.
typedef struct ll_stars {
  LL_LIST(ll_point) points; // once sorted: top row first, left to right
  ll_point low, high;       // the smallest box, if there is a star
  uint64_t *near;           // the bitmap, in the order of the sort
  uint32_t *slots;          // the hash table, of positions in `points`, from 1
  size_t slot_count, far_count;
  int sorted_bits;
} ll_stars;

void ll_stars_free(ll_stars *stars);
ll_code ll_stars_add(ll_stars *stars, ll_point point);

// Does one pass of the sort, after which nothing may be added. Sets `done` after the last.
ll_code ll_stars_sort_some(ll_stars *stars, bool *done);

// In sorted stars: the position of the first that is not before `point`, looking no earlier than `from`.
size_t ll_stars_seek(const ll_stars *stars, size_t from, ll_point point);
bool ll_stars_have(const ll_stars *stars, ll_point point);

// The first `rows` and `columns` of the judge's text for sorted stars.
void ll_stars_write(const ll_stars *stars, int64_t rows, int64_t columns, ll_text *out);
