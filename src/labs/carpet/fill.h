// A run of the recursive fill, as a list of events. fill(top, left, size) paints a star if its size is 1, and otherwise
// calls itself for each of its blocks that is not in the gap, row by row.
#pragma once

#include "labs/carpet/carpet.h"

// A call of size 1 is one event. A larger one is its start, the events of its blocks, and its return.
typedef enum ll_fill_kind { LL_FILL_CALL, LL_FILL_SKIP, LL_FILL_RETURN } ll_fill_kind;

// The block also gives the call stack, since its callers are the larger blocks around it.
typedef struct ll_fill_event {
  ll_fill_kind kind;
  ll_point corner;
  int64_t size;
} ll_fill_event;

// Returns the corner of the block of this size that holds a cell.
ll_point ll_fill_corner(ll_point cell, int64_t size);

// A place numbers a call's blocks from 0, row by row. This returns the place of the block of this size around a cell.
int ll_fill_place(const ll_carpet *carpet, ll_point cell, int64_t size);
bool ll_fill_skips(const ll_carpet *carpet, int place);

// These count the calls and the events of a call of this size, its own included. No carpet has 2^124 of either.
ll_wide ll_fill_calls(const ll_carpet *carpet, int64_t size);
ll_wide ll_fill_events(const ll_carpet *carpet, int64_t size);

// Returns how many events of a call of this size come before its block at `place`.
ll_wide ll_fill_events_before(const ll_carpet *carpet, int64_t size, int place);

// Returns the event with this index, from 0.
ll_fill_event ll_fill_event_at(const ll_carpet *carpet, ll_wide index);
